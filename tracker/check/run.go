package check

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// runCases runs the cases, and settles the reading.
//
// The first case runs alone, so that nothing can clash with it, and a cold start is
// paid only once. The next few show whether it is worth going on, and whether the
// program can run beside itself. A rare clash shows only later, among the failures
// that nothing explains.
func (c *checker) runCases(ctx context.Context) error {
	for _, end := range []int{1, firstFew} {
		if err := c.runUpTo(ctx, end); err != nil {
			return err
		}
	}
	if c.getsNowhere() {
		c.stop(fmt.Sprintf("the first %d runs all went the same way", firstFew))
	}
	if _, err := c.lookForClash(ctx, 2, func(o outcome) bool { return c.status(o) != Passed }); err != nil {
		return err
	}
	if err := c.runUpTo(ctx, len(c.cases)); err != nil {
		return err
	}
	if err := c.settleReading(ctx); err != nil {
		return err
	}
	clashed, err := c.lookForClash(ctx, 6, func(o outcome) bool {
		return c.status(o) != Passed && (!explains(c.theory, o) || len(o.said.Flaws) > 0)
	})
	if err != nil || !clashed {
		return err
	}
	return c.settleReading(ctx)
}

// runUpTo runs the cases that are left before a given one.
func (c *checker) runUpTo(ctx context.Context, end int) error {
	for !c.stopped && len(c.outcomes) < min(end, len(c.cases)) {
		batch := c.cases[len(c.outcomes):min(end, len(c.cases))]
		run := func(ctx context.Context, i int) (outcome, error) { return c.run(ctx, batch[i]) }
		timedOut := false
		err := inOrder(ctx, len(batch), c.Workers, run, func(o outcome) bool {
			timedOut = o.got.Ending == Hung
			if !timedOut {
				c.record(o)
			}
			return !timedOut && !c.stopped
		})
		if err == nil && timedOut {
			err = c.giveSecondChance(ctx)
		}
		if err != nil {
			return c.unlessTimeIsUp(ctx, err)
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
	return observe(one, got), nil
}

// giveSecondChance runs the case that timed out again, alone, since the fault may
// have been the machine's. If that keeps helping, the rest run alone too.
func (c *checker) giveSecondChance(ctx context.Context) error {
	o, err := c.run(ctx, c.cases[len(c.outcomes)])
	if err != nil {
		return err
	}
	if o.got.Ending != Hung {
		c.falseAlarms++
	}
	if c.falseAlarms == 2 {
		c.Workers = 1
	}
	c.record(o)
	return nil
}

func (c *checker) record(o outcome) {
	c.outcomes = append(c.outcomes, c.keep(o))
	c.report("Checking", len(c.outcomes), len(c.cases))
	ranAway := func(o outcome) bool { return o.got.ranAway() }
	if ranAway(o) && slices.ContainsFunc(c.outcomes[:len(c.outcomes)-1], ranAway) {
		c.stop("the program had to be stopped twice")
	}
}

// stop ends the runs, and notes why if that leaves any case out.
func (c *checker) stop(why string) {
	if left := len(c.cases) - len(c.outcomes); left > 0 && !c.stopped {
		c.notes = append(c.notes, why+", so the check left out "+count(left, "case"))
	}
	c.stopped = true
}

// unlessTimeIsUp gives back an error, unless it only says that the deadline has come.
func (c *checker) unlessTimeIsUp(ctx context.Context, err error) error {
	if !errors.Is(context.Cause(ctx), ErrTimeUp) {
		return err
	}
	if len(c.outcomes) < len(c.cases) {
		c.stop("the deadline came during the case " + c.cases[len(c.outcomes)].Name)
	}
	c.stopped = true
	return nil
}

// lookForClash runs a few of the doubtful cases again, alone. If one then goes
// otherwise, twice alike, the program's copies were in each other's way. All the
// failed cases are then run again, and from here on one at a time.
func (c *checker) lookForClash(ctx context.Context, samples int, isDoubtful func(outcome) bool) (clashed bool, err error) {
	if c.Workers <= 1 || c.stopped || len(c.outcomes) == 0 {
		return false, nil
	}
	ranBesideOthers := slices.Clone(c.outcomes[1:])
	doubtful := slices.DeleteFunc(ranBesideOthers, func(o outcome) bool { return o.got.ranAway() || !isDoubtful(o) })
	samples = min(samples, len(doubtful))
	for i := 0; i < samples && !clashed; i++ {
		clashed, err = c.goesOtherwiseAlone(ctx, doubtful[i*len(doubtful)/samples])
		if err != nil {
			return false, c.unlessTimeIsUp(ctx, err)
		}
	}
	if !clashed {
		return false, nil
	}
	c.Workers = 1
	c.notes = append(c.notes, "a case went otherwise when it ran alone, as when a program uses a scratch file, so the check went on one run at a time")
	return true, c.rerunFailures(ctx)
}

func (c *checker) goesOtherwiseAlone(ctx context.Context, o outcome) (bool, error) {
	alike := func(a, b outcome) bool { return a.got.Ending == b.got.Ending && a.checksum == b.checksum }
	alone, err := c.run(ctx, o.Case)
	if err != nil || alone.got.ranAway() || alike(alone, o) {
		return false, err
	}
	again, err := c.run(ctx, o.Case)
	return err == nil && alike(again, alone), err
}

func (c *checker) rerunFailures(ctx context.Context) error {
	for i, o := range c.outcomes {
		if c.status(o) == Passed || o.got.ranAway() {
			continue
		}
		c.report("Checking again", i+1, len(c.outcomes))
		alone, err := c.run(ctx, o.Case)
		if err != nil || alone.got.ranAway() {
			// The usual rules take over from here: for the deadline, and for a time-out.
			c.outcomes = c.outcomes[:i]
			return c.runUpTo(ctx, len(c.cases))
		}
		c.outcomes[i] = c.keep(alone)
	}
	return nil
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
