package backstop

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"loopscope/engine/node"
	"loopscope/engine/trace"
)

// Times are of the processor, so that a loaded machine cuts no program short.
const (
	// RealTime is allowed for the default step budget, and grows with max-steps.
	RealTime = 10 * time.Second
	// stuckTime is how long the engine may go without a sign of life. It grows in the same way.
	stuckTime = 2 * time.Second

	// A jump of bulkSteps is one call that paid ahead for long work, such as a key derivation.
	bulkSteps    = 10_000
	timePerStep  = 2 * time.Microsecond
	checkEvery   = 20 * time.Millisecond
	timeToCancel = 500 * time.Millisecond
)

// watchdog tells a run that is working from one that is stuck.
type watchdog struct {
	pulses, prepaid atomic.Int64
	// used belongs to the engine's goroutines, of which one runs at a time.
	used int64
	// allowance is how long the run may compute in all, and how long without a pulse.
	allowance func() (total, stuck time.Duration)
	cpuTime   func() time.Duration
}

// pulse is [engine.Host.OnPulse].
func (w *watchdog) pulse(used int64) {
	if jump := used - w.used; jump >= bulkSteps {
		w.prepaid.Add(jump)
	}
	w.used = used
	w.pulses.Add(1)
}

// watch returns nil once work has returned. If work had to be abandoned, it says why.
func (w *watchdog) watch(ctx context.Context, work func(context.Context)) *trace.End {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		work(ctx)
	}()

	ticker := time.NewTicker(checkEvery)
	defer ticker.Stop()
	var (
		memory    node.MemoryGauge
		pulses    int64
		began     = w.cpuTime()
		lastPulse = began
		// The engine gives a better account if it stops by itself. Ticks are counted, because a starved process drops them.
		ticksToCancel = timeToCancel / checkEvery
	)
	for {
		select {
		case <-finished:
			return nil
		case <-ticker.C:
		}
		now := w.cpuTime()
		if latest := w.pulses.Load(); latest != pulses {
			pulses, lastPulse = latest, now
		}
		total, stuck := w.allowance()
		if now-began > total {
			cancel(context.DeadlineExceeded)
		}
		switch {
		case memory.FarOver():
			return new(node.OutOfMemory())
		case now-lastPulse > stuck+time.Duration(w.prepaid.Load())*timePerStep:
			end := node.Stopped(trace.LimitRealTime, fmt.Sprintf(
				"a built-in call had not returned after %s. The usual cause is a regular expression that backtracks.", stuck.Round(time.Second)))
			return &end
		case ctx.Err() != nil:
			if ticksToCancel--; ticksToCancel == 0 {
				return new(node.Interrupted(ctx))
			}
		}
	}
}
