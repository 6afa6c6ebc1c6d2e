package sched

import (
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/realm"
	"loopscope/engine/trace"
)

// callsPerTask is how many of a task's calls the trace shows.
const callsPerTask = 40

// Label is what the trace says of a task. See [trace.KindSchedule].
type Label struct {
	API, Op string
	// Callback, if set, names the task and places its start. Name overrides its name.
	Callback goja.Value
	Name     string
	Hidden   bool
	Handle   int
}

// Origin is where work was asked for: by which task, at which line, in which context.
type Origin struct {
	// At is the learner's line, or that of the task that led here. It may be nil.
	At *trace.Place
	// Frame is the same place as a stack of the trace.
	Frame int
	// own: the learner's code was running, so At is not inherited.
	own     bool
	cause   int
	context goja.Value
}

// Task is one callback, from when it is scheduled until it has run.
type Task struct {
	// Due, if set before the task runs, is when it was ready to. The trace then says what made it late.
	Due time.Duration

	id       int
	queue    trace.Queue
	origin   Origin
	function int
	repeats  bool
	calls    int
	began    time.Duration
	// running is set once its start is in the trace. A Worker can be terminated just before that.
	running bool
	// scheduled and started are the events of a promise job, whose label is known only once it runs.
	scheduled, started trace.Draft
}

// Origin captures the present moment, for work that is scheduled now or later.
func (s *Scheduler) Origin() Origin {
	origin := Origin{At: s.realm.Here(), context: s.Context}
	if origin.own = origin.At != nil; origin.own && s.loop.Recording() {
		origin.Frame = s.realm.Site()
	}
	if s.current != nil {
		origin.cause = s.current.id
		if origin.At == nil {
			origin.At, origin.Frame = s.current.origin.At, s.current.origin.Frame
		}
	}
	return origin
}

// Cause is the task that was running.
func (o Origin) Cause() int { return o.cause }

// Within is this origin, as seen by a receiver that has a context of its own, perhaps on another thread.
func (o Origin) Within(receiver Origin) Origin {
	if o.At == nil {
		o.At, o.Frame = receiver.At, receiver.Frame
	}
	o.context = receiver.context
	return o
}

// HandleLabel describes a handle that the running code is making.
func (s *Scheduler) HandleLabel(kind, name string) loop.Label {
	origin := s.Origin()
	return loop.Label{Type: kind, Name: name, Frame: origin.Frame, At: origin.At}
}

// Schedule records that a task now waits in a queue. The caller keeps it until its turn.
func (s *Scheduler) Schedule(queue trace.Queue, label Label, origin Origin) *Task {
	return s.schedule(trace.Event{Queue: queue}, label, origin)
}

func (s *Scheduler) schedule(event trace.Event, label Label, origin Origin) *Task {
	s.noticeJobs()
	task := &Task{id: s.loop.Machine.NewTask(), queue: event.Queue, origin: origin}
	event.Kind, event.Task, event.Cause = trace.KindSchedule, task.id, origin.cause
	if s.loop.Recording() {
		task.function = s.describe(&event, label, origin)
	}
	s.loop.Record(event)
	return task
}

// describe fills in a schedule event, and returns the frame of the task's function.
func (s *Scheduler) describe(event *trace.Event, label Label, origin Origin) int {
	event.API, event.Op, event.Name, event.Hidden = label.API, label.Op, label.Name, label.Hidden
	event.Handle, event.Frame = label.Handle, origin.Frame
	if label.Callback == nil {
		return 0
	}
	function := s.realm.Describe(label.Callback)
	if event.Name == "" {
		event.Name = function.Name
	}
	return function.Frame
}

// Cancel records that a waiting task will not run.
func (s *Scheduler) Cancel(task *Task) {
	s.Record(trace.Event{Kind: trace.KindCancel, Task: task.id, Frame: s.site()})
}

// Record adds an event to the trace, after any promise jobs that were queued before it.
func (s *Scheduler) Record(event trace.Event) {
	s.noticeJobs()
	s.loop.Record(event)
}

