// Package play is what the game screens share: the keys for hint, undo, retry and a
// new game, the header, and the review.
package play

import (
	"slices"
	"strconv"
	"strings"

	"arcade/game"
	"arcade/screens/kit"
)

// Screen is a game's screen.
type Screen interface {
	kit.Screen
	// Review returns the pages that go through the moves made.
	Review() Pages
	// Refresh shows the match as it now stands. It is called when the screen opens,
	// and whenever the position changes by anything but the screen's own move.
	Refresh()
	// ReviewScreen comes with the embedded *Base.
	ReviewScreen() kit.Screen
}

// Deps is what a game's screen needs besides its match.
type Deps struct {
	// Deal starts another match of the same mode. It is nil where there can be none.
	Deal func(level int) *game.Match
	// SaveHint remembers the hint level for the next game.
	SaveHint func(level int)
	Notify   func(message string)
	// Export saves a match as a tracker file, and returns its path.
	Export func(*game.Match) (path string, err error)
}

// Base is the part that every game's screen embeds. A new deal replaces its Match.
type Base struct {
	*game.Match
	deps   Deps
	screen Screen
}

// Open makes the screen for a match.
func Open(match *game.Match, deps Deps, newScreen func(*Base) Screen) Screen {
	b := &Base{Match: match, deps: deps}
	b.screen = newScreen(b)
	b.show(match)
	return b.screen
}

func (b *Base) show(match *game.Match) {
	b.Match = match
	match.OnCatchUp = func() {
		b.deps.Notify(kit.Sentence(game.ErrCaughtUp.Error()))
		b.screen.Refresh()
	}
	b.screen.Refresh()
}

// Export saves the match as a tracker file, and returns its path.
func (b *Base) Export() (path string, err error) { return b.deps.Export(b.Match) }

// GoBack keeps only the first moves, as an undo.
func (b *Base) GoBack(moves int) { b.refreshAfter(b.UndoTo(moves)) }

// refreshAfter can ignore the error: keys are offered only for what is allowed, and
// catching up has refreshed the screen already.
func (b *Base) refreshAfter(err error) {
	if err == nil {
		b.screen.Refresh()
	}
}

// Confirm asks a question before it acts.
func (b *Base) Confirm(question string, act func()) kit.Next { return kit.Ask(b.screen, question, act) }

// Notes returns the header's notes: the seed, unless it is empty or a daily's, how the
// game counts, and how far it has come.
func (b *Base) Notes(seed, progress string) []string {
	notes := []string{"", b.Mode.Note(), "", progress}
	if b.Daily != "" {
		notes[0] = "daily " + b.Daily
	} else if seed != "" && !b.HandMade {
		notes[0] = "seed " + seed
	}
	switch {
	case b.Practice:
		notes[2] = "practice"
	case b.Assisted && !b.Policy().Puzzle: // a puzzle's stars say more
		notes[2] = "assisted"
	}
	return slices.DeleteFunc(notes, func(note string) bool { return note == "" })
}

// Seed returns the deal's seed, for Notes.
func (b *Base) Seed() string { return strconv.FormatUint(b.Deal.Origin().Seed, 10) }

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
	return Colour(outcome).Inverse().Text("  " + verdict + "  ")
}

// Colour is the colour of an outcome.
func Colour(outcome game.Outcome) kit.Style {
	return [...]kit.Style{game.Playing: kit.Plain, game.Won: kit.Good, game.Tied: kit.Gold, game.Lost: kit.Bad}[outcome]
}
