package quest

import (
	"fmt"
	"slices"

	"arcade/game/quest"
	"arcade/game/quest/grid"
	"arcade/screens/kit"
	"arcade/tracker"
)

// nearestOfEach returns the nearest charm of each missing letter among those that keep
// accepts, nearest first.
func nearestOfEach(state *quest.State, keep func(tracker.Charm) bool) []int {
	var seen tracker.Letters
	return slices.DeleteFunc(state.Wanted(), func(i int) bool {
		charm := state.Timeline.World.Charms[i]
		if seen.Has(charm.Letter) || !keep(charm) {
			return true
		}
		seen = seen.With(charm.Letter)
		return false
	})
}

func helpful(charm tracker.Charm) bool { return charm.Effect >= 0 }
func cursed(charm tracker.Charm) bool  { return charm.Effect < 0 }

// bearing returns a charm's effect, direction and distance.
func bearing(state *quest.State, charm *tracker.Charm) []kit.Span {
	from := state.Hero().At
	arrow := arrowOf(tracker.Point{X: charm.At.X - from.X, Y: charm.At.Y - from.Y})
	return []kit.Span{
		kit.Signed(charm.Effect).Text(fmt.Sprintf("%+3d ", charm.Effect)),
		kit.Plain.Text(fmt.Sprintf("%s %-3d", arrow, grid.Distance(from, charm.At))),
	}
}

// drawPanel lists the missing letters, nearest helpful charm first, and the rivals.
func (s *classic) drawPanel(c kit.Canvas) {
	const columnWidth = 11
	c.Put(0, 0, kit.Muted.Bold().Text("   helpful    cursed"))
	var letters []byte
	for column, list := range [][]int{nearestOfEach(s.state(), helpful), nearestOfEach(s.state(), cursed)} {
		for _, i := range list {
			charm := &s.state().Timeline.World.Charms[i]
			if !slices.Contains(letters, charm.Letter) {
				letters = append(letters, charm.Letter)
			}
			y := 1 + slices.Index(letters, charm.Letter)
			c.Put(0, y, kit.Plain.Bold().Text(string(charm.Letter)))
			entry := c.Sub(2+columnWidth*column, y, columnWidth, 1)
			entry.Put(1, 0, bearing(s.state(), charm)...)
			if s.target != nil && *s.target == charm.At {
				entry.Set(0, 0, '▸', kit.Gold.Bold())
			}
			s.markCell(entry, charm.At)
		}
	}
	rest := c.Below(len(s.state().Word()) + 2)
	drawHeldCharms(rest.Below(drawRivals(rest, s.state())+1), s.state())
}

// drawNearest draws a one-line version of the panel, for a small window.
func drawNearest(c kit.Canvas, state *quest.State) {
	const each = 12
	for i, nearest := range nearestOfEach(state, func(tracker.Charm) bool { return true }) {
		if (i+1)*each <= c.W {
			charm := &state.Timeline.World.Charms[nearest]
			x := c.Put(i*each, 0, kit.Plain.Bold().Text(string(charm.Letter)+" "))
			c.Put(x, 0, bearing(state, charm)...)
		}
	}
}
