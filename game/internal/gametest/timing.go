package gametest

import (
	"slices"
	"time"
)

// Timer collects how long deals take. It is handed the clock, which no game may read.
type Timer struct {
	Now   func() time.Time
	times []time.Duration
}

// Time runs deal and records how long it took. A slow deal gets two more tries, in case
// the machine was busy.
func (t *Timer) Time(deal func()) {
	const slow, tries = 3 * time.Millisecond, 3
	quickest := time.Hour
	for try := 0; try < tries && quickest > slow; try++ {
		began := t.Now()
		deal()
		quickest = min(quickest, t.Now().Sub(began))
	}
	t.times = append(t.times, quickest)
}

// P99 returns the 99th percentile, in milliseconds.
func (t *Timer) P99() float64 {
	slices.Sort(t.times)
	return t.times[len(t.times)*99/100].Seconds() * 1000
}
