package sched

import (
	"time"

	"loopscope/engine/trace"
)

// clockWatching notices a program that passes time by queueing one tiny callback after
// another: each reads the clock, or is an immediate while a timer waits. At their true cost
// a second of them is more than the step budget. So once half of that is gone, each takes
// a little longer than the one before.
type clockWatching struct {
	readings int
	idleTime time.Duration
	// extra is what the next such callback takes. It starts again when the loop blocks.
	extra time.Duration
}

const (
	tinyTaskSteps = 100
	extraPerRound = 10 * time.Nanosecond
	maxExtra      = 200 * time.Microsecond
)

// paceWatching looks at the task that has just run.
func (s *Scheduler) paceWatching() {
	w, used := &s.watching, s.budget.Used()
	readClock := w.readings != s.realm.ClockReadings
	w.readings = s.realm.ClockReadings
	if used < s.budget.Limit()/2 || used-s.usage.taskBegan > tinyTaskSteps || s.usage.task == nil {
		return
	}
	if !readClock && (s.usage.task.queue != trace.QueueImmediate || s.referencedTimers == 0) {
		return
	}
	if idle := s.loop.IdleTime(); idle != w.idleTime {
		w.idleTime, w.extra = idle, 0
	}
	w.extra = min(w.extra+extraPerRound, maxExtra)
	s.loop.Clock.Advance(w.extra)
}
