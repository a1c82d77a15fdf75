package kit

import (
	"image"
	"slices"
)

// zone is a part of a frame that answers to the mouse. Views mark zones while they
// draw, so what can be clicked is always where it is seen. A later zone lies over
// an earlier one, but only for the kind of action that it has.
type zone struct {
	area   image.Rectangle
	origin image.Point
	click  func(x, y int) Next
	drag   func(from, to image.Point)
	hover  func(x, y int)
	wheel  func(by int)
	// pick chooses a target and says which, and confirm is the key that a second click on it presses.
	pick    func(x, y int) (target int)
	confirm string
}

func (c Canvas) mark(z zone) {
	z.area = image.Rectangle{Min: image.Pt(c.left, c.top), Max: image.Pt(c.right, c.bottom)}
	z.origin = image.Pt(c.x, c.y)
	c.frame.zones = append(c.frame.zones, z)
}

// OnClick has a click on the canvas call act with the place.
func (c Canvas) OnClick(act func(x, y int) Next) { c.mark(zone{click: act}) }

// Button has a click press a key.
func (c Canvas) Button(key string) { c.OnClick(func(int, int) Next { return Next{Press: key} }) }

// Choose has a click call choose, and then press a key, if one is named.
func (c Canvas) Choose(choose func(), key string) {
	c.OnClick(func(int, int) Next {
		choose()
		return Next{Press: key}
	})
}

// Pick is Choose for what costs a move: the key waits for a second click on the same target.
func (c Canvas) Pick(target int, choose func(), key string) {
	c.PickAt(func(int, int) int {
		choose()
		return target
	}, key)
}

// PickAt is Pick for a canvas with many targets. Choose is told the place, and says which lies there.
func (c Canvas) PickAt(choose func(x, y int) (target int), key string) {
	c.mark(zone{pick: choose, confirm: key})
}

// OnDrag has each step of a drag that began on the canvas call act.
func (c Canvas) OnDrag(act func(from, to image.Point)) { c.mark(zone{drag: act}) }

// OnHover has the pointer's moves over the canvas call act.
func (c Canvas) OnHover(act func(x, y int)) { c.mark(zone{hover: act}) }

// OnWheel has the wheel call act, with -1 for up and 1 for down.
func (c Canvas) OnWheel(act func(by int)) { c.mark(zone{wheel: act}) }

// Shield keeps the mouse from all that has been drawn so far.
func (c Canvas) Shield() { c.frame.zones = nil }

// MouseNeeds is how much a terminal has to report of the mouse.
type MouseNeeds int

// The needs, each including those before it.
const (
	NoMouse MouseNeeds = iota
	Clicks
	Drags
	Hovers
)

// MouseNeeds is what the frame's zones need.
func (c Canvas) MouseNeeds() MouseNeeds {
	needs := Clicks // even with no zone, or the wheel would turn into arrow keys
	for i := range c.frame.zones {
		if c.frame.zones[i].hover != nil {
			return Hovers
		}
		if c.frame.zones[i].drag != nil {
			needs = Drags
		}
	}
	return needs
}

// Mouse carries a drag, or a first click, from one frame to the next.
type Mouse struct {
	dragging *zone
	last     image.Point
	// picked is the target of the last click, or nil.
	picked *int
}

func (c Canvas) zoneAt(x, y int, suits func(*zone) bool) *zone {
	for i := range slices.Backward(c.frame.zones) {
		if z := &c.frame.zones[i]; image.Pt(x, y).In(z.area) && suits(z) {
			return z
		}
	}
	return nil
}

// Forget makes the next click a first one.
func (m *Mouse) Forget() { *m = Mouse{} }

// Click presses the button at a place of a frame.
func (m *Mouse) Click(frame Canvas, x, y int) Next {
	picked := m.picked
	*m = Mouse{dragging: frame.zoneAt(x, y, func(z *zone) bool { return z.drag != nil }), last: image.Pt(x, y)}
	z := frame.zoneAt(x, y, func(z *zone) bool { return z.click != nil || z.pick != nil })
	if z == nil {
		return Next{}
	}
	x, y = x-z.origin.X, y-z.origin.Y
	if z.click != nil {
		return z.click(x, y)
	}
	target := z.pick(x, y)
	if picked != nil && *picked == target {
		return Next{Press: z.confirm}
	}
	m.picked = &target
	return Next{}
}

// Move drags, if the button is down, and otherwise hovers.
func (m *Mouse) Move(frame Canvas, x, y int) {
	if z := m.dragging; z != nil {
		from := m.last
		m.last = image.Pt(x, y)
		z.drag(from.Sub(z.origin), m.last.Sub(z.origin))
		return
	}
	if z := frame.zoneAt(x, y, func(z *zone) bool { return z.hover != nil }); z != nil {
		z.hover(x-z.origin.X, y-z.origin.Y)
	}
}

// Release ends a drag.
func (m *Mouse) Release() { m.dragging = nil }

// Wheel turns the wheel at a place of a frame.
func (m *Mouse) Wheel(frame Canvas, x, y, by int) {
	if z := frame.zoneAt(x, y, func(z *zone) bool { return z.wheel != nil }); z != nil {
		m.picked = nil
		z.wheel(by)
	}
}
