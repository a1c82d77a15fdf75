package catalog

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strconv"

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
func (m *match[D, S, M]) Level() int     { return m.play.Level }

func (m *match[D, S, M]) Label() string {
	return cmp.Or(m.record.Daily, strconv.FormatUint(m.cabinet.name(m.play.Deal).Seed, 10))
}

func (m *match[D, S, M]) WriteDeal(to io.Writer) error {
	return m.cabinet.describe(json.NewEncoder(to), m.play.Deal)
}

func (m *match[D, S, M]) Result() game.Result {
	if !m.play.Finished() {
		return game.Result{}
	}
	if m.play.State.Outcome() != game.Won && m.play.Effort.GaveUp {
		return game.Result{Outcome: game.Lost, Level: m.Level(), Text: fmt.Sprintf("level %d given up", m.Level())}
	}
	result := m.cabinet.result(m.play)
	if m.Level() > 0 {
		result.Level, result.Stars = m.Level(), m.play.Effort.Stars(m.record.Given)
		result.Text = game.LevelText(m.Level(), game.Won)
	}
	return result
}

func (m *match[D, S, M]) PlayLines(console *line.Console) error {
	if m.Level() > 0 && m.play.Over() { // a saved try that was lost
		m.play.Retry()
	}
	return m.cabinet.line(console, m.play)
}

func (m *match[D, S, M]) Export(to io.Writer) error {
	title := m.game.Title
	if m.Level() > 0 {
		title += fmt.Sprint(", level ", m.Level())
	}
	if m.record.Daily != "" {
		title += ", daily " + m.Label()
	} else {
		title += ", seed " + m.Label()
	}
	return m.cabinet.export(to, m.play.State, title)
}

// handMade reports whether flags made the deal differ from what its seed gives.
func (m *match[D, S, M]) handMade() bool {
	if !m.record.Given || m.cabinet.options == nil {
		return false
	}
	dealing := m.cabinet.name(m.play.Deal)
	dealing.harder = m.game.IsHarder(m.record)
	return m.play.Deal != m.cabinet.deal(dealing)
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
		table.Given = current.record.Given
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
		redeal := func(level int) {
			next, hintLevel := ties.Redeal(current, level, table.HintLevel)
			seat(next)
			table.HintLevel = hintLevel
		}
		table.Redeal = func() { redeal(current.Level()) }
		table.NextLevel = func() { redeal(current.Level() + 1) }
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
