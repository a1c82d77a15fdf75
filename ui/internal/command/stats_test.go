package command

import (
	"strings"
	"testing"

	"github.com/charmbracelet/lipgloss"

	"arcade/ui/internal/visit"
)

func TestStatsFitALineHoweverLongTheHistory(t *testing.T) {
	for _, played := range []int{0, 12, 1_000_000} {
		var g visit.GameStatistics
		g.Title, g.Best = "Treasure Hunt", "won by 412"
		g.Played, g.Won, g.Lost, g.Streak, g.LongestStreak, g.Unaided.Played, g.Unaided.Won = played, played, played, played, played, played, played
		var out strings.Builder
		err := printStats(&out, visit.Statistics{Games: []visit.GameStatistics{g}, Ladders: []visit.LadderStatistics{{Title: "Hot or Cold"}}})
		if err != nil || lipgloss.Width(out.String()) > 80 || !strings.Contains(out.String(), g.Best) {
			t.Errorf("%v\n%s", err, &out)
		}
	}
}
