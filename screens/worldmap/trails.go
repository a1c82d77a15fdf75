package worldmap

import (
	"math"
	"slices"

	"arcade/tracker"
)

// trailLength is how many of each player's moves stay on the map.
const trailLength = 9

// trailStep is a recent move. Its age is the number of moves that its player has made
// since.
type trailStep struct {
	player, age int
	from, to    tracker.Point
}

// recentSteps lists recent moves, newest first. It looks much farther back for the
// followed player, whose moves may be few among thousands.
func (v *view) recentSteps() (steps []trailStep) {
	const others, followed = 300, 100_000
	latest, seen := map[int]trailStep{}, 0
	for move := range v.Timeline.Recent(followed) {
		seen++
		if seen > others && move.Player != v.Followed {
			continue
		}
		s := trailStep{player: move.Player, to: v.world.Players[move.Player].At}
		if later, known := latest[move.Player]; known {
			s.age, s.to = later.age+1, later.from
		}
		s.from = moveStart(s.to, move)
		latest[move.Player] = s
		if s.age < trailLength {
			steps = append(steps, s)
		} else if seen > others {
			break
		}
	}
	return steps
}

// drawTrails draws fading dots at the default scale, and arrows when zoomed in.
func (v *view) drawTrails() {
	for newer, s := range slices.Backward(v.recentSteps()) {
		if v.sheet.zoomedIn() {
			v.drawArrow(s, newer == 0)
		} else if at, visible := v.sheet.Place(s.from); visible {
			at.Cell.Set(0, 0, []rune("•∙·")[s.age*3/trailLength], Colour(s.player))
		}
	}
}

// drawArrow draws a line between the middles of two cells, with its head just outside
// the second. It starts from whichever end is in view, and stops at the map's edge.
func (v *view) drawArrow(s trailStep, newest bool) {
	const maxArrows = 4
	start, startShows := v.sheet.Place(s.from)
	end, endShows := v.sheet.Place(s.to)
	if s.from == s.to || s.age >= maxArrows || !startShows && !endShows {
		return
	}
	right, up := difference(s.to.X, s.from.X), difference(s.to.Y, s.from.Y)
	across, down := right*float64(v.sheet.cell.X), -up*float64(v.sheet.cell.Y)
	length := max(math.Abs(across), math.Abs(down))
	anchor, towardOtherEnd := start, 1.0
	if endShows {
		anchor, towardOtherEnd = end, -1
	}
	head := []rune(Arrow(right, up))[0]
	shaft, style := shaftOf(head), Colour(s.player)
	if newest {
		style = style.Bold()
	} else {
		shaft = '·'
	}
	needsHead := endShows
	for step := 1.0; step <= min(length, float64(v.c.W+v.c.H)); step++ {
		x := (anchor.Cell.W-1)/2 + int(math.Round(towardOtherEnd*step*across/length))
		y := (anchor.Cell.H-1)/2 + int(math.Round(towardOtherEnd*step*down/length))
		switch insideAnchor := x >= 0 && x < anchor.Cell.W && y >= 0 && y < anchor.Cell.H; {
		case endShows && insideAnchor:
		case needsHead:
			v.c.Set(anchor.X+x, anchor.Y+y, head, style.Bold())
			needsHead = false
		default:
			v.c.Set(anchor.X+x, anchor.Y+y, shaft, style)
		}
	}
}

func shaftOf(head rune) rune {
	switch head {
	case '→', '←':
		return '─'
	case '↑', '↓':
		return '│'
	}
	return '∙'
}
