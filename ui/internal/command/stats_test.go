package command

import (
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/game"

	"github.com/charmbracelet/lipgloss"
)

func TestStatsFitALineHoweverLongTheHistory(t *testing.T) {
	for _, played := range []int{0, 12, 1_000_000} {
		progress := game.NewProgress(slices.Values([]game.Summary{}))
		count := game.Count{Played: played, Won: played, Lost: played}
		progress.Of("treasure").Tally = game.Tally{Count: count, Unaided: count, Streak: played, LongestStreak: played, Wins: map[int]int{412: 1}}
		var out strings.Builder
		err := printStats(&out, progress, time.Time{})
		if err != nil || lipgloss.Width(out.String()) > 80 || !strings.Contains(out.String(), "won by 412") {
			t.Errorf("%v\n%s", err, &out)
		}
	}
}
