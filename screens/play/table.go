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
	// HandMade tells that flags changed the deal, so that its seed does not give it.
	HandMade bool
	// HintLevel is 0 for off.
	HintLevel int

	// Redeal replaces the play with a new one. It is nil where there can be none.
	Redeal func()
	// CatchUp, if not nil, replaces the play if another copy of the program has
	// taken it further, and reports whether it did.
	CatchUp func() bool
	// Save is called after every change to the play, and SaveHint to the hint level.
	Save, SaveHint func()
}

func (t *Table[D, S, M]) locked() bool { return t.Daily != "" && !t.Practice && !t.Over() }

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
		t.Save()
	}
	return err
}

func (t *Table[D, S, M]) rewind(screen Screen, moves int) {
	t.Rewind(moves)
	t.Save()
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
	if t.Practice {
		notes[2] = "practice"
	} else if t.Assisted {
		notes[2] = "assisted"
	}
	return slices.DeleteFunc(notes, func(note string) bool { return note == "" })
}

// Controls puts a game's own keys together with the shared ones. Each of hints
// says what c does at that level; a game with no hint gives none.
func (t *Table[D, S, M]) Controls(screen Screen, hints []string, own ...kit.Key) []kit.Key {
	keys := t.controls(screen, hints, own)
	if t.CatchUp == nil {
		return keys
	}
	// A key that was meant for an earlier position must not act on a later one.
	overtaken := func() bool {
		if !t.CatchUp() {
			return false
		}
		screen.Refresh()
		return true
	}
	for i := range keys {
		keys[i] = keys[i].Unless(overtaken)
	}
	return keys
}

func (t *Table[D, S, M]) nextHint(levels int) {
	if t.HintLevel == 0 {
		t.SeeHint()
		if len(t.Moves) > 0 { // a game takes its slot only at its first move
			t.Save()
		}
	}
	t.HintLevel = (t.HintLevel + 1) % levels
	t.SaveHint()
}

func (t *Table[D, S, M]) controls(screen Screen, hints []string, own []kit.Key) []kit.Key {
	started := len(t.Moves) > 0
	askFirst := func(question string, act func()) func() kit.Next {
		return func() kit.Next {
			if started && !t.Over() {
				return kit.Ask(screen, question, act)
			}
			act()
			return kit.Next{}
		}
	}
	again := kit.Bind("n", "n", "new").If(t.Redeal != nil).Go(askFirst("Give up this game for a new one?", func() {
		t.Redeal()
		screen.Refresh()
	}))
	retry := kit.Bind("r", "r", "retry").If(started && !t.locked()).Go(askFirst("Start this deal over?", func() { t.rewind(screen, 0) }))
	undo := kit.Bind("u", "u", "undo").If(started && !t.locked()).Do(func() { t.rewind(screen, len(t.Moves)-1) })
	if t.Over() {
		again.SetHelp("n", "again")
		review := kit.Bind("v", "v", "review").If(started).Go(func() kit.Next { return kit.Next{Open: screen.Review()} })
		return []kit.Key{again, review, retry, undo}
	}
	if len(hints) > 0 {
		own = append(own, kit.Bind("c", "c", hints[t.HintLevel%len(hints)]).If(!t.locked()).Do(func() { t.nextHint(len(hints)) }))
	}
	return append(own, undo, retry, again)
}

// Help makes a paragraph of each text, and adds how games count.
func Help(rules ...string) string {
	for i := range rules {
		rules[i] = strings.ReplaceAll(rules[i], "\n", " ")
	}
	return strings.Join(append(rules, "The game is saved after every move, and v reviews it when it is over. Showing a hint, "+
		"moving with one on, or an undo marks it as assisted. After a deal's first finish, more play on it is practice and counts nowhere."), "\n")
}

// Banner is a game's verdict, in the colour of its outcome.
func Banner(outcome game.Outcome, verdict string) kit.Span {
	return Colour(outcome).Chip().Text("  " + verdict + "  ")
}

// Colour is the colour of an outcome.
func Colour(outcome game.Outcome) kit.Style {
	return [...]kit.Style{game.Playing: kit.Plain, game.Won: kit.Good, game.Tied: kit.Gold, game.Lost: kit.Bad}[outcome]
}
