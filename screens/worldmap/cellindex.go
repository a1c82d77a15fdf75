package worldmap

import "arcade/tracker"

// group is the players or the charms in one screen cell. It stores the XOR of their
// indices, so any of them can be removed, and when only one is left xor is its index.
type group struct{ count, xor int32 }

func (p *group) change(thing int, by int32) {
	p.count += by
	p.xor ^= int32(thing)
}

type contents struct {
	players, charms group
	cursed          int32
}

// cellIndex records what is in each screen cell in and around the view.
//
// Finding what is in view means looking at every player and charm, which is too slow to
// do for each frame when there are a million of them. So the index is built once, for an
// area twice as wide and high as the view. While the view stays in that area and time
// runs forward, a frame applies only the moves made since the last frame. Any other
// change, such as a zoom or a step back, rebuilds the index.
type cellIndex struct {
	viewport
	timeline *tracker.Timeline
	move     int
	cells    []contents
}

// visible returns the contents of each cell of a view, row by row.
func (c *cellIndex) visible(t *tracker.Timeline, view viewport) []contents {
	// Applying one move costs about as much as counting this many things.
	const moveCost = 32
	_, _, covered := c.viewOffset(view)
	behind := t.At() - c.move
	quickerThanCounting := behind >= 0 && behind <= (len(t.World.Players)+len(t.World.Charms))/moveCost
	if covered && t == c.timeline && quickerThanCounting {
		c.catchUp(behind)
	} else {
		c.timeline, c.viewport = t, view.widened()
		c.rebuild()
	}
	c.move = t.At()
	left, top, _ := c.viewOffset(view)
	cells := make([]contents, 0, view.columns*view.rows)
	for y := range view.rows {
		cells = append(cells, c.cells[(top+y)*c.columns+left:][:view.columns]...)
	}
	return cells
}

// viewOffset returns the position of a view's top left cell in the index, and whether the
// index covers the whole view.
func (c *cellIndex) viewOffset(view viewport) (left, top int, covered bool) {
	right, up := c.offset(view.centre)
	x, y := float64(c.middleX-view.middleX)+right, float64(c.middleY-view.middleY)-up
	fitsAcross := x >= 0 && x <= float64(c.columns-view.columns)
	fitsDown := y >= 0 && y <= float64(c.rows-view.rows)
	return int(x), int(y), c.shift == view.shift && fitsAcross && fitsDown
}

func (c *cellIndex) rebuild() {
	c.cells = append(c.cells[:0], make([]contents, c.columns*c.rows)...)
	w := c.timeline.World
	for i := range w.Players {
		c.countPlayer(i, w.Players[i].At, 1)
	}
	for i := range w.Charms {
		if w.Lying(i) {
			c.countCharm(i, 1)
		}
	}
}

// catchUp applies the latest moves. It goes through them backward, to find where each
// began.
func (c *cellIndex) catchUp(moves int) {
	earlier := map[int]tracker.Point{}
	for move := range c.timeline.Recent(moves) {
		to, seen := earlier[move.Player]
		if !seen {
			to = c.timeline.World.Players[move.Player].At
		}
		earlier[move.Player] = moveStart(to, move)
		c.countPlayer(move.Player, to, 1)
		c.countPlayer(move.Player, moveStart(to, move), -1)
	}
	for event := range c.timeline.Events() {
		if int(event.Move) <= c.move {
			return
		}
		if event.Kind == tracker.Found {
			c.countCharm(int(event.Charm), -1)
		}
	}
}

func (c *cellIndex) countPlayer(player int, at tracker.Point, by int32) {
	if x, y, inside := c.locate(at); inside {
		c.cells[y*c.columns+x].players.change(player, by)
	}
}

func (c *cellIndex) countCharm(charm int, by int32) {
	lying := &c.timeline.World.Charms[charm]
	if x, y, inside := c.locate(lying.At); inside {
		s := &c.cells[y*c.columns+x]
		s.charms.change(charm, by)
		if lying.Effect < 0 {
			s.cursed += by
		}
	}
}
