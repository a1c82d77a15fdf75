package play

import (
	"fmt"
	"strconv"
	"strings"

	"arcade/game"
	"arcade/screens/kit"
)

// The steps of a puzzle's hint.
const (
	HintNotice = 1
	HintMove   = 2
)

// PuzzleHints is what c does at each step, for Controls.
func PuzzleHints() []string { return []string{"hint", "the move", "hint off"} }

// PuzzleHelp makes a paragraph of each text, and adds how puzzles count.
func PuzzleHelp(rules ...string) string {
	return paragraphs(append(rules, "c tells you what to notice, and then the move. A level keeps the stars of its best deal: "+
		"★ for solving it, ★★ with no hint, and ★★★ at the first try with no hint or undo."))
}

// Notice is the first step of a hint, which may be that the win is gone.
func Notice(text string, winnable bool) kit.Span {
	if winnable {
		return kit.Good.Text(text)
	}
	return kit.Bad.Text(text)
}

// Stars draws how many of a level's stars are won.
func Stars(won int) []kit.Span {
	return []kit.Span{kit.Gold.Bold().Text(strings.Repeat("★", won)), kit.Muted.Text(strings.Repeat("☆", game.MostStars-won))}
}

func (t *Table[D, S, M]) solved() bool { return t.State.Outcome() == game.Won }

// PuzzleTitle is the header of a puzzle. Its last note is the stars that can still be won.
func (t *Table[D, S, M]) PuzzleTitle(ladder, levelName string, seed uint64) (name string, notes []string) {
	notes = []string{levelName}
	if t.Effort.Retries > 0 && !t.Practice {
		notes = append(notes, fmt.Sprint("try ", t.Effort.Retries+1))
	}
	stars := strings.Repeat("★", t.Effort.Stars(t.Given))
	switch {
	case t.Practice:
		stars = ""
	case t.Effort.GaveUp:
		stars = "given up"
	case !t.Over():
		stars = "for " + stars
	case !t.solved():
		stars = ""
	}
	shownSeed := "" // with it, the puzzle could be solved by hints in another window
	if t.Given || t.Practice || t.Finished() {
		shownSeed = strconv.FormatUint(seed, 10)
	}
	return fmt.Sprintf("%s · level %d", ladder, t.Level), append(notes, t.Notes(shownSeed, stars)...)
}

// PuzzleBanner announces the end of a try.
func (t *Table[D, S, M]) PuzzleBanner() kit.Span {
	if !t.solved() {
		return Banner(game.Lost, "Not this time")
	}
	if t.Practice {
		return Banner(game.Won, "Solved!")
	}
	stars := t.Effort.Stars(t.Given)
	return Banner(game.Won, "Solved!  "+strings.Repeat("★", stars)+strings.Repeat("☆", game.MostStars-stars))
}

// WhatNext says how to go on after a try.
func (t *Table[D, S, M]) WhatNext() kit.Span {
	switch {
	case !t.solved():
		return kit.Muted.Text("r tries again. v shows why it lost.")
	case t.Practice || t.Daily != "":
		return kit.Span{}
	case t.Given:
		return kit.Muted.Text("A deal named by its seed earns one star.")
	case t.Effort.Stars(t.Given) < game.MostStars:
		return kit.Muted.Text("For three stars, solve another at the first try.")
	}
	return kit.Span{}
}

// onwardKey leads to the next level or, where there is none, back.
func (t *Table[D, S, M]) onwardKey(screen Screen) kit.Key {
	if t.NextLevel == nil || t.Level == game.Levels {
		return kit.Bind("enter", "enter", "done").Navigate(func() kit.Next { return kit.Next{Back: true} })
	}
	return kit.Bind("enter", "enter", "next level").OnPress(func() { t.deal(screen, t.NextLevel) })
}

// giveUpKeys has the one key that unlocks a daily puzzle, if this is one.
func (t *Table[D, S, M]) giveUpKeys(screen Screen) []kit.Key {
	if t.Level == 0 || !t.locked() {
		return nil
	}
	return []kit.Key{kit.Bind("g", "g", "give up").Navigate(func() kit.Next {
		return t.Confirm(screen, "Give up this daily? Hints and undo will then work.", func() {
			t.Effort.GaveUp = true
			t.Save()
		})
	})}
}
