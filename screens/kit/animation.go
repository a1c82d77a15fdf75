package kit

import (
	"math"
	"time"
)

// Animation is embedded, instead of StaticScreen, by a screen whose animations have a fixed duration.
type Animation struct {
	StaticScreen
	elapsed, length time.Duration
}

// Start begins an animation.
func (c *Animation) Start(length time.Duration) { c.elapsed, c.length = 0, length }

// Moving reports whether an animation is under way.
func (c *Animation) Moving() bool { return c.elapsed < c.length }

// Update advances the animation.
func (c *Animation) Update(event Event) Next {
	switch event := event.(type) {
	case Tick:
		c.elapsed += time.Duration(event)
	case Skip:
		c.elapsed = c.length
	}
	return Next{}
}

// Phase returns the progress, from 0 to 1, of the part of the animation that starts at from
// and lasts for length. It returns 1 once the animation is over.
func (c *Animation) Phase(from, length time.Duration) float64 {
	if !c.Moving() {
		return 1
	}
	return max(0, min(1, float64(c.elapsed-from)/float64(length)))
}

// Between interpolates from a to b as phase goes from 0 to 1, easing in and out.
func Between(a, b int, phase float64) int {
	return a + int(math.Round(float64(b-a)*phase*phase*(3-2*phase)))
}
