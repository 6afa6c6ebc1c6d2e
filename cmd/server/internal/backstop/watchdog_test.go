package backstop

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"loopscope/engine/trace"
)

func TestWatchdog(t *testing.T) {
	for name, c := range map[string]struct {
		// The work pulses once with these steps, and is then silent for elapsed, with this share of a processor.
		steps     int64
		elapsed   time.Duration
		share     float64
		abandoned bool
	}{
		"a silent run is abandoned":                     {steps: 64, elapsed: 3 * time.Second, share: 1, abandoned: true},
		"a starved run is not":                          {steps: 64, elapsed: time.Minute, share: 0.02},
		"nor is one that has paid ahead for its work":   {steps: 2_000_000, elapsed: 5 * time.Second, share: 1},
		"unless it takes far longer than it has bought": {steps: 2_000_000, elapsed: 7 * time.Second, share: 1, abandoned: true},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				began := time.Now()
				dog := &watchdog{
					cpuTime:   func() time.Duration { return time.Duration(float64(time.Since(began)) * c.share) },
					allowance: func() (total, stuck time.Duration) { return RealTime, stuckTime },
				}
				end := dog.watch(t.Context(), func(context.Context) {
					dog.pulse(c.steps)
					time.Sleep(c.elapsed)
				})
				if (end != nil) != c.abandoned || (end != nil && end.Limit != trace.LimitRealTime) {
					t.Errorf("it ends with %+v", end)
				}
				time.Sleep(c.elapsed)
			})
		})
	}
}
