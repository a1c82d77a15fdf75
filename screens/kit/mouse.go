package kit

import (
	"image"
	"slices"
)

// zone is a rectangle of a frame that handles mouse events. Views add zones as they draw, so
// the zones always match the picture. An event goes to the last zone at its position that has
// a handler for that kind of event.
type zone struct {
	area   image.Rectangle
	origin image.Point
	click  func(x, y int) Next
	drag   func(from, to image.Point)
	hover  func(x, y int)
	wheel  func(by int)
	// pick selects the target at a position and returns its id. A second click on the same target
	// presses confirm.
	pick    func(x, y int) (target int)
	confirm string
}

// usualZones is room for a menu and a footer, so that most frames need not grow the list.
const usualZones = 32

func (c Canvas) addZone(z zone) {
	z.area = image.Rectangle{Min: image.Pt(c.left, c.top), Max: image.Pt(c.right, c.bottom)}
	z.origin = image.Pt(c.x, c.y)
	c.frame.zones = append(c.frame.zones, z)
}

// OnClick calls act with the position of each click on the canvas.
func (c Canvas) OnClick(act func(x, y int) Next) { c.addZone(zone{click: act}) }

// Button makes a click on the canvas press a key.
func (c Canvas) Button(key string) { c.OnClick(func(int, int) Next { return Next{Press: key} }) }

// Choose makes a click call choose and then press key, unless key is "".
func (c Canvas) Choose(choose func(), key string) {
	c.OnClick(func(int, int) Next {
		choose()
		return Next{Press: key}
	})
}

// Pick is like Choose, but presses the key only on a second click on the same target. Use it
// where the key plays a move.
func (c Canvas) Pick(target int, choose func(), key string) {
	c.PickAt(func(int, int) int {
		choose()
		return target
	}, key)
}

// PickAt is like Pick, for a canvas with many targets. choose gets the position, and returns
// the target there.
func (c Canvas) PickAt(choose func(x, y int) (target int), key string) {
	c.addZone(zone{pick: choose, confirm: key})
}

// OnDrag calls act for each step of a drag that began on the canvas.
func (c Canvas) OnDrag(act func(from, to image.Point)) { c.addZone(zone{drag: act}) }

// OnHover calls act whenever the pointer moves over the canvas.
func (c Canvas) OnHover(act func(x, y int)) { c.addZone(zone{hover: act}) }

// OnWheel calls act for each notch of the wheel, with -1 for up and 1 for down.
func (c Canvas) OnWheel(act func(by int)) { c.addZone(zone{wheel: act}) }

// ClearMouseHandlers removes every mouse handler added to the frame so far, as a modal dialog must.
func (c Canvas) ClearMouseHandlers() { c.frame.zones = nil }

// MouseNeeds is a level of mouse reporting.
type MouseNeeds int

// The levels. Each includes those before it.
const (
	NoMouse MouseNeeds = iota
	Clicks
	Drags
	Hovers
)

// MouseNeeds returns the level of reporting that the frame's handlers need.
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

// Mouse holds the state that outlives a frame: a drag in progress, or the first of two clicks.
type Mouse struct {
	dragging *zone
	last     image.Point
	// picked is the target of the last click, or nil.
	picked *int
}

func (c Canvas) zoneAt(x, y int, matches func(*zone) bool) *zone {
	for i := range slices.Backward(c.frame.zones) {
		if z := &c.frame.zones[i]; image.Pt(x, y).In(z.area) && matches(z) {
			return z
		}
	}
	return nil
}

// Forget cancels any drag or first click.
func (m *Mouse) Forget() { *m = Mouse{} }

// Click handles a press of the left button.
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

// Move handles motion: a drag if the button is down, and otherwise a hover.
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

// Wheel handles a notch of the wheel.
func (m *Mouse) Wheel(frame Canvas, x, y, by int) {
	if z := frame.zoneAt(x, y, func(z *zone) bool { return z.wheel != nil }); z != nil {
		m.picked = nil
		z.wheel(by)
	}
}
