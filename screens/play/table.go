// Package play is what the game screens share: the keys for hint, undo, retry,
// new game and review, and the review itself.
package play

import (
	"slices"
	"strings"

	"arcade/game"
	"arcade/screens/kit"
)

// Screen is a game's screen.
type Screen interface {
	kit.Screen
	// Review walks through the finished game.
	Review() kit.Screen
	// Refresh shows the game as it now stands, after it was wound back or replaced.
	Refresh()
}

// Table is a game on screen, with its ties to the world outside.
type Table[D game.Deal[S, M], S game.State[M], M comparable] struct {
	*game.Play[D, S, M]
	// Mode is "hard", say, or empty.
	Mode string
	// Daily is the date of a daily challenge, which has no help until it is finished.
	Daily string
	// Given tells that the player named the deal.
	Given bool
	// HandMade tells that flags changed the deal, so that its seed does not give it.
	HandMade bool
	// HintLevel is 0 for off.
	HintLevel int

	// Redeal replaces the play with a new one. It is nil where there can be none.
	Redeal func()
	// NextLevel is Redeal for the puzzle one level up.
	NextLevel func()
	// CatchUp, if not nil, replaces the play if another copy of the program has
	// taken it further, and reports whether it did.
	CatchUp func() bool
	// Save is called after every change to the play, and SaveHint to the hint level.
	Save, SaveHint func()
}

func (t *Table[D, S, M]) locked() bool { return t.Daily != "" && !t.Practice && !t.Finished() }

// Hint is the level of hint that is showing.
func (t *Table[D, S, M]) Hint() int {
	if t.locked() || t.Over() {
		return 0
	}
	return t.HintLevel
}

// Make makes a move and saves it.
func (t *Table[D, S, M]) Make(move M) error {
	err := t.Move(move, t.Hint() > 0)
	if err == nil {
		t.changed()
	}
	return err
}

func (t *Table[D, S, M]) changed() {
	if t.Level > 0 { // a puzzle's hints are for one position
		t.HintLevel = 0
	}
	t.Save()
}

func (t *Table[D, S, M]) rewind(screen Screen, moves int) {
	t.Rewind(moves)
	t.changed()
	screen.Refresh()
}

func (t *Table[D, S, M]) retry(screen Screen) {
	t.Retry()
	t.changed()
	screen.Refresh()
}

// Notes is the header's notes: the seed, unless it is empty or a daily's, how the
// game counts, and how far it has come.
func (t *Table[D, S, M]) Notes(seed, progress string) []string {
	notes := []string{"", t.Mode, "", progress}
	if t.Daily != "" {
		notes[0] = "daily " + t.Daily
	} else if seed != "" && !t.HandMade {
		notes[0] = "seed " + seed
	}
	switch {
	case t.Practice:
		notes[2] = "practice"
	case t.Assisted && t.Level == 0: // a puzzle's stars say more
		notes[2] = "assisted"
	}
	return slices.DeleteFunc(notes, func(note string) bool { return note == "" })
}

// Help makes a paragraph of each text, and adds how games count.
func Help(rules ...string) string {
	return paragraphs(append(rules, "The game is saved after every move, and v reviews it when it is over. Showing a hint, moving with one on, "+
		"or an undo marks it as assisted. After a deal's first finish, more play on it is practice and counts nowhere."))
}

func paragraphs(texts []string) string {
	for i := range texts {
		texts[i] = strings.ReplaceAll(texts[i], "\n", " ")
	}
	return strings.Join(texts, "\n")
}

// Banner is a game's verdict, in the colour of its outcome.
func Banner(outcome game.Outcome, verdict string) kit.Span {
	return Colour(outcome).Chip().Text("  " + verdict + "  ")
}

// Colour is the colour of an outcome.
func Colour(outcome game.Outcome) kit.Style {
	return [...]kit.Style{game.Playing: kit.Plain, game.Won: kit.Good, game.Tied: kit.Gold, game.Lost: kit.Bad}[outcome]
}
