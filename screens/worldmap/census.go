package worldmap

import "arcade/tracker"

// pile is the things in a cell on screen. Their numbers are XORed together, so
// that any of them can leave, and which is the thing itself when it is alone.
type pile struct{ count, which int32 }

func (p *pile) change(thing int, by int32) {
	p.count += by
	p.which ^= int32(thing)
}

type spot struct {
	players, charms pile
	cursed          int32
}

// census counts what lies in and around the view.
//
// Finding what is in view means looking at every player and charm, which is too
// slow for each frame of a world with a million of them. So the count is made once,
// for an area twice as wide and high as the view, and kept. While the view stays in
// that area and time runs forward, a frame only undoes and redoes the moves made
// since the last one. Anything else, such as a zoom or a step back, counts afresh.
type census struct {
	lens
	timeline *tracker.Timeline
	move     int
	spots    []spot
}

// survey is what each cell of a view holds, row by row.
func (c *census) survey(t *tracker.Timeline, view lens) []spot {
	// Catching up on a move costs about as much as counting this many things.
	const moveCost = 32
	_, _, covered := c.corner(view)
	behind := t.At() - c.move
	quickerThanCounting := behind >= 0 && behind <= (len(t.World.Players)+len(t.World.Charms))/moveCost
	if covered && t == c.timeline && quickerThanCounting {
		c.catchUp(behind)
	} else {
		c.timeline, c.lens = t, view.widened()
		c.recount()
	}
	c.move = t.At()
	left, top, _ := c.corner(view)
	spots := make([]spot, 0, view.columns*view.rows)
	for y := range view.rows {
		spots = append(spots, c.spots[(top+y)*c.columns+left:][:view.columns]...)
	}
	return spots
}

// corner is where a view's top left cell is in the census, if all of the view is.
func (c *census) corner(view lens) (left, top int, covered bool) {
	right, up := c.offset(view.centre)
	x, y := float64(c.middleX-view.middleX)+right, float64(c.middleY-view.middleY)-up
	fitsAcross := x >= 0 && x <= float64(c.columns-view.columns)
	fitsDown := y >= 0 && y <= float64(c.rows-view.rows)
	return int(x), int(y), c.shift == view.shift && fitsAcross && fitsDown
}

func (c *census) recount() {
	c.spots = append(c.spots[:0], make([]spot, c.columns*c.rows)...)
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

// catchUp walks the latest moves backward, working out where each began.
func (c *census) catchUp(moves int) {
	earlier := map[int]tracker.Point{}
	for move := range c.timeline.Recent(moves) {
		to, seen := earlier[move.Player]
		if !seen {
			to = c.timeline.World.Players[move.Player].At
		}
		earlier[move.Player] = origin(to, move)
		c.countPlayer(move.Player, to, 1)
		c.countPlayer(move.Player, origin(to, move), -1)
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

func (c *census) countPlayer(player int, at tracker.Point, by int32) {
	if x, y, inside := c.locate(at); inside {
		c.spots[y*c.columns+x].players.change(player, by)
	}
}

func (c *census) countCharm(charm int, by int32) {
	lying := &c.timeline.World.Charms[charm]
	if x, y, inside := c.locate(lying.At); inside {
		s := &c.spots[y*c.columns+x]
		s.charms.change(charm, by)
		if lying.Effect < 0 {
			s.cursed += by
		}
	}
}
