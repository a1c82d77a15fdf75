package play

import (
	"fmt"
	"strings"

	"arcade/game"
	"arcade/screens/kit"
)

// The steps of a puzzle's hint.
const (
	HintNotice = 1
	HintMove   = 2
)

// PuzzleHints says what c does at each step, for Controls.
var PuzzleHints = []string{"hint", "the move", "hint off"}

// PuzzleHelp makes a paragraph of each text, and adds how puzzles count.
func PuzzleHelp(rules ...string) string {
	return paragraphs(append(rules, "c tells you what to notice, and then the move. A level keeps the stars of its best deal: "+
		"★ for solving it, ★★ with no hint, and ★★★ at the first try with no hint or undo. Once a deal is solved, or given up with g, the key a shows its answer."))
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
	return []kit.Span{kit.Gold.Bold().Text(strings.Repeat("★", won)), kit.Muted.Text(strings.Repeat("☆", game.MaxStars-won))}
}

func (b *Base) solved() bool { return b.State.Outcome() == game.Won }

// PuzzleTitle is the header of a puzzle. Its last note is the stars that can still be won.
func (b *Base) PuzzleTitle(ladder, levelName string) (name string, notes []string) {
	notes = []string{levelName}
	if b.Retries > 0 && !b.Practice {
		notes = append(notes, fmt.Sprint("try ", b.Retries+1))
	}
	stars := strings.Repeat("★", b.Stars())
	switch {
	case b.Practice:
		stars = ""
	case b.GaveUp:
		stars = "given up"
	case !b.Over():
		stars = "for " + stars
	case !b.solved():
		stars = ""
	}
	shownSeed := ""
	if !b.SeedIsSecret() {
		shownSeed = b.Seed()
	}
	if b.Rating != nil {
		stars = b.ratingNote()
	}
	return fmt.Sprintf("%s · level %d", ladder, b.Level()), append(notes, b.Notes(shownSeed, stars)...)
}

// PuzzleBanner announces the end of a try.
func (b *Base) PuzzleBanner() kit.Span {
	if !b.solved() {
		return Banner(game.Lost, "Not this time")
	}
	if b.Practice {
		return Banner(game.Won, "Solved!")
	}
	stars := b.Stars()
	return Banner(game.Won, "Solved!  "+strings.Repeat("★", stars)+strings.Repeat("☆", game.MaxStars-stars))
}

// WhatNext says how to go on after a try.
func (b *Base) WhatNext() kit.Span {
	switch {
	case b.ratingMoved():
		return b.ratingNews()
	case !b.solved() && !b.Counts():
		return kit.Muted.Text("Press a for the answer, or r to try again.")
	case !b.solved():
		return kit.Muted.Text("r tries again. v shows why it lost.")
	case b.Practice || !b.Allows(b.Policy().AnotherDeal):
		return kit.Span{}
	case b.Given:
		return kit.Muted.Text("A deal named by its seed earns one star.")
	case b.Stars() < game.MaxStars:
		return kit.Muted.Text("For three stars, solve another at the first try.")
	}
	return kit.Span{}
}
