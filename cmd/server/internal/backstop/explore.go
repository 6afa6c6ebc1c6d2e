package backstop

import (
	"context"
	"errors"
	"time"

	"loopscope/engine"
	"loopscope/engine/explore"
)

// Explore is [engine.Explore] with a bound in real time, at which it returns what it has found.
func Explore(ctx context.Context, request engine.Request, search engine.Search) (*explore.Report, error) {
	ctx, cancel := context.WithTimeout(ctx, RealTime)
	defer cancel()
	var (
		report *explore.Report
		err    error
	)
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		report, err = engine.Explore(ctx, request, search)
	}()
	select {
	case <-finished:
		return report, err
	case <-ctx.Done():
	}
	select {
	case <-finished:
		return report, err
	case <-time.After(4 * grace):
		return nil, errors.New("the program is stuck in one built-in call, so its orders cannot be explored")
	}
}
