package ladder

import (
	"image"
	"math"
	"slices"

	"arcade/screens/kit"
)

// season is the colours of one ladder's mountain, from its foot to its top.
type season struct {
	low, high, peak, tree, sun kit.Style
}

var seasons = []season{
	{low: kit.DarkStone, high: kit.CardBack, peak: kit.Stone, tree: kit.Teal, sun: kit.Cream},
	{low: kit.Grass, high: kit.DarkStone, peak: kit.Cream, tree: kit.Bush, sun: kit.Brass},
	{low: kit.Water, high: kit.DarkWood, peak: kit.Warm, tree: kit.Ripple, sun: kit.Cream},
	{low: kit.Tuft, high: kit.Tile, peak: kit.Stone, tree: kit.Pink, sun: kit.Teal},
}

// path is where the levels lie. It climbs from left to right, and swings up and down
// as it goes, which keeps neighbouring signs apart however narrow the window is.
type path struct {
	stops         []image.Point
	width, height int
	// swing and climb are in rows.
	swing, climb int
}

func newPath(width, height, stops int) path {
	const signRows, margin = 2, 2
	p := path{stops: make([]image.Point, stops), width: width, height: height}
	offsets := []int{0, 3} // rows above the lowest, level by level
	if height >= 14 && width >= 76 {
		offsets = []int{0, 3, 6, 3}
	}
	if height >= 28 && width >= 130 {
		offsets = []int{0, 2, 6, 9, 7, 3}
	}
	p.swing = slices.Max(offsets)
	headroom := height / 6
	p.climb = max(0, height-signRows-p.swing-headroom)
	for i := range p.stops {
		climbed := p.climb * (i / 2) / (stops/2 - 1)
		p.stops[i] = image.Pt(margin+i*(width-1-2*margin)/(stops-1), height-signRows-climbed-offsets[i%len(offsets)])
	}
	return p
}

// skyline is the row of pixels at which the mountain begins, in a column.
func (p *path) skyline(x int) int {
	along := float64(x) / float64(p.width)
	foot := float64(2 * (p.height - p.swing - 3))
	return int(foot - along*float64(2*p.climb+3) + 1.2*math.Sin(float64(x)/3.1) + math.Sin(float64(x)/1.3+1)/1.5)
}

// farRidge is the skyline of the hills behind.
func (p *path) farRidge(x int) int {
	peaks := math.Abs(math.Mod(float64(x)+5, 22)-11) / 11
	return int(float64(p.height)*(0.45+0.4*peaks) + 1.5*math.Sin(float64(x)/7))
}

// road lists the pixels between the signs, each with the level that it leads to.
func (p *path) road() map[image.Point]int {
	road := map[image.Point]int{}
	for i := 1; i < len(p.stops); i++ {
		from, to := p.stops[i-1], p.stops[i]
		steps := 2*max(to.Y-from.Y, from.Y-to.Y) + to.X - from.X
		for step := range steps + 1 {
			along := float64(step) / float64(steps)
			x := from.X + int(math.Round(along*float64(to.X-from.X)))
			road[image.Pt(x, kit.Between(2*from.Y+1, 2*to.Y+1, along))] = i + 1
		}
	}
	return road
}

// drawLand paints the mountain and its road, which is golden as far as a level.
func (p *path) drawLand(c kit.Canvas, colours season, reached int) {
	road := p.road()
	if !c.Rich() {
		p.sketch(c, road, reached)
		return
	}
	skyline, ridge := make([]int, c.W), make([]int, c.W)
	for x := range c.W {
		skyline[x], ridge[x] = p.skyline(x), p.farRidge(x)
	}
	c.Pixels(func(x, y int) kit.Style {
		leadsTo, onRoad := road[image.Pt(x, y)]
		switch {
		case onRoad && leadsTo <= reached:
			return kit.Brass
		case onRoad:
			return kit.Sand
		case y >= skyline[x]:
			return p.ground(x, y, y-skyline[x], colours)
		case y >= ridge[x]:
			return kit.Haze
		case math.Hypot(float64(x-c.W/7)-0.5, float64(y-c.H/3)-0.5) < 1+float64(c.H)/8:
			return colours.sun
		}
		return kit.Sky
	})
	for x := range c.W { // stars
		y := int(kit.Noise(int64(x), 7) % uint64(4*c.H+1))
		if 2*y+2 < min(skyline[x], ridge[x]) && x > c.W/7+c.H/5 {
			c.Set(x, y, '·', kit.Muted)
		}
	}
}

func (p *path) ground(x, y, depth int, colours season) kit.Style {
	const peakDepth, treePlot = 3, 7
	height := float64(2*p.height-y)/float64(2*p.height) + math.Sin(float64(x)/4)/25
	switch {
	case depth < peakDepth && x > p.width*2/3+depth*4:
		return colours.peak
	case height > 0.55:
		return colours.high
	}
	// Some plots have a tree: a triangle of three rows.
	luck := kit.Noise(int64(x/treePlot), int64(y/treePlot))
	across, down := x%treePlot-2-int(luck>>8%3), y%treePlot-int(luck>>16%4)
	if luck%3 > 0 && depth > 2 && height < 0.45 && down >= 0 && down < 3 && max(across, -across) <= down {
		return colours.tree
	}
	return colours.low
}

// sketch is the land in characters, for a terminal with few colours.
func (p *path) sketch(c kit.Canvas, road map[image.Point]int, reached int) {
	for x := range c.W {
		c.Set(x, p.skyline(x)/2, '^', kit.Line)
	}
	for at, leadsTo := range road {
		if at.Y%2 == 0 {
			continue
		}
		if leadsTo <= reached {
			c.Set(at.X, at.Y/2, '•', kit.Gold)
		} else {
			c.Set(at.X, at.Y/2, '·', kit.Muted)
		}
	}
}
