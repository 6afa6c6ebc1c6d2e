package loop_test

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"loopscope/engine/loop"
	"loopscope/engine/trace"
)

func TestJobsQueueForThreads(t *testing.T) {
	for size, want := range map[int]string{
		1: "long@30ms short@40ms last@50ms",
		2: "short@10ms last@20ms long@30ms",
		4: "short@10ms last@10ms long@30ms",
	} {
		r := newRig(t, timersLast, poolOf(size))
		r.job(30*ms, false, r.noteTime("long"))
		r.job(10*ms, false, r.noteTime("short"))
		r.job(10*ms, false, r.noteTime("last"))
		r.expect(want)
	}
}

func TestPoolSizeIsBounded(t *testing.T) {
	for asked, want := range map[int]int{-1: 1, 0: 1, 1024: 1024, 5000: 1024} {
		r := newRig(t, timersLast, poolOf(asked))
		for range 1025 {
			r.job(ms, false, func() {})
		}
		r.expect("")
		highest := 0
		for _, event := range r.events(trace.KindJobStart) {
			highest = max(highest, event.Lane)
		}
		if highest != want {
			t.Errorf("a pool of %d used %d threads, want %d", asked, highest, want)
		}
	}
}

func TestSlowJobsTakeHalfTheThreads(t *testing.T) {
	r := newRig(t, timersLast)
	for i := range 5 {
		r.job(100*ms, true, r.noteTime(fmt.Sprint("lookup", i)))
	}
	r.job(ms, false, r.noteTime("stat"))
	r.expect("stat@1ms lookup0@100ms lookup1@100ms lookup2@200ms lookup3@200ms lookup4@300ms")
}

func TestEachTripNeedsAnIteration(t *testing.T) {
	r := newRig(t, timersLast)
	r.job(0, false, func() {
		r.note("first")()
		r.job(0, false, r.note("second"))
		r.Clock.Advance(ms)
	})
	r.expect("first@1:poll second@2:poll")
}

func TestWorkTakesEffectInTheOrderInWhichItEnds(t *testing.T) {
	r := newRig(t, timersLast)
	for name, duration := range map[string]time.Duration{"slow": 9 * ms, "quick": ms, "middle": 5 * ms} {
		r.QueueWork(&loop.Work{Duration: duration, Run: func() { r.log = append(r.log, name) }, Done: func(time.Duration) {}})
	}
	r.expect("quick middle slow")
}

func TestThreadsOverlapInModelTime(t *testing.T) {
	r := newRig(t, timersLast)
	var finished *loop.Async
	finished = r.NewAsync(loop.Label{}, true, func() { r.noteTime("finished")(); finished.Close(nil) })
	r.Spawn(5*ms, func(worker *loop.Loop) {
		worker.Clock.Compute(100 * ms)
		finished.Send(worker)
	})
	r.after(50, r.noteTime("timer"))
	r.expect("timer@50ms finished@105ms")
}

func TestTerminateInterruptsAComputation(t *testing.T) {
	r := newRig(t, timersLast)
	worker := r.Spawn(0, func(worker *loop.Loop) {
		worker.OnKill = func() {
			r.log = append(r.log, fmt.Sprintf("killed@%dms", worker.Clock.Now().Milliseconds()))
			runtime.Goexit()
		}
		worker.Clock.Compute(time.Hour)
		worker.Sync()
		r.log = append(r.log, "survived")
	})
	r.after(20, func() { worker.Terminate(r.Loop) })
	r.after(30, r.noteTime("timer"))
	r.expect("killed@20ms timer@30ms")
}
