package sched

import (
	"reflect"
	"runtime"
	"strings"

	"github.com/dop251/goja"

	"loopscope/engine/model"
	"loopscope/engine/node/internal/realm"
	"loopscope/engine/trace"
)

// goja queues promise jobs without telling anyone. They are noticed by the growth of its
// queue, and since that is first in first out, each gets its label when it runs.
type promises struct {
	// noticed mirrors the front of the realm's job queue.
	noticed fifo[*Task]
	// registering is the reaction that Promise.prototype.then is adding at this moment.
	registering *reaction
	// thenableCode remembers the answers of isThenableJob.
	thenableCode map[uintptr]bool
	// cleanUp is the function that finally is wrapping in handlers of its own, on its way to then.
	cleanUp goja.Value
}

// reaction is one then or await.
type reaction struct {
	api    string
	origin Origin
	// promise and handlers are unset for an await.
	promise  *goja.Promise
	handlers [2]goja.Value
}

// The labels of the jobs that run none of the learner's code, which learners miscount.
const (
	apiThenable    = "resolve-thenable"
	apiPassThrough = "pass-through"
)

func (s *Scheduler) watchPromises() {
	vm := s.realm.VM
	s.promises.thenableCode = map[uintptr]bool{}
	vm.SetAsyncContextTracker((*promiseTracker)(s))
	prototype := vm.Get("Promise").ToObject(vm).Get("prototype").ToObject(vm)
	then, _ := prototype.Get("then").Export().(func(goja.FunctionCall) goja.Value)
	// The tracker is not told which functions a reaction will call, so then notes them on its way.
	noting := realm.NamedFunction(vm, "then", 2, func(call goja.FunctionCall) goja.Value {
		if !s.loop.Recording() {
			return then(call)
		}
		r := &reaction{handlers: [2]goja.Value{call.Argument(0), call.Argument(1)}}
		if cleanUp := s.promises.cleanUp; cleanUp != nil {
			r.handlers, s.promises.cleanUp = [2]goja.Value{cleanUp, cleanUp}, nil
		}
		if object, ok := call.This.(*goja.Object); ok && object.ExportType() == reflect.TypeFor[*goja.Promise]() {
			r.promise, _ = object.Export().(*goja.Promise)
		}
		s.promises.registering = r
		defer func() { s.promises.registering = nil }()
		result := then(call)
		if r.api != "" && r.promise != nil && r.promise.State() != goja.PromiseStatePending && s.noticeJobs() == 1 {
			s.labelJob(s.promises.noticed.items[s.promises.noticed.len()-1], r)
		}
		return result
	})
	_ = prototype.DefineDataProperty("then", noting, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE)

	finally, _ := prototype.Get("finally").Export().(func(goja.FunctionCall) goja.Value)
	noting = realm.NamedFunction(vm, "finally", 1, func(call goja.FunctionCall) goja.Value {
		s.promises.cleanUp = call.Argument(0)
		defer func() { s.promises.cleanUp = nil }()
		return finally(call)
	})
	_ = prototype.DefineDataProperty("finally", noting, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE)
}

type promiseTracker Scheduler

// Grab is called as a reaction is added, before its job can be queued.
func (t *promiseTracker) Grab() any {
	s := (*Scheduler)(t)
	s.noticeJobs()
	r := s.promises.registering
	if s.promises.registering = nil; r == nil {
		r = &reaction{}
	}
	r.origin = s.Origin()
	s.realm.Count(model.EarlySteps)
	if s.loop.Recording() {
		r.api = s.realm.ReactionAPI()
	}
	return r
}

// Resumed is called as a job begins its handler. Jobs with no handler do not call it.
func (t *promiseTracker) Resumed(grabbed any) {
	s := (*Scheduler)(t)
	r, ok := grabbed.(*reaction)
	if !ok || s.current == nil {
		return
	}
	s.Context = r.origin.context
	s.labelJob(s.current, r)
}

func (*promiseTracker) Exited() {}

