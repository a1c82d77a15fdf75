package worldmap

import (
	"fmt"
	"math"
	"strconv"

	"arcade/screens/kit"
	"arcade/tracker"
)

// Scene is what a map is to show.
type Scene struct {
	Timeline *tracker.Timeline
	Followed int
	// Linger is for how many moves an event stays on the map.
	Linger int
	Border kit.Style
	// Look, if not nil, draws the ground and the pieces. Otherwise the map is graph paper.
	Look *Look
	// Quest stands for the Countryside look, with the followed player as its hero.
	Quest bool
	// Beacons are the charms that get an edge arrow; if nil, the nearest do.
	Beacons []int
}

// view is one frame of the map.
type view struct {
	Scene
	lens
	look  Look
	world *tracker.World
	c     kit.Canvas
}

// Draw draws the map, with its border, over the whole canvas.
func (cam *Camera) Draw(c kit.Canvas, scene Scene) {
	var title kit.Span
	if cam.shift > 0 {
		title = kit.Muted.Text("zoom 1:" + strconv.FormatFloat(math.Ldexp(1, cam.shift), 'g', 6, 64))
	}
	v := view{Scene: scene, lens: cam.lens, look: scene.look(cam.shift), world: scene.Timeline.World, c: c.Box(scene.Border, title)}
	v.middleX, v.middleY = cam.columns/2-int(math.Round(cam.lag[0])), cam.rows/2+int(math.Round(cam.lag[1]))
	v.drawGround()
	if v.look.Axes {
		v.drawAxes(c)
	}
	v.drawTrails()
	spots := cam.census.survey(scene.Timeline, v.lens)
	v.drawCharms(spots)
	v.drawEvents(spots)
	v.drawPlayers(spots)
	v.drawArrows(c)
}

// onScreen is where the cell of a column and a row is drawn.
func (v *view) onScreen(column, row int) Place {
	return Place{Cell: v.c.Sub(2*column, row, 2, 1), Map: v.c, X: 2 * column, Y: row}
}

func (v *view) drawGround() {
	for row := range v.rows {
		for column := range (v.c.W + 1) / 2 {
			if at, exists := v.place(column, row); exists {
				v.look.Ground(v.onScreen(column, row).Cell, at)
			}
		}
	}
}

// drawAxes writes y down the left side, and x along the lower border.
func (v *view) drawAxes(border kit.Canvas) {
	label := func(n int64) string {
		if v.shift > 20 {
			return fmt.Sprintf("%.3g", float64(n))
		}
		return strconv.FormatInt(n, 10)
	}
	for y := range v.rows {
		if p, ok := v.place(v.middleX, y); ok && p.Y>>v.shift&3 == 0 {
			v.c.Put(0, y, kit.Muted.Text(label(p.Y)))
		}
	}
	for x, free := 0, 0; x < v.columns; x++ {
		if p, ok := v.place(x, v.middleY); ok && p.X>>v.shift&3 == 0 && 2*x >= free && 2*x+len(label(p.X)) <= v.c.W {
			free = border.Put(1+2*x, border.H-1, kit.Muted.Text(label(p.X)))
		}
	}
}

// drawTrails walks the recent moves backward. It looks much farther back for the
// followed player, whose moves may be few among thousands.
func (v *view) drawTrails() {
	const others, followed, length = 300, 100_000, 9
	type trail struct {
		at  tracker.Point
		age int
	}
	trails, seen := map[int]trail{}, 0
	for move := range v.Timeline.Recent(followed) {
		if seen++; seen > others && move.Player != v.Followed {
			continue
		}
		t, ok := trails[move.Player]
		if !ok {
			t.at = v.world.Players[move.Player].At
		}
		t.at = origin(t.at, move)
		if x, y, visible := v.locate(t.at); visible && t.age < length {
			v.c.Set(2*x, y, []rune("•∙·")[t.age*3/length], Colour(move.Player))
		}
		trails[move.Player] = trail{t.at, t.age + 1}
		if seen > others && t.age >= length {
			return
		}
	}
}
