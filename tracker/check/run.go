package check

import (
	"context"
	"fmt"
	"slices"
)

// runCases runs the problems in order, and diagnoses the outputs.
//
// The first case runs alone, so that it warms the caches and no other run can interfere
// with it. The next few show whether parallel runs interfere with each other. Rare
// interference shows up only at the end, as failures that the hypothesis does not explain.
func (c *checker) runCases(ctx context.Context) error {
	for problem := 1; problem <= 3; problem++ {
		if err := c.runProblem(ctx, problem); err != nil {
			return err
		}
	}
	if skipped := len(c.cases) - len(c.outcomes); c.failsEveryCase() && skipped > 0 && !c.cancelled {
		c.notes = append(c.notes, "every run failed in the same way, so the check skipped "+count(skipped, "case"))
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

// runProblem runs the cases of one problem. Whatever makes it stop early has no effect on
// the other problems.
func (c *checker) runProblem(ctx context.Context, problem int) error {
	start := len(c.outcomes)
	if start == 0 {
		if err := c.runUntil(ctx, problem, 1); err != nil {
			return err
		}
	}
	if err := c.runUntil(ctx, problem, start+smokeCases); err != nil {
		return err
	}
	if c.failsEveryCase() {
		c.skip(func(one Case) bool { return one.problem == problem })
		return nil
	}
	if start == 0 {
		if _, err := c.detectInterference(ctx, 2, func(o outcome) bool { return c.status(o) != Passed }); err != nil {
			return err
		}
	}
	return c.runUntil(ctx, problem, len(c.cases))
}

// runUntil runs the pending cases of a problem until the check has that many outcomes.
func (c *checker) runUntil(ctx context.Context, problem, outcomes int) error {
	for !c.cancelled {
		var batch []Case
		for _, one := range c.pending {
			if one.problem == problem && len(c.outcomes)+len(batch) < outcomes {
				batch = append(batch, one)
			}
		}
		if len(batch) == 0 {
			break
		}
		run := func(ctx context.Context, i int) (outcome, error) { return c.run(ctx, batch[i]) }
		timedOut := false
		err := runOrdered(ctx, len(batch), c.Workers, run, func(o outcome) bool {
			timedOut = o.got.Exit == TimedOut
			if !timedOut {
				c.record(o)
			}
			return !o.got.wasKilled()
		})
		if err == nil && timedOut {
			err = c.retryTimeout(ctx)
		}
		if err != nil {
			return c.ignoreCancellation(ctx, err)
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
	o, err := c.run(ctx, c.pending[0])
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

// record stores the outcome of the first pending case.
func (c *checker) record(o outcome) {
	c.pending = c.pending[1:]
	c.outcomes = append(c.outcomes, c.limitMemory(o))
	if o.got.wasKilled() {
		c.skipAfterKill(o)
	}
	c.progress("Checking", len(c.cases)-len(c.pending), len(c.cases))
}

// skipAfterKill limits the time spent on a program that hangs. The first killed run in a
// problem skips the other cases of its rule, which has failed anyway. The second skips
// the rest of the problem.
func (c *checker) skipAfterKill(killed outcome) {
	earlier := c.outcomes[:len(c.outcomes)-1]
	isSecond := slices.ContainsFunc(earlier, func(o outcome) bool { return o.problem == killed.problem && o.got.wasKilled() })
	skipped := c.skip(func(one Case) bool { return one.problem == killed.problem && (isSecond || one.rule == killed.rule) })
	if isSecond && skipped > 0 {
		c.notes = append(c.notes, fmt.Sprintf("the program had to be stopped twice in problem %d, so the check skipped the rest of that problem", killed.problem))
	} else if skipped > 0 && !slices.Contains(c.notes, skippedSimilarNote) {
		c.notes = append(c.notes, skippedSimilarNote)
	}
}

const skippedSimilarNote = "after the program had to be stopped, the check skipped the other cases of the same rule"

// skip removes the pending cases that match, and returns how many there were.
func (c *checker) skip(matches func(Case) bool) int {
	before := len(c.pending)
	c.pending = slices.DeleteFunc(c.pending, matches)
	return before - len(c.pending)
}

// ignoreCancellation stops the check and returns nil if the context has ended. Otherwise
// it returns err.
func (c *checker) ignoreCancellation(ctx context.Context, err error) error {
	if ctx.Err() == nil {
		return err
	}
	c.cancelled = true
	return nil
}

// detectInterference reruns a few suspicious cases alone. If one gives a different result
// twice in a row, parallel runs interfered with each other, for example through a
// temporary file. It then reruns every failed case and turns parallelism off.
func (c *checker) detectInterference(ctx context.Context, samples int, isSuspicious func(outcome) bool) (interfered bool, err error) {
	if c.Workers <= 1 || c.cancelled || c.failsEveryCase() || len(c.outcomes) == 0 {
		return false, nil
	}
	ranInParallel := slices.Clone(c.outcomes[1:])
	suspicious := slices.DeleteFunc(ranInParallel, func(o outcome) bool { return o.got.wasKilled() || !isSuspicious(o) })
	samples = min(samples, len(suspicious))
	for i := 0; i < samples && !interfered; i++ {
		interfered, err = c.differsWhenAlone(ctx, suspicious[i*len(suspicious)/samples])
		if err != nil {
			return false, c.ignoreCancellation(ctx, err)
		}
	}
	if !interfered {
		return false, nil
	}
	c.Workers = 1
	c.notes = append(c.notes, "a case gave a different result when it ran alone, as happens when a program uses a temporary file, so the check continued one run at a time")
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
		if err != nil {
			return c.ignoreCancellation(ctx, err)
		}
		if alone.got.wasKilled() {
			return nil // every further rerun could cost a whole timeout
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