// RecordHere is Record for something that the running task does, at the line that does it.
func (s *Scheduler) RecordHere(event trace.Event) {
	if s.current != nil {
		event.Task = s.current.id
	}
	event.Frame = s.site()
	s.Record(event)
}

func (s *Scheduler) site() int {
	if !s.loop.Recording() {
		return 0
	}
	return s.realm.Site()
}

// Run runs a task and nothing else: no drain follows, and the caller reports what it threw.
func (s *Scheduler) Run(task *Task, body Body) *realm.Thrown {
	s.begin(task)
	s.Record(trace.Event{Kind: trace.KindStart, Task: task.id, Frame: task.function, Due: task.Due, Blocker: s.blockerSince(task.Due)})
	task.running = true
	thrown := body()
	s.EndTask(thrown != nil)
	return thrown
}

func (s *Scheduler) begin(task *Task) {
	// Charged first, so that a stop for the budget never leaves a task half begun.
	s.paceWatching()
	s.usage.beginTask(task, s.budget.Used())
	if task.queue == trace.QueueMicrotask || task.queue == trace.QueueTimer || task.queue == trace.QueueImmediate {
		s.realm.Charge(model.CallbackSteps - model.EarlySteps)
	} else {
		s.realm.Charge(model.CallbackSteps)
	}
	switch task.queue {
	case trace.QueueTick:
		s.loop.Clock.Spend(model.Tick)
	case trace.QueueMicrotask:
		s.loop.Clock.Spend(model.Microtask)
	default:
		s.loop.Clock.Spend(model.Callback)
	}
	s.current, task.began = task, s.loop.Clock.Now()
	if s.Context = task.origin.context; s.Context == nil {
		s.Context = goja.Undefined()
	}
	s.realm.WatchCalls = s.loop.Recording()
}

// EndTask records the end of the running task, if there is one. It is for exits from within a task.
func (s *Scheduler) EndTask(threw bool) {
	task := s.current
	if task == nil || !task.running {
		return
	}
	s.Record(trace.Event{Kind: trace.KindEnd, Task: task.id, Threw: threw})
	if now := s.loop.Clock.Now(); now-task.began >= noticeableHold {
		s.holds = append(s.holds[max(len(s.holds)-maxHolds, 0):], hold{task.id, task.began, now})
	}
	s.current, s.realm.WatchCalls = nil, false
}

// Called records that the running task entered a function of the learner's.
func (s *Scheduler) Called() {
	task := s.current
	if task == nil {
		return
	}
	task.calls++
	s.realm.WatchCalls = task.calls < callsPerTask
	// The first call is usually the callback itself, which its start has shown.
	if task.calls > 1 || (task.queue != trace.QueueMain && s.site() != task.function) {
		s.RecordHere(trace.Event{Kind: trace.KindCall})
	}
}

// hold is a task that kept the thread long enough to make others late.
type hold struct {
	task       int
	began, end time.Duration
}

const (
	noticeableHold = 500 * time.Microsecond
	maxHolds       = 64
)

func (s *Scheduler) blockerSince(due time.Duration) (task int) {
	longest := noticeableHold
	for i := len(s.holds) - 1; due > 0 && i >= 0 && s.holds[i].end > due; i-- {
		if held := s.holds[i].end - max(s.holds[i].began, due); held >= longest {
			task, longest = s.holds[i].task, held
		}
	}
	return task
}

// Jobs is the number of this thread's pool jobs whose callbacks have not returned.
func (s *Scheduler) Jobs() int { return len(s.jobs) }

// QueueWork makes one trip through the thread pool. Leave work's Task and Done unset:
// done runs as a task in the poll phase, with the caller's context, and a drain follows.
func (s *Scheduler) QueueWork(label Label, work loop.Work, done Body) {
	s.realm.Count(model.PoolTripSteps)
	s.loop.Clock.Spend(model.SubmitJob)
	task := s.Schedule(trace.QueuePool, label, s.Origin())
	s.jobs[task] = struct{}{}
	work.Task = task.id
	work.Done = func(ended time.Duration) {
		task.Due = ended
		s.Enter(task, func() *realm.Thrown {
			defer delete(s.jobs, task)
			return done()
		})
	}
	s.loop.QueueWork(&work)
}
