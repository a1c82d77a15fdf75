package quest

import (
	"arcade/game/quest/grid"
	"arcade/screens/kit"
	"arcade/tracker"
)

// plainGrounds has a character for each kind of ground, for terminals with few colours.
var plainGrounds = [...]struct {
	glyph rune
	style kit.Style
}{
	grid.Wall: {'█', kit.Stone}, grid.Water: {'≈', kit.Cold}, grid.Bridge: {'=', kit.Wood}, grid.Thicket: {'%', kit.Bush},
}

// ground paints a cell of any size. Open ground is chequered, so that steps can be counted.
func (b board) ground(c kit.Canvas, at tracker.Point) {
	ground := b.state.Ground(at)
	if !c.Rich() {
		if plain := plainGrounds[ground]; plain.glyph != 0 {
			c.Fill(plain.glyph, plain.style)
		} else {
			c.Set(0, c.H-1, '·', kit.Line)
		}
		return
	}
	switch ground {
	case grid.Wall:
		b.wall(c, at)
	case grid.Water:
		b.water(c, at)
	case grid.Bridge:
		c.Fill('│', kit.DarkWood.On(kit.Wood))
	case grid.Thicket:
		thicket(c, at)
	case grid.Floor:
		c.Fill(' ', kit.Plain.On(chequer(at, kit.Tile, kit.Flagstone)))
	default:
		grass(c, at)
	}
}

func chequer(at tracker.Point, even, odd kit.Style) kit.Style {
	if (at.X+at.Y)%2 == 0 {
		return even
	}
	return odd
}

func grass(c kit.Canvas, at tracker.Point) {
	c.Fill(' ', kit.Plain.On(chequer(at, kit.Grass, kit.Tuft)))
	hash := kit.Noise(at.X, at.Y)
	if c.H > 1 && hash%9 == 0 { // in a small cell, a tuft looks like writing
		c.Set(int(hash>>8)%c.W, int(hash>>16)%c.H, []rune(`",'`)[hash>>24%3], kit.Bush)
	}
}

// wall draws a wall as seen from above and to the south: its top and, at its south end,
// its shaded face.
func (b board) wall(c kit.Canvas, at tracker.Point) {
	faceShows := b.state.Ground(tracker.Point{X: at.X, Y: at.Y - 1}) != grid.Wall
	c.Pixels(func(_, y int) kit.Style {
		if faceShows && y >= c.H {
			return kit.DarkStone
		}
		return kit.Stone
	})
	if faceShows && c.H > 1 { // the joints between its stones
		c.Set(int(at.X%2), c.H-1, '│', kit.Stone.On(kit.DarkStone))
	}
}

// water draws ripples, and a sandy bank below land.
func (b board) water(c kit.Canvas, at tracker.Point) {
	above := b.state.Ground(tracker.Point{X: at.X, Y: at.Y + 1})
	c.Fill(' ', kit.Plain.On(kit.Water))
	for i := range c.H {
		if hash := kit.Noise(at.X, 3*at.Y+int64(i)); hash%2 == 0 {
			c.Set(int(hash>>8)%c.W, i, '≈', kit.Ripple)
		}
	}
	if c.H > 1 && (above == grid.Grass || above == grid.Thicket) {
		c.Sub(0, 0, c.W, 1).Fill('▀', kit.Sand)
	}
}

func thicket(c kit.Canvas, at tracker.Point) {
	c.Fill(' ', kit.Plain.On(kit.Forest))
	if c.H == 1 {
		c.Fill('♣', kit.Bush)
		return
	}
	c.Pixels(func(x, y int) kit.Style { // a round bush, with a berry or two
		inCorner := (x == 0 || x == c.W-1) && (y == 0 || y == 2*c.H-1)
		switch hash := kit.Noise(at.X*8+int64(x), at.Y*8+int64(y)); {
		case inCorner:
			return kit.Forest
		case hash%23 == 0:
			return kit.RedInk
		case y > c.H || hash%4 == 0:
			return kit.Leaf
		}
		return kit.Bush
	})
}
