package loop

import (
	"container/heap"
	"time"

	"loopscope/engine/trace"
)

// Timer is a libuv timer. Node keeps its own lists of JavaScript timers on top of one.
type Timer struct {
	Handle
	// Task, if set, names the trace's task that the timer is armed for.
	Task func() int
	// Hollow, if set, reports that the timer is still armed with nothing left to run.
	Hollow func() bool

	fire   func()
	due    int64
	repeat int64
	order  int
	// index is the place in the heap, or one of the two values below.
	index int
}

const (
	notQueued = -1
	takenOut  = -2
)

// NewTimer returns a stopped timer.
func (l *Loop) NewTimer(label Label, fire func()) *Timer {
	t := &Timer{fire: fire, index: notQueued}
	t.init(l, label)
	return t
}

// Start arms the timer for timeout milliseconds after the loop's time, and then every repeat, if that is not 0.
func (t *Timer) Start(timeout, repeat int64) {
	t.disarm()
	timers := &t.loop.timers
	timers.started++
	t.due, t.repeat, t.order = t.loop.time+timeout, repeat, timers.started
	heap.Push(timers, t)
	t.setActive(true)
	t.show(trace.StateActive)
}

// Stop disarms the timer.
func (t *Timer) Stop() {
	t.disarm()
	t.show(trace.StateIdle)
}

// Close stops the timer for good.
func (t *Timer) Close() {
	t.disarm()
	t.close(nil)
}

func (t *Timer) disarm() {
	if t.index >= 0 {
		heap.Remove(&t.loop.timers, t.index)
	}
	t.index = notQueued
	t.setActive(false)
}

func (t *Timer) dueAt() time.Duration { return time.Duration(t.due) * time.Millisecond }

func (t *Timer) task() int {
	if t.Task == nil {
		return 0
	}
	return t.Task()
}

func (t *Timer) expire() {
	t.disarm()
	if t.repeat > 0 {
		t.Start(t.repeat, t.repeat)
	}
	t.fire()
}

func (l *Loop) runTimers() {
	l.raceTimers()
	l.Now()
	l.Enter(trace.PhaseTimers)
	if !l.rules.TimersFixedOnEntry {
		for l.timerIsDue() {
			l.timers.items[0].expire()
		}
		return
	}
	var due []*Timer
	for l.timerIsDue() {
		t := l.timers.items[0]
		t.disarm()
		t.index = takenOut
		due = append(due, t)
	}
	for _, t := range due {
		// An earlier callback may have stopped or restarted it.
		if t.index == takenOut {
			t.expire()
		}
	}
}

func (l *Loop) timerIsDue() bool { return len(l.timers.items) > 0 && l.timers.items[0].due <= l.time }

// timerHeap orders timers by due time, then by when they were started.
type timerHeap struct {
	items   []*Timer
	started int
}

func (h *timerHeap) Len() int { return len(h.items) }

func (h *timerHeap) Less(i, j int) bool {
	a, b := h.items[i], h.items[j]
	return a.due < b.due || (a.due == b.due && a.order < b.order)
}

func (h *timerHeap) Swap(i, j int) {
	h.items[i], h.items[j] = h.items[j], h.items[i]
	h.items[i].index, h.items[j].index = i, j
}

func (h *timerHeap) Push(item any) {
	t := item.(*Timer)
	t.index = len(h.items)
	h.items = append(h.items, t)
}

func (h *timerHeap) Pop() any {
	last := len(h.items) - 1
	h.items[last] = nil
	h.items = h.items[:last]
	return nil
}
