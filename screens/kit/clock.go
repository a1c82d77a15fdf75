package kit

import (
	"math"
	"time"
)

// Clock stands in for Still in a screen whose animations take a fixed time.
type Clock struct {
	Still
	elapsed, length time.Duration
}

// Start begins an animation.
func (c *Clock) Start(length time.Duration) { c.elapsed, c.length = 0, length }

// Moving reports whether an animation is under way.
func (c *Clock) Moving() bool { return c.elapsed < c.length }

// Update moves the animation along.
func (c *Clock) Update(event Event) Next {
	switch event := event.(type) {
	case Tick:
		c.elapsed += time.Duration(event)
	case Skip:
		c.elapsed = c.length
	}
	return Next{}
}

// Phase is how far along, from 0 to 1, one part of the animation is. Once the
// animation is over, so is every part.
func (c *Clock) Phase(from, length time.Duration) float64 {
	if !c.Moving() {
		return 1
	}
	return max(0, min(1, float64(c.elapsed-from)/float64(length)))
}

// Between is the whole number that lies a phase of the way from a to b, eased at both ends.
func Between(a, b int, phase float64) int {
	return a + int(math.Round(float64(b-a)*phase*phase*(3-2*phase)))
}
