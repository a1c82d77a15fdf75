package worldmap

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"arcade/tracker"
)

func TestAnUpdatedIndexEqualsAFreshOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "n") }
		home := rapid.SampledFrom([]int64{0, math.MaxInt64 - 999, math.MinInt64 + 999}).Draw(t, "home")
		near := func(to int64, reach int) tracker.Point {
			return tracker.Point{X: to + int64(number(-reach, reach)), Y: to + int64(number(-reach, reach))}
		}
		var setup tracker.Setup
		for i := range 80 {
			setup.Starts = append(setup.Starts, tracker.Start{Name: strconv.Itoa(i), At: near(home, 9)})
			setup.Charms = append(setup.Charms, tracker.Charm{Letter: byte('A' + i%3), At: near(home, 9), Effect: int64(number(-120, 50))})
		}
		timeline := tracker.NewTimeline(&setup, tracker.Steal)
		for range 100 {
			if err := timeline.Append(tracker.Move{Player: number(0, 9), By: near(0, 3)}); err != nil {
				t.Fatal(err)
			}
		}
		timeline.SeekTo(0)

		kept, view := cellIndex{}, viewport{centre: near(home, 0), columns: 7, rows: 6}
		for range 40 {
			timeline.SeekTo(timeline.At() + number(-1, 6))
			view.middleX, view.middleY = number(2, 5), number(2, 4)
			if number(0, 5) == 5 {
				view.centre, view.shift, view.columns = near(home, 9), number(0, 2), number(0, 12)
			}
			fresh := cellIndex{viewport: view, timeline: timeline}
			fresh.rebuild()
			if got := kept.visible(timeline, view); !slices.Equal(got, fresh.cells) {
				t.Fatalf("at move %d: got %v, want %v", timeline.At(), got, fresh.cells)
			}
		}
	})
}
