package sched

import (
	"container/heap"
	"math"
	"slices"

	"loopscope/engine/loop"
)

// sharedTimers is the way of Node 11 and later: a priority queue of lists, on one libuv timer.
type sharedTimers struct {
	s       *Scheduler
	handle  *loop.Timer
	byDelay map[int64]*timerList
	queue   listQueue
	// armed is the expiry that the libuv timer is set for.
	armed     int64
	sequences int
}

const notArmed = math.MaxInt64

func newSharedTimers(s *Scheduler) *sharedTimers {
	q := &sharedTimers{s: s, byDelay: map[int64]*timerList{}, armed: notArmed}
	q.handle = s.loop.NewTimer(loop.Label{}, q.expire)
	q.handle.SetRef(false)
	q.handle.Task = func() int {
		if len(q.queue) > 0 && q.queue[0].Len() > 0 && q.queue[0].expiry <= q.armed {
			return q.queue[0].head().task.id
		}
		return 0
	}
	q.handle.Hollow = func() bool {
		return s.immediates.waiting == 0 && !slices.ContainsFunc(q.queue, func(l *timerList) bool { return l.Len() > 0 })
	}
	return q
}

func (q *sharedTimers) lists() []*timerList { return q.queue }

func (q *sharedTimers) refChanged(*Timer) { q.handle.SetRef(q.s.referencedTimers > 0) }

func (q *sharedTimers) link(t *Timer) {
	delay := int64(t.delay)
	l := q.byDelay[delay]
	if l == nil {
		q.sequences++
		l = &timerList{delay: float64(delay), expiry: t.due(), sequence: q.sequences}
		q.byDelay[delay] = l
		heap.Push(&q.queue, l)
		if l.expiry < q.armed {
			q.armed = l.expiry
			q.handle.Start(delay, 0)
		}
	}
	l.add(t)
}

// unlink drops a list that a ref'd timer leaves empty. The libuv timer stays armed.
func (q *sharedTimers) unlink(t *Timer) {
	t.leaveList()
	if l := q.byDelay[int64(t.delay)]; l != nil && l.Len() == 0 && !t.unref {
		q.drop(l)
	}
}

func (q *sharedTimers) drop(l *timerList) {
	if delay := int64(l.delay); q.byDelay[delay] == l {
		delete(q.byDelay, delay)
		heap.Remove(&q.queue, l.index)
	}
}

func (q *sharedTimers) expire() {
	now := q.s.passTime()
	// After an exception the pass starts over, with the same reading of the clock.
	for !q.pass(now) {
		continue
	}
	if len(q.queue) > 0 {
		q.armed = q.queue[0].expiry
		q.handle.Start(max(1, q.armed-q.s.loop.Time()), 0)
	}
	q.s.Drain()
}

func (q *sharedTimers) pass(now int64) (finished bool) {
	q.armed = notArmed
	for first := true; len(q.queue) > 0 && q.queue[0].expiry <= now; first = false {
		l := q.queue[0]
		if (!first && !q.s.Drain()) || !q.runList(l, now) {
			return false
		}
	}
	return true
}

func (q *sharedTimers) runList(l *timerList, now int64) (finished bool) {
	s := q.s
	for first := true; l.Len() > 0; first = false {
		t := l.head()
		if t.due() > now {
			q.sequences++
			l.expiry, l.sequence = max(t.due(), now+1), q.sequences
			heap.Fix(&q.queue, l.index)
			return true
		}
		if !first && !s.Drain() {
			return false
		}
		// An interval counts from the moment before its callback.
		var start int64
		if t.task != nil && t.task.repeats {
			start = s.timerStart(t)
		}
		period, thrown := s.fireTimer(t)
		if period > 0 {
			if t.delay = period; start == 0 {
				start = s.loop.Now()
			}
			s.startTimer(t, start)
		} else if t.task == nil {
			s.setLive(t, false)
		}
		if thrown != nil {
			s.Report(thrown, false)
			return false
		}
	}
	q.drop(l)
	return true
}

// listQueue orders lists by expiry, then by when that was set.
type listQueue []*timerList

func (q listQueue) Len() int { return len(q) }

func (q listQueue) Less(i, j int) bool {
	return q[i].expiry < q[j].expiry || (q[i].expiry == q[j].expiry && q[i].sequence < q[j].sequence)
}

func (q listQueue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].index, q[j].index = i, j
}

func (q *listQueue) Push(item any) {
	l, _ := item.(*timerList)
	l.index = len(*q)
	*q = append(*q, l)
}

func (q *listQueue) Pop() any {
	last := len(*q) - 1
	(*q)[last] = nil
	*q = (*q)[:last]
	return nil
}
