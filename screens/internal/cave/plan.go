package cave

import (
	"image"

	"arcade/game/caves"
)

// plan is where the chambers lie on a canvas, in cells. They all have one size, and
// the tunnels run through the gaps between them.
type plan struct {
	cave              *caves.Cave
	origin, size, gap image.Point
	// grid is how many columns and rows the cave uses, and margin what it keeps free at each side.
	grid   image.Point
	margin int
}

func newPlan(cave *caves.Cave, width, height, margin int) plan {
	columns, rows := 1, 1
	for _, cell := range cave.Cells[:cave.Count] {
		columns, rows = max(columns, cell.Column+1), max(rows, cell.Row+1)
	}
	// Each pair is a chamber and its gap. Widths are even, so that a chest's lock is in the middle.
	widths := [][2]int{{22, 8}, {18, 8}, {18, 4}, {14, 6}, {14, 4}, {12, 5}, {10, 6}, {10, 4}, {10, 3}, {8, 4}, {8, 3}, {6, 2}}
	heights := [][2]int{{11, 4}, {9, 3}, {7, 3}, {7, 2}, {5, 3}, {5, 2}, {4, 2}, {4, 1}, {2, 2}, {2, 1}, {1, 1}}
	across := largest(widths, columns, width-2*margin-2, 22)
	down := largest(heights, rows, height, max(4, across[0]/2))
	across = largest(widths, columns, width-2*margin-2, max(10, 2*down[0]+2))

	p := plan{cave: cave, grid: image.Pt(columns, rows), margin: margin, size: image.Pt(across[0], down[0]), gap: image.Pt(across[1], down[1])}
	whole := image.Pt(columns*(p.size.X+p.gap.X), rows*(p.size.Y+p.gap.Y)).Sub(p.gap)
	p.origin = image.Pt(width, height).Sub(whole).Div(2)
	return p
}

// largest is the first choice whose chambers are no bigger than most, and of which count fit in the room.
func largest(choices [][2]int, count, room, most int) [2]int {
	for _, choice := range choices {
		if size, gap := choice[0], choice[1]; size <= most && count*(size+gap)-gap <= room {
			return choice
		}
	}
	return choices[len(choices)-1]
}

// low reports whether chambers have no room for a picture of a chest.
func (p plan) low() bool { return p.size.Y < 4 }

func (p plan) chamber(chest int) image.Rectangle { return p.cell(p.cave.Cells[chest]) }

func (p plan) cell(cell caves.Cell) image.Rectangle {
	pitch := p.size.Add(p.gap)
	corner := p.origin.Add(image.Pt(cell.Column*pitch.X, cell.Row*pitch.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(p.size)}
}

// tunnel is the gap between two neighbours.
type tunnel struct {
	from, to int
	area     image.Rectangle
	upright  bool
}

func (p plan) tunnels() (tunnels []tunnel) {
	for from := range p.cave.Count {
		for to := range p.cave.Tunnels[from].All() {
			a, b := p.chamber(from), p.chamber(to)
			if a.Max.X <= b.Min.X {
				tunnels = append(tunnels, tunnel{from, to, image.Rect(a.Max.X, a.Min.Y, b.Min.X, a.Max.Y), false})
			} else if a.Max.Y <= b.Min.Y {
				tunnels = append(tunnels, tunnel{from, to, image.Rect(a.Min.X, a.Max.Y, a.Max.X, b.Min.Y), true})
			}
		}
	}
	return tunnels
}

// inPixels is an area of cells, at two pixels to a row.
func inPixels(area image.Rectangle) image.Rectangle {
	return image.Rect(area.Min.X, 2*area.Min.Y, area.Max.X, 2*area.Max.Y)
}
