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
func (o Options) pin(variant RuleVariant) RuleVariant {
	if o.Rule != nil {
		variant.Rule = *o.Rule
	}
	if o.Order != nil {
		variant.Order = *o.Order
	}
	return variant
}

func (o Options) allowedVariants() (allowed []RuleVariant) {
	for _, variant := range validVariants {
		allowed = appendUnique(allowed, o.pin(variant))
	}
	return allowed
}

// diagnose fits a hypothesis to the program's outputs, chooses the reference to compare
// them with, and sets each case's expected output.
func (c *checker) diagnose(ctx context.Context) error {
	allowed := c.allowedVariants()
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
	c.confirmed = enough && c.fit(samples, all)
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

// fit sets the hypothesis, and reports whether it explains every run that finished.
//
// Some mistakes show only in a random or given case. So if a hypothesis matches the samples
// but not those cases, a few of them become samples too, and the search is repeated.
func (c *checker) fit(samples []diagnosis.Sample, variants []RuleVariant) bool {
	const rounds, samplesPerRound, maxLines = 3, 5, 60
	for range rounds {
		var exact bool
		c.hypothesis, exact = diagnosis.Fit(samples, variants, diagnosis.Known())
		if !exact {
			return false
		}
		unexplained := slices.DeleteFunc(slices.Clone(c.outcomes), func(o outcome) bool {
			return o.got.Exit != Finished || explains(c.hypothesis, o)
		})
		if len(unexplained) == 0 {
			return true
		}
		unexplained = slices.DeleteFunc(unexplained, func(o outcome) bool { return o.world.Lines() > maxLines })
		if len(unexplained) == 0 {
			return false
		}
		for _, o := range unexplained[:min(len(unexplained), samplesPerRound)] {
			samples = append(samples, diagnosis.NewSample(o.world, o.report.Text))
		}
	}
	return false
}

// confirm tests the hypothesis on extra random inputs, if the cases included too few. It
// avoids the problems in which the program hangs.
func (c *checker) confirm(ctx context.Context) error {
	problem, tested := c.Problem, 0
	for _, o := range c.outcomes {
		if o.got.wasKilled() {
			problem = min(problem, o.problem-1)
		} else if !o.isBuiltIn {
			tested++
		}
	}
	for ; tested < diagnosis.Confirmations && c.confirmed; tested++ {
		c.progress("Confirming", tested, diagnosis.Confirmations)
		o, err := c.run(ctx, Case{world: cases.Random(max(problem, 1), 0, tested+1).World})
		if err != nil {
			c.confirmed = false
			return c.ignoreCancellation(ctx, err)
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
		return fmt.Errorf("%s cannot be a case under the rules %s, %s: %w", o.Name, c.reference.Rule, c.reference.Order, err)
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

// samples returns the outputs of the small built-in cases. They are enough to tell mistakes
// apart only if more than half of those cases finished, both in problem 1 and among all that ran.
func (c *checker) samples() (samples []diagnosis.Sample, enough bool) {
	isSample := func(one Case) bool { return one.isBuiltIn && diagnosis.IsSmall(one.world) }
	var ran, inProblem1, finishedInProblem1 int
	for _, one := range c.cases {
		if isSample(one) && one.problem == 1 {
			inProblem1++
		}
	}
	for _, o := range c.outcomes {
		if !isSample(o.Case) {
			continue
		}
		ran++
		if o.got.Exit != Finished {
			continue
		}
		samples = append(samples, diagnosis.NewSample(o.world, o.report.Text))
		if o.problem == 1 {
			finishedInProblem1++
		}
	}
	return samples, 2*len(samples) > ran && 2*finishedInProblem1 > inProblem1
}
