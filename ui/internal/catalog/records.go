package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"time"

	"arcade/game"
	"arcade/game/duel"
)

// The formats of a record, named after what they added. docs/data.md describes them.
const (
	classicFormat = 1
	puzzleFormat  = 2
	cavesFormat   = 3
)

// NewHeader starts the header of a match.
func NewHeader(name string, mode game.Mode, now time.Time) game.Header {
	return game.Header{
		Version: formatOf(name, mode),
		ID:      now.UTC().Format("20060102-150405-") + fmt.Sprintf("%012x", rand.Uint64N(1<<48)),
		Game:    name,
		Mode:    mode,
		Started: now.Truncate(time.Second),
	}
}

// formatOf returns the version that this release writes for a kind of match, or 0 if it has no such kind.
func formatOf(name string, mode game.Mode) int {
	if name == duel.Name && mode == game.Duel {
		return cavesFormat
	}
	switch g := Find(name); {
	case g == nil:
		return 0
	case g.Ladder == nil && (mode == game.Classic || mode == g.Harder.Mode):
		return cmp.Or(g.version, classicFormat)
	case g.Ladder != nil && mode == game.Puzzle:
		return cmp.Or(g.version, puzzleFormat)
	case g.Ladder != nil && g.Ladder.Rated && mode == game.Rated:
		return max(g.version, cavesFormat)
	}
	return 0
}

// UsualMode is the mode that a game is played in unless another is chosen.
func (g *Game) UsualMode() game.Mode {
	if g.Ladder != nil {
		return game.Puzzle
	}
	return game.Classic
}

// NewMatch deals a match.
func (g *Game) NewMatch(header game.Header, spec DealSpec) *game.Match {
	spec.Mode = header.Mode
	match := game.NewMatch(header, g.Deal(spec))
	match.HandMade = g.isHandMade(match)
	return match
}

func (g *Game) isHandMade(match *game.Match) bool {
	return match.Given && g.DealFlags != nil && !reflect.DeepEqual(match.Deal, g.Deal(DealSpec{Origin: match.Deal.Origin(), Mode: match.Mode}))
}

// Restore rebuilds the match of a stored record. It returns game.ErrNewer for a record
// that this release would not have written, and any other error for a damaged one.
func Restore(record game.Record) (*game.Match, error) {
	if !isKnown(record.Header) {
		return nil, game.ErrNewer
	}
	g, decode := Find(record.Game), duel.DecodeSetup
	if g != nil {
		decode = g.Decode
	}
	deal, err := decode(record)
	if err != nil {
		return nil, fmt.Errorf("its start cannot be read: %w", err)
	}
	match, err := game.Restore(record, deal)
	if err != nil {
		return nil, err
	}
	if match.Over() && len(match.Moves) == 0 && match.Mode != game.Duel { // a duel can be forfeited
		return nil, errors.New("it is over with no move made")
	}
	match.HandMade = g != nil && g.isHandMade(match)
	return match, nil
}

func isKnown(h game.Header) bool {
	switch {
	case h.Version != formatOf(h.Game, cmp.Or(h.Mode, game.Classic)):
		return false
	case (h.Against != "") != (h.Mode == game.Duel):
		return false
	case h.Effort != game.Effort{} && !h.Policy().Puzzle:
		return false
	case h.Daily != "" && (h.Mode == game.Rated || h.Mode == game.Duel):
		return false
	}
	return h.Mode != game.Rated || !h.Given
}

func decodeAs[D game.Deal](record game.Record) (game.Deal, error) {
	return game.Decode[D](record.Start)
}
