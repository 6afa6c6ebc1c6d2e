// Package backstop bounds a run in real time and memory even when it is stuck in one
// built-in, such as a backtracking regular expression, where the engine cannot stop it.
//
// Go cannot end a goroutine from outside. A run that had to be abandoned goes on using a
// processor, so the caller should exit soon after.
package backstop

import (
	"context"
	"fmt"
	"io"
	"sync"
	"time"

	"loopscope/engine"
	"loopscope/engine/model"
	"loopscope/engine/node"
	"loopscope/engine/trace"
)

const (
	// RealTime is allowed for the default step budget, and grows with max-steps.
	RealTime = 15 * time.Second
	// grace is how long the engine has to stop by itself, which gives a better account.
	grace      = 500 * time.Millisecond
	checkEvery = 20 * time.Millisecond
)

// Run is [engine.Run] with a backstop. It takes over host.OnChunk.
func Run(ctx context.Context, request engine.Request, host engine.Host) (*trace.Trace, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	received := &partial{trace: trace.Trace{
		Version: trace.Version, Program: trace.Program{Filename: request.Filename, Source: request.Source},
		Frames: []trace.Frame{}, Events: []trace.Event{},
	}}
	host.OnChunk = received.add

	var (
		result *trace.Trace
		err    error
	)
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		result, err = engine.Run(ctx, request, host)
	}()

	ticker := time.NewTicker(checkEvery)
	defer ticker.Stop()
	var (
		memory    node.MemoryGauge
		began     = time.Now()
		cancelled time.Time
	)
	for {
		select {
		case <-finished:
			return result, err
		case <-ticker.C:
		}
		if received.overdue(time.Since(began)) {
			cancel(context.DeadlineExceeded)
		}
		if memory.FarOver() {
			return received.abandon(node.OutOfMemory(), host.Stderr), nil
		}
		if ctx.Err() != nil && cancelled.IsZero() {
			cancelled = time.Now()
		}
		if ctx.Err() != nil && time.Since(cancelled) > grace {
			return received.abandon(node.Interrupted(ctx), host.Stderr), nil
		}
	}
}

// partial is as much of the trace as has arrived.
type partial struct {
	lock  sync.Mutex
	trace trace.Trace
}

func (p *partial) add(chunk trace.Chunk) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if chunk.Options != nil {
		p.trace.Options = *chunk.Options
	}
	p.trace.Frames = append(p.trace.Frames, chunk.Frames...)
	p.trace.Events = append(p.trace.Events, chunk.Events...)
}

func (p *partial) overdue(elapsed time.Duration) bool {
	p.lock.Lock()
	defer p.lock.Unlock()
	options := p.trace.Options
	budgets := max(float64(options.MaxSteps)/model.DefaultMaxSteps, 1)
	return options.Clock != engine.WallClock && elapsed.Seconds() > RealTime.Seconds()*budgets
}

func (p *partial) abandon(end trace.End, stderr io.Writer) *trace.Trace {
	p.lock.Lock()
	defer p.lock.Unlock()
	result := p.trace
	if result.End = end; len(result.Events) > 0 {
		result.End.Time = result.Events[len(result.Events)-1].Time
	}
	if stderr != nil {
		_, _ = fmt.Fprintf(stderr, "loopscope: %s\n", end.Message)
	}
	return &result
}
