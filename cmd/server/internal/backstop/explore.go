package backstop

import (
	"context"
	"errors"
	"time"

	"loopscope/cmd/server/internal/cputime"
	"loopscope/engine"
	"loopscope/engine/explore"
)

// Explore is [engine.Explore] with a bound in real time, at which it returns what it has found. It takes over search.OnPulse.
func Explore(ctx context.Context, request engine.Request, search engine.Search) (*explore.Report, error) {
	dog := &watchdog{cpuTime: cputime.Used, allowance: func() (total, stuck time.Duration) {
		return RealTime, scaled(stuckTime, request.Options.MaxSteps)
	}}
	search.OnPulse = dog.pulse
	var (
		report *explore.Report
		err    error
	)
	if end := dog.watch(ctx, func(ctx context.Context) { report, err = engine.Explore(ctx, request, search) }); end != nil {
		return nil, errors.New(end.Message)
	}
	return report, err
}
