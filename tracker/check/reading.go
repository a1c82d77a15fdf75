package check

import (
	"fmt"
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

// settleReading chooses the reading to which the program is held, and notes what
// each case expects under it. It returns the best theory of the program, whose own
// reading may be one that the options rule out.
func (c *checker) settleReading() (suspect.Theory, error) {
	var readings []plain.Reading
	for _, reading := range honestReadings() {
		readings = withReading(readings, c.pin(reading))
	}
	for _, reading := range readings {
		c.reading = reading
		if c.agreesThroughout() {
			return flawless(reading), nil
		}
	}

	for _, reading := range honestReadings() {
		readings = withReading(readings, reading)
	}
	theory := c.fit(readings)
	c.reading = c.pin(theory.Reading)
	for i := range c.outcomes {
		if err := c.expect(&c.outcomes[i]); err != nil {
			return theory, err
		}
	}
	return theory, nil
}

func withReading(readings []plain.Reading, reading plain.Reading) []plain.Reading {
	if slices.Contains(readings, reading) {
		return readings
	}
	return append(readings, reading)
}

// expect fails only for a given file whose numbers leave their range under this reading.
func (c *checker) expect(o *outcome) (err error) {
	o.expected, err = o.world.Report(c.reading)
	if err != nil {
		return fmt.Errorf("%s cannot be a case under the reading %s, %s: %w", o.Name, c.reading.Rule, c.reading.Order, err)
	}
	return nil
}

func (c *checker) agreesThroughout() bool {
	for i := range c.outcomes {
		o := &c.outcomes[i]
		if c.expect(o) != nil || !says(o.got, o.expected) {
			return false
		}
	}
	return true
}

// fit searches with the built-in cases alone, which are small and show every known
// mistake. All the cases then have a say in whether it was right.
func (c *checker) fit(readings []plain.Reading) suspect.Theory {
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
	return suspect.Fit(builtIn, readings).Proven(all)
}
