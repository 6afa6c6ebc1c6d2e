package realm

import (
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/model"
)

// A loop that only waits for the clock moves it in strides. The stride is taken by the
// next reading, not by the turn, so a loop that leaves without reading again never overshoots.

// wait starts a turn of such a loop.
func (r *Realm) wait(call goja.FunctionCall) goja.Value {
	loop := &r.steps.loops[len(r.steps.loops)-1]
	loop.waits, loop.stride, loop.next = true, loop.next, 0
	if loop.stride != 0 && r.config.Clock.IsWall() {
		// Real time ends this wait, however many turns that takes.
		if r.steps.untilPulse--; r.steps.untilPulse <= 0 {
			r.Charge(0)
		}
		return nil
	}
	return r.turn(call)
}

// waitingLoop is the innermost running loop that waits for the clock, or nil.
func (r *Realm) waitingLoop() *runningLoop {
	for i := len(r.steps.loops) - 1; i >= 0; i-- {
		if r.steps.loops[i].waits {
			return &r.steps.loops[i]
		}
	}
	return nil
}

// read is one reading by the program. next says when a later one is worth making.
func (r *Realm) read(next func(began, now time.Duration) time.Duration) {
	clock := r.config.Clock
	r.ClockReadings++
	loop := r.waitingLoop()
	if loop == nil {
		clock.Advance(model.ClockRead)
		return
	}
	stride := loop.stride - clock.Now()
	loop.stride = 0
	// A wait lasts as long on any machine.
	stride = max(stride, model.ClockRead)
	clock.Advance(stride)
	r.steps.unreported += stride
	if due := next(loop.began, clock.Now()); loop.next == 0 || due < loop.next {
		loop.next = due
	}
	if stride > model.ClockRead && !clock.IsWall() {
		r.config.Observer.Pulse()
	}
}

// ReadClock is a reading of the time by the program, as in performance.now. It costs
// time, and lets a loop that only waits for the clock skip ahead.
func (r *Realm) ReadClock() time.Duration {
	r.read(nextRoundWait)
	return r.config.Clock.Now()
}

func (r *Realm) readDate() time.Time {
	r.read(nextMillisecond)
	return r.config.Clock.Date()
}

func nextMillisecond(_, now time.Duration) time.Duration {
	return now.Truncate(time.Millisecond) + time.Millisecond
}

// nextRoundWait lands on the round lengths that people wait for, counted from the loop's start.
func nextRoundWait(began, now time.Duration) time.Duration {
	waited, stride := now-began, time.Millisecond
	switch {
	case waited < time.Millisecond:
		stride = 10 * time.Microsecond
	case waited < 100*time.Millisecond:
		stride = 100 * time.Microsecond
	}
	return began + waited.Truncate(stride) + stride
}
