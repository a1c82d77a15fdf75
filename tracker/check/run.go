package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// runCases runs the cases and diagnoses the outputs.
//
// The first case runs alone, so that it warms the caches and no other run can interfere
// with it. The next few show whether to continue, and whether parallel runs interfere with
// each other. Rare interference shows up only at the end, as failures that the hypothesis
// does not explain.
func (c *checker) runCases(ctx context.Context) error {
	for _, end := range []int{1, smokeCases} {
		if err := c.runUpTo(ctx, end); err != nil {
			return err
		}
	}
	if c.failsEveryCase() {
		c.stop(fmt.Sprintf("the first %d runs all went the same way", smokeCases))
	}
	if _, err := c.detectInterference(ctx, 2, func(o outcome) bool { return c.status(o) != Passed }); err != nil {
		return err
	}
	if err := c.runUpTo(ctx, len(c.cases)); err != nil {
		return err
	}
	if err := c.diagnose(ctx); err != nil {
		return err
	}
	interfered, err := c.detectInterference(ctx, 6, func(o outcome) bool {
		return c.status(o) != Passed && (!explains(c.hypothesis, o) || len(o.report.Flaws) > 0)
	})
	if err != nil || !interfered {
		return err
	}
	return c.diagnose(ctx)
}

// runUpTo runs the remaining cases before index end.
func (c *checker) runUpTo(ctx context.Context, end int) error {
	for !c.stopped && len(c.outcomes) < min(end, len(c.cases)) {
		batch := c.cases[len(c.outcomes):min(end, len(c.cases))]
		run := func(ctx context.Context, i int) (outcome, error) { return c.run(ctx, batch[i]) }
		timedOut := false
		err := runOrdered(ctx, len(batch), c.Workers, run, func(o outcome) bool {
			timedOut = o.got.Exit == TimedOut
			if !timedOut {
				c.record(o)
			}
			return !timedOut && !c.stopped
		})
		if err == nil && timedOut {
			err = c.retryTimeout(ctx)
		}
		if err != nil {
			return c.ignoreDeadline(ctx, err)
		}
	}
	return nil
}

func (c *checker) run(ctx context.Context, one Case) (outcome, error) {
	if ctx.Err() != nil {
		return outcome{}, ctx.Err()
	}
	got, err := c.program(ctx, one.Input())
	if err != nil {
		return outcome{}, err
	}
	return newOutcome(one, got), nil
}

// retryTimeout reruns a case that timed out, alone, in case the machine was just busy.
// After two such false alarms, the remaining cases run one at a time.
func (c *checker) retryTimeout(ctx context.Context) error {
	o, err := c.run(ctx, c.cases[len(c.outcomes)])
	if err != nil {
		return err
	}
	if o.got.Exit != TimedOut {
		c.falseTimeouts++
	}
	if c.falseTimeouts == 2 {
		c.Workers = 1
	}
	c.record(o)
	return nil
}

func (c *checker) record(o outcome) {
	c.outcomes = append(c.outcomes, c.limitMemory(o))
	c.progress("Checking", len(c.outcomes), len(c.cases))
	wasKilled := func(o outcome) bool { return o.got.wasKilled() }
	if wasKilled(o) && slices.ContainsFunc(c.outcomes[:len(c.outcomes)-1], wasKilled) {
		c.stop("the program had to be stopped twice")
	}
}

// stop prevents further runs. If that skips any cases, it adds a note with the reason.
func (c *checker) stop(why string) {
	if left := len(c.cases) - len(c.outcomes); left > 0 && !c.stopped {
		c.notes = append(c.notes, why+", so the check left out "+count(left, "case"))
	}
	c.stopped = true
}

// ignoreDeadline stops the check and returns nil if the deadline has passed. Otherwise it
// returns err.
func (c *checker) ignoreDeadline(ctx context.Context, err error) error {
	if !errors.Is(context.Cause(ctx), ErrDeadline) {
		return err
	}
	if len(c.outcomes) < len(c.cases) {
		c.stop("the deadline came during the case " + c.cases[len(c.outcomes)].Name)
	}
	c.stopped = true
	return nil
}

// detectInterference reruns a few suspicious cases alone. If one gives a different result
// twice in a row, parallel runs interfered with each other, for example through a
// temporary file. It then reruns every failed case and turns parallelism off.
func (c *checker) detectInterference(ctx context.Context, samples int, isSuspicious func(outcome) bool) (interfered bool, err error) {
	if c.Workers <= 1 || c.stopped || len(c.outcomes) == 0 {
		return false, nil
	}
	ranInParallel := slices.Clone(c.outcomes[1:])
	suspicious := slices.DeleteFunc(ranInParallel, func(o outcome) bool { return o.got.wasKilled() || !isSuspicious(o) })
	samples = min(samples, len(suspicious))
	for i := 0; i < samples && !interfered; i++ {
		interfered, err = c.differsWhenAlone(ctx, suspicious[i*len(suspicious)/samples])
		if err != nil {
			return false, c.ignoreDeadline(ctx, err)
		}
	}
	if !interfered {
		return false, nil
	}
	c.Workers = 1
	c.notes = append(c.notes, "a case went otherwise when it ran alone, as when a program uses a scratch file, so the check went on one run at a time")
	return true, c.rerunFailures(ctx)
}

func (c *checker) differsWhenAlone(ctx context.Context, o outcome) (bool, error) {
	alike := func(a, b outcome) bool { return a.got.Exit == b.got.Exit && a.checksum == b.checksum }
	alone, err := c.run(ctx, o.Case)
	if err != nil || alone.got.wasKilled() || alike(alone, o) {
		return false, err
	}
	again, err := c.run(ctx, o.Case)
	return err == nil && alike(again, alone), err
}

func (c *checker) rerunFailures(ctx context.Context) error {
	for i, o := range c.outcomes {
		if c.status(o) == Passed || o.got.wasKilled() {
			continue
		}
		c.progress("Checking again", i+1, len(c.outcomes))
		alone, err := c.run(ctx, o.Case)
		if err != nil || alone.got.wasKilled() {
			// Let runUpTo handle the deadline or the timeout.
			c.outcomes = c.outcomes[:i]
			return c.runUpTo(ctx, len(c.cases))
		}
		c.outcomes[i] = c.limitMemory(alone)
	}
	return nil
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
