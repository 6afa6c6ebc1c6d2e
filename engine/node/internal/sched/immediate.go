package sched

import (
	"slices"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/realm"
	"loopscope/engine/trace"
)

// Immediate is the scheduler's half of a JavaScript Immediate object.
type Immediate struct {
	// object is nil for the empty immediate that follows an uncaught exception.
	object *goja.Object
	task   *Task
	unref  bool
	done   bool
}

type immediates struct {
	queue []*Immediate
	// batch is what is left of the generation being run.
	batch      fifo[*Immediate]
	waiting    int
	referenced int
	idler      *loop.Idler
}

// SetImmediate queues an object whose _onImmediate is called with its _argv.
func (s *Scheduler) SetImmediate(object *goja.Object, label Label) *Immediate {
	immediate := &Immediate{object: object}
	s.addImmediate(immediate, label)
	return immediate
}

func (s *Scheduler) addImmediate(immediate *Immediate, label Label) {
	s.realm.Count(model.EarlySteps)
	immediate.task = s.Schedule(trace.QueueImmediate, label, s.Origin())
	s.immediates.queue = append(s.immediates.queue, immediate)
	s.immediates.waiting++
	s.immediates.countRef(1)
}

func (q *immediates) countRef(change int) {
	q.referenced += change
	q.idler.SetStarted(q.referenced > 0)
}

func (q *immediates) retire(immediate *Immediate) {
	immediate.done = true
	q.waiting--
	if !immediate.unref {
		q.countRef(-1)
	}
}

// ClearImmediate keeps an immediate from running, if it has not begun.
func (s *Scheduler) ClearImmediate(immediate *Immediate) {
	if !immediate.done {
		s.immediates.retire(immediate)
		s.Cancel(immediate.task)
	}
}

// RefImmediate is ref or unref.
func (s *Scheduler) RefImmediate(immediate *Immediate, ref bool) {
	if immediate.done || immediate.unref != ref {
		return
	}
	if immediate.unref = !ref; ref {
		s.immediates.countRef(1)
	} else {
		s.immediates.countRef(-1)
	}
	s.Record(trace.Event{Kind: trace.KindRef, Task: immediate.task.id, Unref: !ref})
}

func (s *Scheduler) runCheck() {
	if s.rules.DrainsPerCallback {
		s.Drain()
	}
	if s.immediates.waiting == 0 {
		s.immediates.queue = nil
		return
	}
	// After an exception Node starts over: with the rest of the batch or, if none is left, with the next one.
	// Node 10 does so only once an exception has left part of a batch.
	for resumes := s.rules.DrainsPerCallback; !s.runImmediates(); {
		if resumes = resumes || s.immediates.batch.len() > 0; !resumes {
			return
		}
	}
	s.Drain()
}

func (s *Scheduler) runImmediates() (finished bool) {
	q := &s.immediates
	if q.batch.len() == 0 {
		q.batch.items, q.queue = slices.DeleteFunc(q.queue, func(i *Immediate) bool { return i.done }), nil
	}
	for first := true; q.batch.len() > 0; first = false {
		if !first && s.rules.DrainsPerCallback && !s.Drain() {
			return false
		}
		immediate := q.batch.take()
		if immediate.done {
			continue
		}
		q.retire(immediate)
		if !s.RunOrReport(immediate.task, func() *realm.Thrown { return s.callImmediate(immediate.object) }) {
			return false
		}
	}
	return true
}

func (s *Scheduler) callImmediate(object *goja.Object) *realm.Thrown {
	if object == nil {
		return nil
	}
	_ = object.Set("_destroyed", true)
	thrown := s.callMethod(object, "_onImmediate", "_argv")
	_ = object.Set("_onImmediate", goja.Null())
	return thrown
}

// callMethod calls a timer's or an immediate's callback. Both are read now, as Node reads
// them, because programs do replace them.
func (s *Scheduler) callMethod(object *goja.Object, method, arguments string) *realm.Thrown {
	callback := object.Get(method)
	if _, callable := goja.AssertFunction(callback); !callable {
		return nil
	}
	var args []goja.Value
	if list, ok := object.Get(arguments).(*goja.Object); ok {
		_ = s.realm.VM.ExportTo(list, &args)
	}
	_, thrown := s.realm.Call(callback, object, args...)
	return thrown
}
