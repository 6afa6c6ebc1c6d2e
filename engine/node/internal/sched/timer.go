package sched

import (
	"container/list"
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/realm"
	"loopscope/engine/trace"
)

// Timer is the scheduler's half of a JavaScript Timeout object. Its callback, arguments
// and period are read from the object's _onTimeout, _timerArgs and _repeat when it fires.
type Timer struct {
	object *goja.Object
	label  Label
	origin Origin
	// task is nil unless the timer is waiting.
	task  *Task
	delay float64
	start int64
	unref bool
	// live: it counts towards keeping the loop alive, from its start until it is cleared or has run for the last time.
	live    bool
	cleared bool

	list  *timerList
	entry *list.Element
	// own is the libuv timer that Node 10 gives a timer once it is unref'd.
	own *loop.Timer
}

// timerQueue is one Node version's way of keeping timers.
type timerQueue interface {
	// link puts a timer, whose start is set, at the back of its list.
	link(t *Timer)
	// unlink takes a timer out for good, whether it is waiting or running.
	unlink(t *Timer)
	// refChanged follows a change to a timer's live or unref.
	refChanged(t *Timer)
	lists() []*timerList
}

// timerList holds the waiting timers of one duration, in the order in which they started.
type timerList struct {
	list.List
	delay float64
	// expiry, sequence and index place the list in the shared queue.
	expiry   int64
	sequence int
	index    int
	// handle is the list's own libuv timer, on Node 10.
	handle *loop.Timer
}

func (l *timerList) add(t *Timer) { t.list, t.entry = l, l.PushBack(t) }

func (l *timerList) head() *Timer {
	if l.Len() == 0 {
		return nil
	}
	t, _ := l.Front().Value.(*Timer)
	return t
}

func (t *Timer) leaveList() {
	if t.list != nil {
		t.list.Remove(t.entry)
		t.list, t.entry = nil, nil
	}
}

// Neighbours gives the objects of the timers after and before a waiting one in its list, with null at either end.
func (t *Timer) Neighbours() (objects []any) {
	if t.list == nil {
		return nil
	}
	for _, entry := range []*list.Element{t.entry.Next(), t.entry.Prev()} {
		if entry == nil {
			objects = append(objects, nil)
		} else if neighbour, ok := entry.Value.(*Timer); ok {
			objects = append(objects, neighbour.object)
		}
	}
	return objects
}

// due is the loop time at which the timer may run.
func (t *Timer) due() int64 { return t.start + int64(t.delay) }

func milliseconds(ms int64) time.Duration { return time.Duration(ms) * time.Millisecond }

// SetTimer starts a timer. delay is in milliseconds, from 1 to 2^31-1.
func (s *Scheduler) SetTimer(object *goja.Object, label Label, delay float64, ref bool) *Timer {
	s.loop.Clock.Spend(model.SetTimer)
	t := &Timer{object: object, label: label, origin: s.Origin(), delay: delay, unref: !ref}
	s.startTimer(t, s.timerStart(t))
	return t
}

// RefreshTimer starts a timer again from now. It revives one that has fired, but not one that was cleared.
func (s *Scheduler) RefreshTimer(t *Timer) {
	if t.cleared {
		return
	}
	if t.live {
		t.origin = s.Origin().Within(t.origin)
	} else {
		t.origin = s.Origin()
	}
	s.startTimer(t, s.timerStart(t))
}

func (s *Scheduler) startTimer(t *Timer, start int64) {
	s.realm.Count(model.EarlySteps)
	if t.task != nil {
		s.Cancel(t.task)
	}
	t.leaveList()
	t.start = start
	_ = t.object.Set("_idleStart", start)
	repeats := t.object.Get("_repeat").ToBoolean()
	t.task = s.schedule(trace.Event{
		Queue: trace.QueueTimer, Delay: milliseconds(int64(t.delay)), Due: milliseconds(t.due()), Repeat: repeats, Unref: t.unref,
	}, t.label, t.origin)
	t.task.Due, t.task.repeats = milliseconds(t.due()), repeats
	s.setLive(t, true)
	s.timers.link(t)
}

func (s *Scheduler) setLive(t *Timer, live bool) {
	if t.live == live {
		return
	}
	t.live = live
	_ = t.object.Set("_destroyed", !live)
	if !t.unref {
		s.countTimerRef(t, live)
	}
}

