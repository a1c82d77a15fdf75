package check

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
)

// runOrdered runs jobs 0 to count-1 in parallel, and passes their results to use in order.
// On the first error, or when use returns false, it cancels the running jobs. It returns
// after they have all ended.
func runOrdered(ctx context.Context, count, workers int, job func(context.Context, int) (outcome, error), use func(outcome) bool) error {
	type result struct {
		value outcome
		err   error
	}
	results := make([]chan result, count)
	for i := range results {
		results[i] = make(chan result, 1)
	}

	var running sync.WaitGroup
	defer running.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	do := func(i int) {
		var r result
		defer func() {
			// A panic on this goroutine would bypass the caller's recover.
			if cause := recover(); cause != nil {
				r.err = fmt.Errorf("internal error: %v", cause)
			}
			results[i] <- r
		}()
		r.value, r.err = job(ctx, i)
	}
	var taken atomic.Int64
	for range min(max(workers, 1), count) {
		running.Go(func() {
			for ctx.Err() == nil {
				next := int(taken.Add(1)) - 1
				if next >= count {
					return
				}
				do(next)
			}
		})
	}

	for i := range results {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case r := <-results[i]:
			if r.err != nil || !use(r.value) {
				return r.err
			}
		}
	}
	return nil
}
