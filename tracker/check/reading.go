package check

import (
	"context"
	"fmt"
	"slices"

	"arcade/tracker"
	"arcade/tracker/check/internal/cases"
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

// settleReading finds the theory of the program, chooses the reading to which it is
// held, and notes what each case expects under that.
func (c *checker) settleReading(ctx context.Context) error {
	var allowed []plain.Reading
	for _, reading := range honestReadings() {
		allowed = withReading(allowed, c.pin(reading))
	}
	for _, reading := range allowed {
		c.standard = suspect.Theory{Reading: reading}
		if c.agreesThroughout() {
			c.theory, c.proven = c.standard, true
			return c.expectAll()
		}
	}

	// The theory's own reading may be one that the options rule out.
	all := slices.Clone(allowed)
	for _, reading := range honestReadings() {
		all = withReading(all, reading)
	}
	clues, enough := c.clues()
	c.theory, c.proven = suspect.Fit(clues, all, suspect.Known())
	unexplained := func(o outcome) bool { return o.got.Ending == Finished && !explains(c.theory, o) }
	c.proven = c.proven && enough && !slices.ContainsFunc(c.outcomes, unexplained)
	if c.proven && len(c.theory.Mistakes()) > 1 {
		if err := c.confirm(ctx); err != nil {
			return err
		}
	}
	if !c.proven {
		c.standard = suspect.Closest(clues, allowed, enough && !c.Exact)
		return c.expectAll()
	}
	c.standard = suspect.Theory{Reading: c.pin(c.theory.Reading)}
	for _, mistake := range c.theory.Mistakes() {
		c.standard.Makes[mistake] = mistake.IsAboutPiles() && !c.Exact
	}
	return c.expectAll()
}

// confirm tries the theory on more random worlds, if the cases had too few.
func (c *checker) confirm(ctx context.Context) error {
	others := slices.DeleteFunc(slices.Clone(c.outcomes), outcome.isBuiltIn)
	for number := len(others); number < suspect.Confirmations && c.proven; number++ {
		if c.stopped {
			c.proven = false
			break
		}
		c.report("Confirming", number, suspect.Confirmations)
		o, err := c.run(ctx, Case{world: cases.Random(max(c.Problem, 1), 0, number+1).World})
		if err != nil {
			c.proven = false
			return c.unlessTimeIsUp(ctx, err)
		}
		c.proven = o.got.Ending == Crashed || explains(c.theory, o)
	}
	return nil
}

func withReading(readings []plain.Reading, reading plain.Reading) []plain.Reading {
	if slices.Contains(readings, reading) {
		return readings
	}
	return append(readings, reading)
}

// expected is the report on a world under the standard. It fails only if a number overflows.
func (c *checker) expected(world plain.World) (string, error) {
	report, err := world.Report(c.standard.Reading)
	if err == nil && len(c.standard.Mistakes()) > 0 && suspect.CanAfford(world) {
		return c.standard.Output(world), nil
	}
	return report, err
}

func (c *checker) expect(o *outcome) (err error) {
	if c.standard == (suspect.Theory{}) && o.byDefault != "" {
		o.expected = o.byDefault
		return nil
	}
	o.expected, err = c.expected(o.world)
	if err != nil {
		return fmt.Errorf("%s cannot be a case under the reading %s, %s: %w", o.Name, c.standard.Rule, c.standard.Order, err)
	}
	return nil
}

func (c *checker) expectAll() error {
	for i := range c.outcomes {
		if err := c.expect(&c.outcomes[i]); err != nil {
			return err
		}
	}
	return nil
}

// agreesThroughout reports whether every run that finished is right under the standard.
func (c *checker) agreesThroughout() bool {
	return !slices.ContainsFunc(c.outcomes, func(o outcome) bool {
		return o.got.Ending == Finished && (c.expect(&o) != nil || !o.isRight())
	})
}

// clues are the small built-in cases, which show every known mistake. If half of
// them did not finish, the rest are not enough to tell one mistake from another.
func (c *checker) clues() (clues []suspect.Clue, enough bool) {
	wanted := 0
	for i, one := range c.cases {
		if !one.isBuiltIn() || !suspect.IsSmall(one.world) {
			continue
		}
		wanted++
		if i < len(c.outcomes) && c.outcomes[i].got.Ending == Finished {
			clues = append(clues, suspect.NewClue(one.world, c.outcomes[i].said.Text))
		}
	}
	return clues, 2*len(clues) > wanted
}
