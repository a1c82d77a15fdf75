package catalog

import (
	"io"

	"arcade/game"
	"arcade/screens/play"
	"arcade/ui/internal/line"
	"arcade/ui/internal/store"
)

type match[D game.Deal[S, M], S game.State[M], M comparable] struct {
	cabinet *cabinet[D, S, M]
	game    *Game
	// record is as it was when the match was dealt or loaded.
	record store.Record
	play   *game.Play[D, S, M]
}

func (m *match[D, S, M]) Game() *Game    { return m.game }
func (m *match[D, S, M]) MovesMade() int { return len(m.play.Moves) }
func (m *match[D, S, M]) Seed() uint64   { return m.cabinet.seed(m.play.Deal) }

func (m *match[D, S, M]) Result() game.Result {
	if !m.play.Over() {
		return game.Result{}
	}
	return m.cabinet.result(m.play)
}

func (m *match[D, S, M]) PlayLines(console *line.Console) error {
	return m.cabinet.line(console, m.play)
}

func (m *match[D, S, M]) Export(to io.Writer) error { return m.cabinet.export(to, m.play) }

// handMade reports whether flags made the deal differ from what its seed gives.
func (m *match[D, S, M]) handMade() bool {
	if !m.record.Given || m.cabinet.options == nil {
		return false
	}
	return m.play.Deal != m.cabinet.deal(m.Seed(), m.game.IsHarder(m.record))
}

// Screen lays a table for the match. A new deal takes its place at that table, so
// the ties always speak of current.
func (m *match[D, S, M]) Screen(ties Ties) play.Screen {
	current := m
	table := &play.Table[D, S, M]{HintLevel: ties.HintLevel}
	seat := func(next Match) {
		current = next.(*match[D, S, M]) // a game's matches all have its types
		table.Play = current.play
		table.Daily = current.record.Daily
		table.HandMade = current.handMade()
		table.Mode = ""
		if current.game.IsHarder(current.record) {
			table.Mode = current.record.Mode
		}
	}
	seat(m)
	table.Save = func() { ties.Save(current) }
	table.SaveHint = func() { ties.SaveHint(table.HintLevel) }
	if ties.Redeal != nil {
		table.Redeal = func() {
			next, hintLevel := ties.Redeal(current, table.HintLevel)
			seat(next)
			table.HintLevel = hintLevel
		}
	}
	if ties.Overtaken != nil {
		table.CatchUp = func() bool {
			theirs, overtaken := ties.Overtaken(current)
			if overtaken {
				seat(theirs)
			}
			return overtaken
		}
	}
	return m.cabinet.screen(table, func() (string, error) { return ties.Export(current) })
}
