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
		"★ for solving it, ★★ with no hint, and ★★★ at the first try with no hint or undo. Once a deal is solved, or given up with g, the key a plays its answer."))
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
	if len(t.Ratings) > 0 {
		stars = t.ratingNote()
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
	case t.ratingMoved():
		return t.ratingNews()
	case !t.solved() && !t.Counts():
		return kit.Muted.Text("Press a for the answer, or r to try again.")
	case !t.solved():
		return kit.Muted.Text("r tries again. v shows why it lost.")
	case t.Practice || !t.Allows(t.rules().AnotherDeal):
		return kit.Span{}
	case t.Given:
		return kit.Muted.Text("A deal named by its seed earns one star.")
	case t.Effort.Stars(t.Given) < game.MostStars:
		return kit.Muted.Text("For three stars, solve another at the first try.")
	}
	return kit.Span{}
}
