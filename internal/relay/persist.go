package relay

import (
	"context"
	"fmt"
	"time"

	"ttsq/internal/hint"
)

const (
	firstRetry = 200 * time.Millisecond
	lastRetry  = 15 * time.Second
)

// persist makes a link again whenever it ends: at once if it had come up, else
// with back-off. It stops when ctx ends, or at an error with a hint, which only
// the user can mend.
func persist(ctx context.Context, report func(string), link func(connected func()) error) error {
	for wait := firstRetry; ctx.Err() == nil; wait = min(2*wait, lastRetry) {
		err := link(func() { wait = firstRetry; report("connected") })
		if hint.Of(err) != "" {
			return err
		} else if ctx.Err() == nil {
			report(fmt.Sprintf("%v; trying again in %v", err, wait))
			_ = sleep(ctx, wait)
		}
	}
	return nil
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
