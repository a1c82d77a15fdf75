package cave

import (
	"sync"

	"arcade/screens/kit"
)

// wall is the stone of the largest picture, in pixels. It never changes, so each row is worked
// out once, when first needed. All of them at once would delay the first frame by a millisecond.
var wall [2 * MaxHeight]struct {
	once   sync.Once
	pixels [MaxWidth]kit.Style
}

func wallAt(x, y int) kit.Style {
	y %= len(wall)
	row := &wall[y]
	row.once.Do(func() {
		for x := range row.pixels {
			row.pixels[x] = stone(x, y)
		}
	})
	return row.pixels[x%MaxWidth]
}

// stone returns a pixel of boulders with cracks between them. Each block of a grid has one centre
// somewhere in it. A pixel belongs to the nearest centre, and is a crack if the
// second nearest is almost as close.
func stone(x, y int) kit.Style {
	const width, height = 9, 6
	const far = 1 << 20
	nearest, second, upper := far, far, false
	for row := y/height - 1; row <= y/height+1; row++ {
		for column := x/width - 1; column <= x/width+1; column++ {
			noise := int(kit.Noise(int64(column), int64(row)) & 0xffff)
			dx, dy := x-column*width-noise%width, y-row*height-noise/width%height
			distance := dx*dx + 2*dy*dy
			if distance < nearest {
				nearest, second, upper = distance, nearest, dx+2*dy < 0
			} else {
				second = min(second, distance)
			}
		}
	}
	switch {
	case second-nearest < 10:
		return kit.Crack
	case upper:
		return kit.PaleRock
	}
	return kit.Rock
}
