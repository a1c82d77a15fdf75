package kit

// Canvas is a rectangle of a frame.
//
// A frame is one grid of cells for the whole terminal, and every canvas is a window
// onto it with an origin of its own. Sub makes a smaller window and copies nothing,
// so a view can hand each of its parts a canvas and let it draw from (0, 0). What
// falls outside a window, or any window that it was cut from, is dropped. That is
// why no view can exceed its size.
type Canvas struct {
	W, H                     int
	x, y                     int // the origin, in the frame
	left, top, right, bottom int // what may be drawn on, in the frame
	frame                    *frame
}

type frame struct {
	theme         *resolvedTheme
	width, height int
	cells         []cell
	clusters      []string
	zones         []zone
}

// cell is packed into eight bytes with no pointer, because a new frame is made for
// every key. Its glyph is a rune, or one of the values below. The rare character of
// several runes, such as a letter and its accent, is kept in the frame's clusters,
// and the glyph counts down from firstCluster to say which.
type cell struct {
	glyph rune
	style Style
}

const (
	empty        = 0
	continuation = -1 // the second column of a wide character
	firstCluster = -2
)

// Canvas returns a new, blank frame.
func (t *Theme) Canvas(width, height int) Canvas {
	f := &frame{theme: t.resolvedTheme, width: width, height: height, cells: make([]cell, width*height), zones: make([]zone, 0, usualZones)}
	return Canvas{W: width, H: height, right: width, bottom: height, frame: f}
}

// Rich reports whether the terminal can show background colours and pixel art.
func (c Canvas) Rich() bool { return c.frame.theme.rich() }

// ASCII reports whether the player has asked for nothing but ASCII.
func (c Canvas) ASCII() bool { return c.frame.theme.ascii }

// Sub returns a rectangle of the canvas.
func (c Canvas) Sub(x, y, width, height int) Canvas {
	c.x += x
	c.y += y
	c.W, c.H = max(0, width), max(0, height)
	c.left, c.top = max(c.left, c.x), max(c.top, c.y)
	c.right, c.bottom = min(c.right, c.x+c.W), min(c.bottom, c.y+c.H)
	return c
}

// Inset returns the canvas without x columns and y rows on each side.
func (c Canvas) Inset(x, y int) Canvas { return c.Sub(x, y, c.W-2*x, c.H-2*y) }

// Middle returns a centred rectangle of the given size, or smaller if the canvas is.
func (c Canvas) Middle(width, height int) Canvas {
	width, height = min(width, c.W), min(height, c.H)
	return c.Sub((c.W-width)/2, (c.H-height)/2, width, height)
}

// Margin returns the number of blank rows to leave between parts: 1, or 0 on a short canvas.
func (c Canvas) Margin() int {
	const minHeight = 16
	if c.H < minHeight {
		return 0
	}
	return 1
}

// Below returns the canvas from row y down.
func (c Canvas) Below(y int) Canvas { return c.Sub(0, y, c.W, c.H-y) }

// Stack centres blocks of the given heights, with gaps between them if there is room.
// A block of no height gets no gap.
func (c Canvas) Stack(heights ...int) []Canvas {
	spare, gaps := c.H, -1
	for _, height := range heights {
		spare -= height
		if height > 0 {
			gaps++
		}
	}
	spare = max(0, spare)
	gap := min(spare/max(1, gaps), 1+c.H/36)
	y := (spare - gap*gaps) / 2
	parts := make([]Canvas, len(heights))
	for i, height := range heights {
		parts[i] = c.Sub(0, y, c.W, height)
		if height > 0 {
			y += height + gap
		}
	}
	return parts
}

// index returns a cell's index in the frame, and whether the cell is inside the clipping rectangle.
func (c *Canvas) index(x, y int) (i int, inside bool) {
	x += c.x
	y += c.y
	inside = x >= c.left && x < c.right && y >= c.top && y < c.bottom
	return y*c.frame.width + x, inside
}

func (c *Canvas) at(x, y int) *cell {
	if i, inside := c.index(x, y); inside {
		return &c.frame.cells[i]
	}
	return nil
}

// Set draws one narrow character. A style with no background keeps the cell's.
func (c Canvas) Set(x, y int, glyph rune, style Style) {
	i, inside := c.index(x, y)
	if !inside {
		return
	}
	cells := c.frame.cells
	style = style.over(cells[i].style)
	// Drawing on half of a wide character wipes the other half.
	if cells[i].glyph == continuation {
		cells[i-1].glyph = empty
	}
	if i+1 < len(cells) && cells[i+1].glyph == continuation {
		cells[i+1].glyph = empty
	}
	cells[i] = cell{glyph, style}
}

// over returns s with the background of under, unless s has its own or is reversed.
func (s Style) over(under Style) Style {
	if s.background() == Plain && s&reverse == 0 {
		return s.On(under.background())
	}
	return s
}

// Fill covers the canvas with one character.
func (c Canvas) Fill(glyph rune, style Style) {
	for y := range c.H {
		for x := range c.W {
			c.Set(x, y, glyph, style)
		}
	}
}

// Clear blanks the canvas, backgrounds too.
func (c Canvas) Clear() {
	c.Fill(' ', Plain.Inverse()) // a reversed style does not inherit the old background
	c.Fill(' ', Plain)
}
