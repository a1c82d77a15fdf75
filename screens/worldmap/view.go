package worldmap

import (
	"fmt"
	"image"
	"math"
	"strconv"

	"arcade/screens/kit"
	"arcade/tracker"
)

// Scene describes what a map shows.
type Scene struct {
	Timeline *tracker.Timeline
	Followed int
	// Linger is the number of moves for which an event stays on the map.
	Linger int
	Border kit.Style
	// Look, if not nil, draws the ground and the pieces. Otherwise the map is graph paper.
	Look *Look
	// Beacons are the charms that get an edge arrow; if nil, the nearest do.
	Beacons []int
	// Mouse, if not nil, is called to register the map's mouse handlers.
	Mouse func(*Sheet)
}

// view is one frame of the map.
type view struct {
	Scene
	viewport
	look  Look
	sheet Sheet
	world *tracker.World
	c     kit.Canvas
}

// Draw draws the map, with its border, over the whole canvas.
func (cam *Camera) Draw(c kit.Canvas, scene Scene) {
	var title kit.Span
	if cam.shift > 0 {
		title = kit.Muted.Text("zoom 1:" + strconv.FormatFloat(math.Ldexp(1, cam.shift), 'g', 6, 64))
	}
	v := view{Scene: scene, viewport: cam.viewport, look: scene.look(cam.shift), world: scene.Timeline.World, c: c.Box(scene.Border, title)}
	v.middleX, v.middleY = cam.columns/2-int(math.Round(cam.lag[0])), cam.rows/2+int(math.Round(cam.lag[1]))
	size := cam.cellSize()
	margin := image.Pt(cam.inside.X%size.X/2, cam.inside.Y%size.Y/2)
	v.sheet = Sheet{Canvas: v.c, lens: v.viewport, cell: size, margin: margin}
	if scene.Mouse != nil {
		scene.Mouse(&v.sheet)
	}
	v.drawGround()
	if v.look.Axes {
		v.drawAxes(c)
	}
	if v.look.showsTrails() {
		v.drawTrails()
	}
	if v.look.Marks != nil {
		v.look.Marks(&v.sheet)
	}
	cells := cam.census.visible(scene.Timeline, v.viewport)
	v.drawCharms(cells)
	v.drawEvents(cells)
	v.drawPlayers(cells)
	v.drawArrows(c)
}

// drawGround draws one extra cell on each side, to fill the margins.
func (v *view) drawGround() {
	for row := -1; row <= v.rows; row++ {
		for column := -1; column <= v.columns; column++ {
			if at, exists := v.pointAt(column, row); exists {
				x, y := v.sheet.corner(column, row)
				v.look.Ground(v.c.Sub(x, y, v.sheet.cell.X, v.sheet.cell.Y), at)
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
	every, side, top := int64(4), v.c, 0
	if v.sheet.zoomedIn() { // draw the labels on the border, clear of the cells
		every, side, top = 1, border, 1+(v.sheet.cell.Y-1)/2
	}
	for row := range v.rows {
		if p, ok := v.pointAt(v.middleX, row); ok && (p.Y>>v.shift)%every == 0 {
			_, y := v.sheet.corner(0, row)
			side.Put(0, top+y, kit.Muted.Text(label(p.Y)))
		}
	}
	free := 0
	for column := range v.columns {
		x, _ := v.sheet.corner(column, 0)
		x += (v.sheet.cell.X - 1) / 2
		p, ok := v.pointAt(column, v.middleY)
		if ok && (p.X>>v.shift)%every == 0 && x >= free && x+len(label(p.X)) <= v.c.W {
			free = border.Put(1+x, border.H-1, kit.Muted.Text(label(p.X)))
		}
	}
}
