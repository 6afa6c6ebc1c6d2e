package node

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"strings"

	"loopscope/engine/trace"
)

// The limits of a run, besides its steps.
const (
	maxOutputBytes = 16 << 20
	maxMemoryBytes = 768 << 20
	maxHandles     = 8000
	heapFloorBytes = 32 << 20
	// limitExitCode is timeout(1)'s code for a command that it had to stop.
	limitExitCode = 124
)

// Stop ends the whole run for a limit.
func (t *thread) Stop(limit trace.Limit, message string) {
	end := Stopped(limit, message)
	end.At = t.env.Realm.Here()
	t.endRun(end)
}

// Exhausted ends the run because its steps are used up.
func (t *thread) Exhausted(loop *trace.Place) {
	end := t.env.Sched.Diagnose(loop)
	end.ExitCode = limitExitCode
	end.Message = fmt.Sprintf("stopped after %s steps: %s", withCommas(t.run.config.Budget.Limit()), explainRunaway(end))
	t.endRun(end)
}

// Pulse lets other threads catch up.
func (t *thread) Pulse() {
	t.env.Loop.Sync()
	t.Heartbeat()
}

// Heartbeat checks the limits that need not be exact.
func (t *thread) Heartbeat() {
	// On the wall clock the host's own limit on descriptors applies.
	if t.env.Loop.OpenHandles() > maxHandles && !t.env.Clock.IsWall() {
		t.Stop(trace.LimitHandles, fmt.Sprintf("the program had more than %s sockets, servers and ports open at once", withCommas(maxHandles)))
	}
	if end, over := t.run.hostLimit(); over {
		end.At = t.env.Realm.Here()
		t.endRun(end)
	}
}

func (r *run) hostLimit() (trace.End, bool) {
	if r.config.OnPulse != nil {
		r.config.OnPulse(r.config.Budget.Used())
	}
	switch {
	case r.ctx.Err() != nil:
		return Interrupted(r.ctx), true
	case r.memory.exceeded():
		return OutOfMemory(), true
	default:
		return trace.End{}, false
	}
}

// Stopped is the end of a run that passed a limit.
func Stopped(limit trace.Limit, message string) trace.End {
	return trace.End{Reason: trace.Limited, ExitCode: limitExitCode, Limit: limit, Message: "stopped: " + message}
}

// Interrupted is the end of a run whose context is done.
func Interrupted(ctx context.Context) trace.End {
	if errors.Is(context.Cause(ctx), context.DeadlineExceeded) {
		return Stopped(trace.LimitRealTime, "the program took too much real time")
	}
	return Stopped(trace.LimitStopped, "the run was interrupted")
}

// OutOfMemory is the end of a run that passed the memory limit.
func OutOfMemory() trace.End {
	return Stopped(trace.LimitMemory, fmt.Sprintf("the program used more than %d MB of memory", maxMemoryBytes>>20))
}

// heapFloor is never touched, so it takes no memory. The collector counts it as live, and
// so does not run every few megabytes, which made runs with a small heap twice as slow.
var heapFloor = make([]byte, heapFloorBytes)

// MemoryGauge reads the heap of the whole process, since Go cannot tell one run's share.
type MemoryGauge struct{ sample [1]metrics.Sample }

func (g *MemoryGauge) heap() uint64 {
	g.sample[0].Name = "/memory/classes/heap/objects:bytes"
	metrics.Read(g.sample[:])
	return g.sample[0].Value.Uint64() - uint64(len(heapFloor))
}

func (g *MemoryGauge) exceeded() bool {
	// What is over the limit may be garbage. The margin keeps a program near it from collecting all the time.
	if g.heap() <= maxMemoryBytes*9/8 {
		return false
	}
	runtime.GC()
	return g.heap() > maxMemoryBytes
}

// FarOver reports whether the heap is so far past the limit that the run cannot have checked it in time.
func (g *MemoryGauge) FarOver() bool { return g.heap() > 2*maxMemoryBytes }

func withCommas(n int64) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", withCommas(n/1000), n%1000)
}

// lineOf words a place after a preposition, or gives nothing if the place is unknown.
func lineOf(preposition string, place *trace.Place) string {
	switch {
	case place == nil:
		return ""
	case place.File == "":
		return fmt.Sprintf(" %s line %d", preposition, place.Line)
	default:
		return fmt.Sprintf(" %s line %d of %s", preposition, place.Line, strings.TrimPrefix(place.File, "/app/"))
	}
}

var starvedNames = map[trace.Queue]string{
	trace.QueueTimer: "timer", trace.QueueImmediate: "immediate", trace.QueuePool: "I/O callback", trace.QueueTick: "nextTick callback",
}

func explainRunaway(end trace.End) string {
	const raise = " If the program does end, raise --max-steps."
	starved := ""
	if end.Starved != nil {
		starved = fmt.Sprintf(", so the %s%s never ran", starvedNames[end.Starved.Queue], lineOf("from", &end.Starved.At))
	}
	from := lineOf("from", end.At)
	refilled := ""
	if end.At != nil {
		refilled = " It is refilled" + lineOf("at", end.At) + "."
	}
	switch end.Runaway {
	case trace.RunawayTicks:
		return "the nextTick queue never emptied" + starved + "." + refilled + raise
	case trace.RunawayMicrotasks:
		return "the microtask queue never emptied" + starved + "." + refilled + raise
	case trace.RunawayInterval:
		return "the interval" + from + " keeps the loop alive. Clear it or unref it to let the program end."
	case trace.RunawayImmediates:
		return "the immediate" + from + " keeps being queued again, which keeps the loop alive." + raise
	case trace.RunawayTimers:
		return "the timer" + from + " keeps being set again, which keeps the loop alive." + raise
	case trace.RunawayIO:
		return "the I/O" + from + " keeps starting more, which keeps the loop alive." + raise
	case trace.RunawayLoop:
		return "the loop" + lineOf("at", end.At) + " was still running" + starved + "." +
			" To show heavy work, use a smaller count with --cpu-scale (a thousandth of the count with --cpu-scale 1000 takes the same model time)," +
			" or raise --max-steps."
	default:
		return "the code" + lineOf("at", end.At) + " was still running" + starved + "." +
			" To show heavy work, use a smaller input with --cpu-scale, or raise --max-steps."
	}
}
