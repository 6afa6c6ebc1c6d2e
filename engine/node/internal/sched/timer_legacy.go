package sched

import (
	"maps"
	"math"
	"slices"

	"loopscope/engine/loop"
)

// legacyTimers is Node 10's way: each list has a libuv timer and one drain, and a timer
// that is unref'd leaves its list for a libuv timer of its own.
type legacyTimers struct {
	s       *Scheduler
	byDelay map[float64]*timerList
}

func newLegacyTimers(s *Scheduler) *legacyTimers {
	return &legacyTimers{s: s, byDelay: map[float64]*timerList{}}
}

func (q *legacyTimers) lists() []*timerList { return slices.Collect(maps.Values(q.byDelay)) }

func (q *legacyTimers) link(t *Timer) {
	if t.unref || t.own != nil {
		q.armAlone(t)
		return
	}
	l := q.byDelay[t.delay]
	if l == nil {
		l = &timerList{delay: t.delay}
		l.handle = q.s.loop.NewTimer(loop.Label{}, func() { q.expire(l) })
		l.handle.Task = func() int { return l.head().taskID() }
		l.handle.Start(int64(t.delay), 0)
		q.byDelay[t.delay] = l
	}
	l.add(t)
}

func (q *legacyTimers) unlink(t *Timer) {
	if t.own != nil {
		t.own.Close()
		return
	}
	t.leaveList()
	if l := q.byDelay[t.delay]; l != nil && l.Len() == 0 {
		q.drop(l)
	}
}

func (q *legacyTimers) drop(l *timerList) {
	if q.byDelay[l.delay] == l {
		delete(q.byDelay, l.delay)
	}
	l.handle.Close()
}

func (q *legacyTimers) refChanged(t *Timer) {
	switch {
	case t.own != nil:
		t.own.SetRef(!t.unref)
	case t.unref && t.list != nil:
		l := t.list
		// The libuv timer of a list that this empties is taken over, so no closing handle keeps the loop alive.
		if t.leaveList(); l.Len() == 0 && q.byDelay[l.delay] == l {
			delete(q.byDelay, l.delay)
			l.handle.Stop()
		}
		q.s.loop.Now()
		q.armAlone(t)
	}
}

func (q *legacyTimers) armAlone(t *Timer) {
	if t.own == nil || t.own.Closed() {
		t.own = q.s.loop.NewTimer(loop.Label{}, func() {
			if q.fire(t) {
				q.s.Drain()
			}
		})
		t.own.Task = t.taskID
		t.own.SetRef(!t.unref)
	}
	t.own.Start(max(t.due()-q.s.loop.Time(), 0), 0)
}

func (q *legacyTimers) expire(l *timerList) {
	now := q.s.passTime()
	for l.Len() > 0 && float64(now-l.head().start) >= l.delay {
		if !q.fire(l.head()) {
			now = q.s.loop.Now()
		}
	}
	if l.Len() == 0 {
		q.drop(l)
	} else {
		remaining := l.delay - float64(q.s.loop.Now()-l.head().start)
		l.handle.Start(int64(math.Max(remaining, 1)), 0)
	}
	// A tick that throws makes Node enter the list again.
	for !q.s.Drain() {
		continue
	}
}

// fire runs one timer, and reports false if it threw. An interval that throws is not restarted.
func (q *legacyTimers) fire(t *Timer) bool {
	s := q.s
	start := s.loop.Now()
	period, thrown := s.fireTimer(t)
	switch {
	case period > 0 && thrown == nil:
		t.delay = period
		if now := s.loop.Now(); t.own != nil {
			start = now
		} else if float64(now-start) >= period {
			// One that overran its period is next due in a millisecond.
			start = now - int64(period) + 1
		}
		s.startTimer(t, start)
	case t.task == nil:
		if s.setLive(t, false); t.own != nil {
			t.own.Close()
		}
	}
	if thrown != nil {
		s.Report(thrown, false)
	}
	return thrown == nil
}

func (t *Timer) taskID() int {
	if t == nil || t.task == nil {
		return 0
	}
	return t.task.id
}
