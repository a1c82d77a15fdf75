package cave

import (
	"image"

	"arcade/game/graph"
	"arcade/screens/kit"
)

// Plan is where the chambers lie on a canvas, in cells. They all have one size, and
// the tunnels run through the gaps between them.
type Plan struct {
	cave              *graph.Cave
	origin, size, gap image.Point
	// grid is how many columns and rows the cave uses, and room the area that it may fill.
	grid image.Point
	room image.Rectangle
}

func newPlan(cave *graph.Cave, room image.Rectangle) Plan {
	columns, rows := 1, 1
	for _, cell := range cave.Cells[:cave.Count] {
		columns, rows = max(columns, cell.Column+1), max(rows, cell.Row+1)
	}
	// Each pair is a chamber and its gap. Chests need an even width, to have the lock in the middle.
	widths := [][2]int{{22, 8}, {18, 8}, {18, 4}, {14, 6}, {14, 4}, {12, 5}, {10, 6}, {10, 4}, {10, 3}, {8, 4}, {8, 3}, {6, 2}, {5, 2}}
	heights := [][2]int{{11, 4}, {9, 3}, {7, 3}, {7, 2}, {5, 3}, {5, 2}, {4, 2}, {4, 1}, {2, 2}, {2, 1}, {1, 1}}
	across := largest(widths, columns, room.Dx()-2, 22)
	down := largest(heights, rows, room.Dy(), max(4, across[0]/2))
	across = largest(widths, columns, room.Dx()-2, max(10, 2*down[0]+2))

	p := Plan{cave: cave, grid: image.Pt(columns, rows), room: room, size: image.Pt(across[0], down[0]), gap: image.Pt(across[1], down[1])}
	whole := image.Pt(columns*(p.size.X+p.gap.X), rows*(p.size.Y+p.gap.Y)).Sub(p.gap)
	p.origin = room.Min.Add(room.Size().Sub(whole).Div(2))
	return p
}

// largest returns the first choice that is no bigger than limit, and of which count fit in the room.
func largest(choices [][2]int, count, room, limit int) [2]int {
	for _, choice := range choices {
		if size, gap := choice[0], choice[1]; size <= limit && count*(size+gap)-gap <= room {
			return choice
		}
	}
	return choices[len(choices)-1]
}

// Low reports whether chambers have no room for a picture.
func (p Plan) Low() bool { return p.size.Y < 4 }

func (p Plan) area(chamber int) image.Rectangle { return p.cell(p.cave.Cells[chamber]) }

// Chamber returns the part of the map's canvas that a chamber takes.
func (p Plan) Chamber(c kit.Canvas, chamber int) kit.Canvas { return part(c, p.area(chamber)) }

func (p Plan) cell(cell graph.Cell) image.Rectangle {
	pitch := p.size.Add(p.gap)
	corner := p.origin.Add(image.Pt(cell.Column*pitch.X, cell.Row*pitch.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(p.size)}
}

// tunnel is the gap between two neighbours.
type tunnel struct {
	from, to int
	area     image.Rectangle
	vertical bool
}

func (p Plan) tunnels() (tunnels []tunnel) {
	for from := range p.cave.Count {
		for to := range p.cave.Tunnels[from].All() {
			a, b := p.area(from), p.area(to)
			if a.Max.X <= b.Min.X {
				tunnels = append(tunnels, tunnel{from, to, image.Rect(a.Max.X, a.Min.Y, b.Min.X, a.Max.Y), false})
			} else if a.Max.Y <= b.Min.Y {
				tunnels = append(tunnels, tunnel{from, to, image.Rect(a.Min.X, a.Max.Y, a.Max.X, b.Min.Y), true})
			}
		}
	}
	return tunnels
}

// inPixels converts an area of cells, at two pixels to a row.
func inPixels(area image.Rectangle) image.Rectangle {
	return image.Rect(area.Min.X, 2*area.Min.Y, area.Max.X, 2*area.Max.Y)
}
