package cave

import (
	"image"

	"arcade/game/graph"
	"arcade/screens/kit"
)

// Ornaments are rows of pixels, lettered as in ornamentColours.
var (
	torch = []string{
		"y ",
		"oy",
		"ro",
		"ww",
		" w",
	}
	// buried is the ornaments that lie in the rock, where the grid has no chamber.
	buried = [][]string{
		{ // crystals
			"   t    ",
			"  tb  t ",
			"t tb tb ",
			"bttbbtb ",
			" bbbbbb ",
			"sssssss ",
		},
		{ // toadstools
			" ttt    ",
			"tbttb   ",
			"  g  tt ",
			"  g tbtb",
			"  g  g  ",
			"ssssssss",
		},
		{ // a vein of gold
			"y       ",
			" oy     ",
			"  oo y  ",
			"    oo  ",
			"  y   oy",
			"        ",
		},
		{ // a bat
			"s       s",
			"ss s s ss",
			"sssysysss",
			" s sss s ",
			"    s    ",
			"         ",
		},
	}
	ornamentColours = [256]kit.Style{
		'y': kit.Brass, 'o': kit.Fur, 'r': kit.RedInk, 'w': kit.DarkWood,
		't': kit.Ripple, 'b': kit.Water, 'g': kit.Stone, 's': kit.DarkStone,
	}
)

// stamp paints an ornament into the rock, with its top left at a pixel.
func (r *rock) stamp(ornament []string, at image.Point) {
	for y, row := range ornament {
		for x := range len(row) {
			if pixel := at.Add(image.Pt(x, y)); pixel.In(r.bounds) {
				r.ornaments[pixel.Y*r.bounds.Dx()+pixel.X] = ornamentColours[row[x]]
			}
		}
	}
}

// scatterOrnaments decorates some of the grid's solid cells. The same shape always gets the same ones.
func (r *rock) scatterOrnaments(p Plan) {
	seed := 0
	for _, tunnels := range p.cave.Tunnels {
		seed += int(tunnels)
	}
	for row := range p.grid.Y {
		for column := -1; column <= p.grid.X; column++ {
			cell := graph.Cell{Row: row, Column: column}
			area := p.cell(cell)
			inView := area.Min.X >= p.room.Min.X && area.Max.X <= p.room.Max.X
			if _, dug := p.cave.ChamberAt(cell); dug || !inView {
				continue
			}
			if pick := int(kit.Noise(int64(seed+column), int64(row)) % 7); pick < len(buried) {
				middle := inPixels(area).Min.Add(inPixels(area).Max).Div(2)
				r.stamp(buried[pick], middle.Sub(image.Pt(len(buried[pick][0]), len(buried[pick])).Div(2)))
			}
		}
	}
}

// furnish hangs stalactites from a tall chamber's ceiling and, if it is lit, a torch on its wall.
func (r *rock) furnish(area image.Rectangle, lit bool) {
	for _, x := range []int{area.Min.X + 2, area.Min.X + 4, area.Max.X - 5, area.Max.X - 3} {
		length := 1 + int(kit.Noise(int64(x), int64(area.Min.Y))%3)
		for y := area.Min.Y - 1; y < area.Max.Y && length > 0; y++ {
			if r.hollow(x, y) != kit.Plain {
				r.dig(x, y, kit.Plain)
				length--
			}
		}
	}
	if lit {
		r.stamp(torch, image.Pt(area.Min.X, area.Min.Y+area.Dy()/5))
	}
}
