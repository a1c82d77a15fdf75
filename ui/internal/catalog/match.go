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

// Match is one deal of a game, being played.
type Match interface {
	Game() *Game
	Rules() game.Rules
	// Record is the match as it now stands.
	Record() store.Record
	// Result is the zero value until the match has reached an end that counts.
	Result() game.Result
	// Over reports whether the try has ended, whether that counts or not.
	Over() bool
	MovesMade() int
	// Level is a puzzle's.
	Level() int
	// Label names the deal by its seed or, for a daily, by its date.
	Label() string

	Screen(host Host, hintLevel int) play.Screen
	PlayLines(*line.Console) error
	// Export writes a tracker file, if the game Exports.
	Export(io.Writer) error
	// WriteDeal writes a puzzle as JSON, for programs.
	WriteDeal(io.Writer) error
	// SeeHint marks a hint that was had off the screen, at its price.
	SeeHint()
}

type match[D game.Deal[S, M], S game.State[M], M comparable] struct {
	adapter *typedAdapter[D, S, M]
	game    *Game
	// record is as it was when the match was dealt or loaded.
	record store.Record
	play   *game.Play[D, S, M]
}

func (m *match[D, S, M]) Game() *Game       { return m.game }
func (m *match[D, S, M]) Rules() game.Rules { return m.play.Rules }
func (m *match[D, S, M]) Over() bool        { return m.play.Over() }
func (m *match[D, S, M]) MovesMade() int    { return len(m.play.Moves) }
func (m *match[D, S, M]) Level() int        { return m.play.Level }

func (m *match[D, S, M]) Label() string {
	return cmp.Or(m.record.Daily, strconv.FormatUint(m.adapter.specOf(m.play.Deal).Seed, 10))
}

func (m *match[D, S, M]) Record() store.Record {
	record := m.record
	record.Assisted, record.Practice = m.play.Assisted, m.play.Practice
	if m.Rules().Puzzle {
		record.Effort = m.play.Effort
	}
	record.Start, _ = json.Marshal(m.play.Deal) // a deal is plain data
	record.Moves = m.adapter.encodeMoves(m.play.Moves)
	return record
}

func (m *match[D, S, M]) Result() game.Result {
	switch {
	case !m.play.Finished():
		return game.Result{}
	case !m.Rules().Puzzle:
		return m.adapter.result(m.play)
	case m.play.State.Outcome() == game.Won:
		result := m.adapter.result(m.play)
		result.Level, result.Stars = m.Level(), m.play.Effort.Stars(m.record.Given)
		result.Text = game.LevelText(m.Level(), game.Won)
		return result
	case m.play.Effort.GaveUp:
		return game.Result{Outcome: game.Lost, Level: m.Level(), Text: fmt.Sprintf("level %d given up", m.Level())}
	}
	return game.Result{Outcome: game.Lost, Level: m.Level(), Text: game.LevelText(m.Level(), game.Lost)}
}

func (m *match[D, S, M]) SeeHint() {
	m.play.SeeHint()
	m.play.Pay(m.Rules().Hint)
}

func (m *match[D, S, M]) WriteDeal(to io.Writer) error {
	return m.adapter.encodeDeal(json.NewEncoder(to), m.play.Deal)
}

func (m *match[D, S, M]) PlayLines(console *line.Console) error {
	if m.Over() && m.Rules().Puzzle { // a saved try that was lost
		m.play.Retry()
	}
	console.SeedMisleads = m.handMade()
	return m.adapter.playLines(console, m.play)
}

func (m *match[D, S, M]) Export(to io.Writer) error {
	title := m.game.Title
	if m.Rules().Puzzle {
		title += fmt.Sprint(", level ", m.Level())
	}
	if m.Rules().Slot == game.DailySlot {
		title += ", daily " + m.Label()
	} else {
		title += ", seed " + m.Label()
	}
	return m.adapter.writeTrackerFile(to, m.play.State, title)
}

// handMade reports whether flags made the deal differ from what its seed gives.
func (m *match[D, S, M]) handMade() bool {
	if !m.record.Given || m.adapter.options == nil {
		return false
	}
	spec := m.adapter.specOf(m.play.Deal)
	spec.harder = m.game.IsHarder(m.record)
	return m.play.Deal != m.adapter.deal(spec)
}