func (s *Scheduler) labelJob(task *Task, r *reaction) {
	task.origin.At, task.origin.Frame = r.origin.At, r.origin.Frame
	s.recorder.Complete(task.scheduled, func(event *trace.Event) {
		label := Label{API: r.api}
		if r.promise != nil {
			label.Callback = r.handlers[0]
			if r.promise.State() == goja.PromiseStateRejected {
				label.Callback = r.handlers[1]
			}
			if _, callable := goja.AssertFunction(label.Callback); !callable {
				label = Label{API: apiPassThrough, Op: r.api}
			}
		}
		task.function = s.describe(event, label, r.origin)
		if r.api == "await" && r.promise == nil && r.origin.own {
			task.function, event.Name = r.origin.Frame, s.recorder.Frame(r.origin.Frame).Name
		}
		event.Hidden = task.function == 0
	})
}

// noticeJobs records the jobs that goja has queued since the last look, and counts them.
func (s *Scheduler) noticeJobs() (count int) {
	noticed := &s.promises.noticed
	for ; noticed.len() < s.realm.JobCount() && (s.loop.Recording() || s.usesContexts); count++ {
		task := &Task{id: s.loop.Machine.NewTask(), queue: trace.QueueMicrotask}
		if s.current != nil {
			task.origin = s.current.origin
			task.origin.cause = s.current.id
		}
		event := trace.Event{
			Kind: trace.KindSchedule, Task: task.id, Queue: trace.QueueMicrotask,
			API: "promise", Frame: task.origin.Frame, Cause: task.origin.cause,
		}
		if s.promises.isThenableJob(s.realm.PeekJob(noticed.len())) {
			event.API, event.Hidden = apiThenable, true
			s.loop.Record(event)
		} else {
			task.scheduled = s.loop.RecordDraft(event)
		}
		task.origin.context = s.Context
		noticed.add(task)
	}
	return count
}

// isThenableJob tells goja's two kinds of job apart, by the function that made the closure.
func (p *promises) isThenableJob(job func()) bool {
	code := reflect.ValueOf(job).Pointer()
	thenable, known := p.thenableCode[code]
	if !known {
		thenable = strings.Contains(runtime.FuncForPC(code).Name(), "Thenable")
		p.thenableCode[code] = thenable
	}
	return thenable
}

// QueueMicrotask queues a microtask that is not a promise job.
func (s *Scheduler) QueueMicrotask(label Label, callback goja.Value) {
	s.realm.Count(model.EarlySteps)
	task := s.Schedule(trace.QueueMicrotask, label, s.Origin())
	if s.promises.noticed.len() == s.realm.JobCount() {
		s.promises.noticed.add(task)
	}
	s.realm.EnqueueJob(func() {
		s.Context, s.current.origin.At = task.origin.context, task.origin.At
		if thrown := s.Call(callback); thrown != nil {
			s.EndTask(true)
			s.Report(thrown, false)
		}
	})
}

// RunMicrotasks runs microtasks until none is left.
func (s *Scheduler) RunMicrotasks() {
	for s.realm.JobCount() > 0 {
		s.noticeJobs()
		task := &Task{queue: trace.QueueMicrotask}
		if s.promises.noticed.len() > 0 {
			task = s.promises.noticed.items[0]
		}
		s.begin(task)
		if s.promises.noticed.len() > 0 {
			s.promises.noticed.take()
		}
		job := s.realm.TakeJob()
		task.started = s.loop.RecordDraft(trace.Event{Kind: trace.KindStart, Task: task.id})
		task.running = true
		// Only a promise subclass whose resolve function throws can make a job throw.
		exception := s.realm.VM.Try(job)
		s.recorder.Complete(task.scheduled, func(event *trace.Event) { event.API, event.Hidden = apiPassThrough, true })
		s.recorder.Complete(task.started, func(event *trace.Event) { event.Frame = task.function })
		s.EndTask(exception != nil)
		if exception != nil {
			s.Report(s.realm.Origin(exception.Value()), false)
		}
	}
}
