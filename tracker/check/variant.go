package check

import (
	"context"
	"fmt"
	"slices"

	"arcade/tracker"
	"arcade/tracker/check/internal/cases"
	"arcade/tracker/check/internal/diagnosis"
	"arcade/tracker/check/internal/plain"
)

// validVariants are the variants that are accepted unless the options require one. The
// default comes first.
var validVariants = []RuleVariant{
	{Rule: tracker.Effects, Order: tracker.CollectFirst},
	{Rule: tracker.Mutual, Order: tracker.CollectFirst},
	{Rule: tracker.Steal, Order: tracker.CollectFirst},
	{Rule: tracker.Effects, Order: tracker.MeetFirst},
	{Rule: tracker.Mutual, Order: tracker.MeetFirst},
	{Rule: tracker.Steal, Order: tracker.MeetFirst},
}

// pin overrides the parts of a variant that the options require.
func (c *checker) pin(variant RuleVariant) RuleVariant {
	if c.Rule != nil {
		variant.Rule = *c.Rule
	}
	if c.Order != nil {
		variant.Order = *c.Order
	}
	return variant
}

// diagnose fits a hypothesis to the program's outputs, chooses the reference to compare
// them with, and sets each case's expected output.
func (c *checker) diagnose(ctx context.Context) error {
	var allowed []RuleVariant
	for _, variant := range validVariants {
		allowed = appendUnique(allowed, c.pin(variant))
	}
	for _, variant := range allowed {
		c.reference = diagnosis.Hypothesis{RuleVariant: variant}
		if c.matchesReference() {
			c.hypothesis, c.confirmed = c.reference, true
			return c.expectAll()
		}
	}

	// The program may follow a variant that the options forbid, so fit against all of them.
	all := slices.Clone(allowed)
	for _, variant := range validVariants {
		all = appendUnique(all, variant)
	}
	samples, enough := c.samples()
	c.hypothesis, c.confirmed = diagnosis.Fit(samples, all, diagnosis.Known())
	unexplained := func(o outcome) bool { return o.got.Exit == Finished && !explains(c.hypothesis, o) }
	c.confirmed = c.confirmed && enough && !slices.ContainsFunc(c.outcomes, unexplained)
	if c.confirmed && len(c.hypothesis.Mistakes()) > 1 {
		if err := c.confirm(ctx); err != nil {
			return err
		}
	}
	if !c.confirmed {
		c.reference = diagnosis.Closest(samples, allowed, enough && !c.Exact)
		return c.expectAll()
	}
	c.reference = diagnosis.Hypothesis{RuleVariant: c.pin(c.hypothesis.RuleVariant)}
	for _, mistake := range c.hypothesis.Mistakes() {
		c.reference.Makes[mistake] = mistake.IsAlternative() && !c.Exact
	}
	return c.expectAll()
}

// confirm tests the hypothesis on extra random inputs, if the cases included too few.
func (c *checker) confirm(ctx context.Context) error {
	others := slices.DeleteFunc(slices.Clone(c.outcomes), outcome.isBuiltIn)
	for number := len(others); number < diagnosis.Confirmations && c.confirmed; number++ {
		if c.stopped {
			c.confirmed = false
			break
		}
		c.progress("Confirming", number, diagnosis.Confirmations)
		o, err := c.run(ctx, Case{world: cases.Random(max(c.Problem, 1), 0, number+1).World})
		if err != nil {
			c.confirmed = false
			return c.ignoreDeadline(ctx, err)
		}
		c.confirmed = o.got.Exit == Crashed || explains(c.hypothesis, o)
	}
	return nil
}

func appendUnique(variants []RuleVariant, variant RuleVariant) []RuleVariant {
	if slices.Contains(variants, variant) {
		return variants
	}
	return append(variants, variant)
}

// expected returns the reference's report for an input. It fails only if a number
// overflows.
func (c *checker) expected(world plain.World) (string, error) {
	report, err := world.Report(c.reference.RuleVariant)
	if err == nil && len(c.reference.Mistakes()) > 0 && diagnosis.CanSimulate(world) {
		return c.reference.Output(world), nil
	}
	return report, err
}

func (c *checker) expect(o *outcome) (err error) {
	if c.reference == (diagnosis.Hypothesis{}) && o.defaultReport != "" {
		o.expected = o.defaultReport
		return nil
	}
	o.expected, err = c.expected(o.world)
	if err != nil {
		return fmt.Errorf("%s cannot be a case under the reading %s, %s: %w", o.Name, c.reference.Rule, c.reference.Order, err)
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

// matchesReference reports whether every run that finished agrees with the reference.
func (c *checker) matchesReference() bool {
	return !slices.ContainsFunc(c.outcomes, func(o outcome) bool {
		return o.got.Exit == Finished && (c.expect(&o) != nil || !o.isRight())
	})
}

// samples returns the outputs of the small built-in cases. They are enough to tell
// mistakes apart only if more than half of those cases finished.
func (c *checker) samples() (samples []diagnosis.Sample, enough bool) {
	wanted := 0
	for i, one := range c.cases {
		if !one.isBuiltIn() || !diagnosis.IsSmall(one.world) {
			continue
		}
		wanted++
		if i < len(c.outcomes) && c.outcomes[i].got.Exit == Finished {
			samples = append(samples, diagnosis.NewSample(one.world, c.outcomes[i].report.Text))
		}
	}
	return samples, 2*len(samples) > wanted
}
