package stats

import (
	"testing"

	"github.com/charmbracelet/colorprofile"

	"arcade/game"
	"arcade/screens/kit"
)

func TestALossHangsBelowTheZeroLine(t *testing.T) {
	recent := []game.Summary{{Result: game.Result{Outcome: game.Lost, Score: -200}}, {Result: game.Result{Outcome: game.Won, Score: 100}}}
	c := kit.NewTheme(colorprofile.ASCII, false).Canvas(13, 5)
	(&screen{cursor: -1}).drawChart(c, classic{Scoring: game.Scoring{Unit: "margin"}, recent: recent})
	const want = "" +
		" 100 ███\n" +
		"   0 ────────\n" +
		"         ███\n" +
		"-200     ███\n" +
		"      W   L"
	if got := c.String(); got != want {
		t.Errorf("got\n%s", got)
	}
}
