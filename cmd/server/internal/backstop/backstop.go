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
	"slices"
	"sync"
	"time"

	"loopscope/cmd/server/internal/cputime"
	"loopscope/engine"
	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// Run is [engine.Run] with a backstop. It takes over host.OnChunk and host.OnPulse.
func Run(ctx context.Context, request engine.Request, host engine.Host) (*trace.Trace, error) {
	received := &partial{trace: trace.Trace{
		Version: trace.Version, Program: trace.Program{Filename: request.Filename, Source: request.Source},
		Frames: []trace.Frame{}, Events: []trace.Event{},
	}}
	dog := &watchdog{cpuTime: cputime.Used, allowance: received.allowance}
	host.OnChunk, host.OnPulse = received.add, dog.pulse
	var (
		result *trace.Trace
		err    error
	)
	if end := dog.watch(ctx, func(ctx context.Context) { result, err = engine.Run(ctx, request, host) }); end != nil {
		return received.abandon(*end, host.Stderr), nil
	}
	return result, err
}

// scaled is an allowance for a step budget that may have been raised.
func scaled(allowance time.Duration, maxSteps int64) time.Duration {
	return time.Duration(min(float64(allowance)*max(float64(maxSteps)/model.DefaultMaxSteps, 1), float64(model.Forever)))
}

// partial is as much of the trace as has arrived.
type partial struct {
	lock  sync.Mutex
	trace trace.Trace
	// events are joined only if they are needed.
	events [][]trace.Event
}

func (p *partial) add(chunk trace.Chunk) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if chunk.Options != nil {
		p.trace.Options = *chunk.Options
	}
	p.trace.Frames = append(p.trace.Frames, chunk.Frames...)
	p.events = append(p.events, slices.Clone(chunk.Events))
}

func (p *partial) allowance() (total, stuck time.Duration) {
	p.lock.Lock()
	defer p.lock.Unlock()
	options := p.trace.Options
	if options.Clock == engine.WallClock {
		// A server may run for ever, and a lesson may really block it.
		return model.Forever, scaled(RealTime, options.MaxSteps)
	}
	return scaled(RealTime, options.MaxSteps), scaled(stuckTime, options.MaxSteps)
}

func (p *partial) abandon(end trace.End, stderr io.Writer) *trace.Trace {
	p.lock.Lock()
	defer p.lock.Unlock()
	result := p.trace
	result.Events = append(result.Events, slices.Concat(p.events...)...)
	if result.End = end; len(result.Events) > 0 {
		result.End.Time = result.Events[len(result.Events)-1].Time
	}
	if stderr != nil {
		_, _ = fmt.Fprintf(stderr, "loopscope: %s\n", end.Message)
	}
	return &result
}
