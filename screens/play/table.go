// Package play is what the game screens share: the keys for hint, undo, retry,
// new game and review, and the review itself.
package play

import (
	"cmp"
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

// Table is a game on screen, with the callbacks that save it and replace it.
type Table[D game.Deal[S, M], S game.State[M], M comparable] struct {
	*game.Play[D, S, M]
	// Mode is "hard", say, or empty.
	Mode string
	// Daily is the date of a daily challenge.
	Daily string
	// Given tells that the player named the deal.
	Given bool
	// HandMade tells that flags changed the deal, so that its seed does not give it.
	HandMade bool
	// HintLevel is 0 for off.
	HintLevel int
	// Ratings is the course of the player's rating in rated play, oldest first. It takes
	// this deal in once that has its result.
	Ratings []game.Rating

	// Redeal replaces the play with a new one. It is nil where there can be none.
	Redeal func()
	// NextLevel is Redeal for the puzzle one level up.
	NextLevel func()
	// CatchUp, if not nil, replaces the play if another copy of the program has
	// taken it further, and reports whether it did.
	CatchUp func() bool
	// Save is called after every change to the play, and SaveHint to the hint level.
	Save, SaveHint func()
	// Export saves the play as a tracker file, and says where.
	Export func() (path string, err error)
}

// rules is the play's. A table that was laid without any gets those that its fields stand for.
func (t *Table[D, S, M]) rules() game.Rules {
	return cmp.Or(t.Rules, game.UnratedRules(t.Level > 0, t.Daily != ""))
}

// pay stores the loss, if that is the price of what the player is about to get.
func (t *Table[D, S, M]) pay(price game.Price) {
	if t.Pay(price) {
		t.Save()
	}
}

// Hint is the level of hint that is showing.
func (t *Table[D, S, M]) Hint() int {
	if !t.Allows(t.rules().Hint) || t.Over() {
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
	if t.rules().Puzzle {
		t.HintLevel = 0
	}
	t.Save()
}

// CanUndo reports whether the rules let a move be taken back now.
func (t *Table[D, S, M]) CanUndo() bool { return t.started() && t.Allows(t.rules().Undo) }

// GoBack keeps only the first moves, at the price of an undo. The caller has asked CanUndo.
func (t *Table[D, S, M]) GoBack(screen Screen, moves int) {
	t.pay(t.rules().Undo)
	t.Rewind(moves)
	t.changed()
	screen.Refresh()
}

func (t *Table[D, S, M]) retry(screen Screen) {
	t.pay(t.rules().Retry)
	t.Retry()
	t.changed()
	screen.Refresh()
}

func (t *Table[D, S, M]) deal(screen Screen, replace func()) {
	t.pay(t.rules().AnotherDeal)
	if t.rules().Puzzle {
		t.HintLevel = 0
	}
	replace()
	screen.Refresh()
}

func (t *Table[D, S, M]) nextHint(levels int) {
	if t.HintLevel == 0 {
		t.SeeHint()
		t.pay(t.rules().Hint)
		if t.started() || t.Effort.Retries > 0 || t.Effort.Undone { // a game takes its slot only at its first move
			t.Save()
		}
	}
	t.HintLevel = (t.HintLevel + 1) % levels
	if !t.rules().Puzzle {
		t.SaveHint()
	}
}

func (t *Table[D, S, M]) catchUp(screen Screen) (overtaken bool) {
	overtaken = t.CatchUp()
	if overtaken {
		screen.Refresh()
	}
	return overtaken
}

// Confirm asks before it acts. If another copy has played on meanwhile, it catches up instead.
func (t *Table[D, S, M]) Confirm(screen Screen, question string, act func()) kit.Next {
	return kit.Ask(screen, question, func() {
		if t.CatchUp == nil || !t.catchUp(screen) {
			act()
		}
	})
}

func (t *Table[D, S, M]) started() bool { return len(t.Moves) > 0 }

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
	case t.Assisted && !t.rules().Puzzle: // a puzzle's stars say more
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
