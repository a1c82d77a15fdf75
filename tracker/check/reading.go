package check

import (
	"slices"

	"arcade/tracker"
	"arcade/tracker/check/internal/plain"
	"arcade/tracker/check/internal/suspect"
)

// honestReadings lists the readings that pass when none is pinned, the default first.
func honestReadings() (readings []plain.Reading) {
	for _, order := range []tracker.Order{tracker.CollectFirst, tracker.MeetFirst} {
		for _, rule := range []tracker.Rule{tracker.Effects, tracker.Mutual, tracker.Steal} {
			readings = append(readings, plain.Reading{Rule: rule, Order: order})
		}
	}
	return readings
}

// pin changes the parts of a reading that the options have pinned.
func (c *checker) pin(reading plain.Reading) plain.Reading {
	if c.Rule != nil {
		reading.Rule = *c.Rule
	}
	if c.Order != nil {
		reading.Order = *c.Order
	}
	return reading
}

func flawless(reading plain.Reading) suspect.Theory { return suspect.Theory{Reading: reading} }

// bestTheory works out how the program reads the exercise, and which known
// mistakes it makes. Its reading may be one that the options rule out.
func (c *checker) bestTheory() suspect.Theory {
	var allowed []plain.Reading
	for _, reading := range honestReadings() {
		allowed = withReading(allowed, c.pin(reading))
	}
	for _, reading := range allowed {
		if c.agreesThroughout(reading) {
			return flawless(reading)
		}
	}

	// The built-in cases are small and show every known mistake, so the search
	// needs no others. All the cases then have a say in whether it was right.
	var builtIn, all []suspect.Clue
	for _, o := range c.outcomes {
		if o.got.Ending != Finished || !suspect.CanAfford(o.world) {
			continue
		}
		clue := suspect.NewClue(o.world, o.got.Stdout)
		all = append(all, clue)
		if o.rule != "" {
			builtIn = append(builtIn, clue)
		}
	}
	readings := allowed
	for _, reading := range honestReadings() {
		readings = withReading(readings, reading)
	}
	return suspect.Fit(builtIn, readings).Proven(all)
}

func withReading(readings []plain.Reading, reading plain.Reading) []plain.Reading {
	if slices.Contains(readings, reading) {
		return readings
	}
	return append(readings, reading)
}

func (c *checker) agreesThroughout(reading plain.Reading) bool {
	for _, o := range c.outcomes {
		expected, err := o.world.Report(reading)
		if err != nil || !says(o.got, expected) {
			return false
		}
	}
	return true
}