func (s *Scheduler) countTimerRef(t *Timer, more bool) {
	if more {
		s.referencedTimers++
	} else {
		s.referencedTimers--
	}
	s.timers.refChanged(t)
}

// ClearTimer stops a timer for good.
func (s *Scheduler) ClearTimer(t *Timer) {
	if t.task != nil {
		s.Cancel(t.task)
	}
	t.task, t.cleared = nil, true
	if t.live {
		s.timers.unlink(t)
		s.setLive(t, false)
	}
}

// RefTimer is ref or unref.
func (s *Scheduler) RefTimer(t *Timer, ref bool) {
	if t.unref != ref {
		return
	}
	t.unref = !ref
	if t.live {
		s.countTimerRef(t, ref)
	}
	if t.task != nil {
		s.Record(trace.Event{Kind: trace.KindRef, Task: t.task.id, Unref: !ref})
	}
}

// fireTimer runs a due timer, and returns what it threw and, if it is to repeat, its period.
func (s *Scheduler) fireTimer(t *Timer) (period float64, thrown *realm.Thrown) {
	task := t.task
	t.task = nil
	t.leaveList()
	if task == nil {
		return 0, nil
	}
	if !t.object.Get("_onTimeout").ToBoolean() {
		s.Cancel(task)
		return 0, nil
	}
	thrown = s.Run(task, func() *realm.Thrown { return s.callMethod(t.object, "_onTimeout", "_timerArgs") })
	t.origin.cause = task.id
	if repeat := t.object.Get("_repeat"); repeat.ToBoolean() && !t.cleared && t.object.Get("_idleTimeout").ToFloat() != -1 {
		period = max(repeat.ToFloat(), 1)
	}
	return period, thrown
}

// timerStart reads the clock for a timer that is starting. A stall just before that can
// put it behind a timer that would otherwise come with or after it.
func (s *Scheduler) timerStart(t *Timer) int64 {
	for s.loop.Racing() && (s.stallBehindTimer(t) || s.stallBehindUnborn(t)) {
		continue
	}
	return s.loop.Now()
}

func (s *Scheduler) stallBehindTimer(t *Timer) bool {
	now := s.loop.Now()
	due := now + int64(t.delay)
	rival := s.firstTimerDueFrom(due)
	return rival != nil && rival != t &&
		s.loop.Stall(model.Race{Kind: model.RaceTimerStart, Rival: rival.task.id}, milliseconds(now+max(rival.due()-due, 1)))
}

// stallBehindUnborn offers one millisecond more. While other things are counting down, that
// also moves the timer back against the timers which their callbacks will set.
func (s *Scheduler) stallBehindUnborn(t *Timer) bool {
	now := s.loop.Now()
	race := model.Race{Kind: model.RaceTimerStart, Unborn: true}
	if ahead := s.firstTimerDueFrom(now + 1); ahead != nil && ahead != t {
		race.Rival = ahead.task.id
	} else if !s.loop.Machine.OthersBusy() {
		return false
	}
	return s.loop.Stall(race, milliseconds(now+1))
}

// passTime reads the clock for a pass over the timers. A stall just before that brings more of them into the pass.
func (s *Scheduler) passTime() int64 {
	for s.loop.Racing() {
		next := s.firstTimerDueFrom(s.loop.Now() + 1)
		if next == nil || !s.loop.Stall(model.Race{Kind: model.RaceTimerDue, Task: next.task.id}, milliseconds(next.due())) {
			break
		}
	}
	return s.loop.Now()
}

// firstTimerDueFrom finds the waiting timer that is due first, at or after a loop time.
func (s *Scheduler) firstTimerDueFrom(from int64) (first *Timer) {
	for _, l := range s.timers.lists() {
		for entry := l.Front(); entry != nil; entry = entry.Next() {
			if t, _ := entry.Value.(*Timer); t.due() >= from {
				if first == nil || t.due() < first.due() || (t.due() == first.due() && t.task.id < first.task.id) {
					first = t
				}
				break
			}
		}
	}
	return first
}

// Resources counts the ref'd timers and immediates that are waiting.
func (s *Scheduler) Resources() (timers, immediates int) {
	return s.referencedTimers, s.immediates.referenced
}
