// Package sched is Node's scheduling on top of one loop: ticks, microtasks, rejections,
// timer lists and immediates. Every piece of JavaScript runs as one of its tasks, and it
// records each task in the trace.
package sched

import (
	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/realm"
	"loopscope/engine/trace"
)

// Process is the part of Node's process object that scheduling calls on. Its methods are called between tasks.
type Process interface {
	// Uncaught returns only if a listener dealt with the exception.
	Uncaught(thrown *realm.Thrown, fromPromise bool)
	// UnhandledRejection and RejectionHandled return what a listener threw.
	UnhandledRejection(*Rejection) *realm.Thrown
	RejectionHandled(*Rejection) *realm.Thrown
}

// Scheduler runs one thread's JavaScript in Node's order.
type Scheduler struct {
	// Context follows each task from where it was scheduled. AsyncLocalStorage keeps its stores in it.
	Context goja.Value
	// Exiting makes nextTick do nothing, as it does once the exit event has begun.
	Exiting bool

	realm    *realm.Realm
	loop     *loop.Loop
	recorder *trace.Recorder
	budget   *model.Budget
	rules    model.NodeRules
	process  Process

	current    *Task
	ticks      fifo[tick]
	promises   promises
	rejections rejections
	timers     timerQueue
	immediates immediates
	jobs       map[*Task]struct{}
	holds      []hold
	usage      usage
	watching   clockWatching

	referencedTimers int
	// usesContexts: promise jobs must be noticed even when they are not recorded.
	usesContexts bool
}

// Config is the thread that a scheduler runs.
type Config struct {
	Realm    *realm.Realm
	Loop     *loop.Loop
	Recorder *trace.Recorder
	Budget   *model.Budget
	Rules    model.NodeRules
	Process  Process
}

// New takes over a realm's promises and a loop's check phase.
func New(config Config) *Scheduler {
	s := &Scheduler{
		Context: goja.Undefined(),
		realm:   config.Realm, loop: config.Loop, recorder: config.Recorder,
		budget: config.Budget, rules: config.Rules, process: config.Process,
		jobs: map[*Task]struct{}{},
	}
	s.watchPromises()
	s.rejections.unhandled = map[*goja.Promise]*Rejection{}
	s.realm.VM.SetPromiseRejectionTracker(s.trackRejection)
	if s.rules.DrainsPerCallback {
		s.timers = newSharedTimers(s)
	} else {
		s.timers = newLegacyTimers(s)
	}
	s.immediates.idler = s.loop.NewIdler()
	s.loop.OnCheck = s.runCheck
	if s.rules.StartsWithWakeup {
		s.loop.StartWithWakeup(func() { s.Drain() })
	}
	return s
}

// SetContext changes the context of the running code.
func (s *Scheduler) SetContext(context goja.Value) {
	s.usesContexts = true
	s.noticeJobs()
	s.Context = context
}

// Body is what a task does. It returns what its JavaScript threw.
type Body func() *realm.Thrown

// Call calls a function with no this, for use in a [Body].
func (s *Scheduler) Call(fn goja.Value, args ...goja.Value) *realm.Thrown {
	_, thrown := s.realm.Call(fn, goja.Undefined(), args...)
	return thrown
}

// Enter is an entry into JavaScript from the loop: the task, then a drain. A task that
// throws skips its drain, as on Node.
func (s *Scheduler) Enter(task *Task, body Body) {
	if s.RunOrReport(task, body) {
		s.Drain()
	}
}

// Deliver is Schedule and Enter at once, for an event that was not known before it came.
func (s *Scheduler) Deliver(queue trace.Queue, label Label, origin Origin, body Body) {
	s.Enter(s.Schedule(queue, label, origin), body)
}

// RunOrReport runs a task with no drain, and reports false if it threw.
func (s *Scheduler) RunOrReport(task *Task, body Body) bool {
	thrown := s.Run(task, body)
	if thrown != nil {
		s.Report(thrown, false)
	}
	return thrown == nil
}

// Report treats an exception as uncaught. It returns only if a listener dealt with it.
func (s *Scheduler) Report(thrown *realm.Thrown, fromPromise bool) {
	s.process.Uncaught(thrown, fromPromise)
	// Node queues an empty immediate, so that the drain which was skipped is made up for.
	s.addImmediate(&Immediate{}, Label{API: "uncaughtException", Hidden: true})
}

// Drain runs ticks and microtasks until both queues are empty, and then reports
// rejections. It returns false if an exception cut it short.
func (s *Scheduler) Drain() bool {
	s.usage.beginDrain(s.budget.Used())
	defer s.usage.endDrain()
	for {
		for s.ticks.len() > 0 {
			if !s.runTick(s.ticks.take()) {
				return false
			}
		}
		s.RunMicrotasks()
		if s.ticks.len() > 0 {
			continue
		}
		emitted, finished := s.reportRejections()
		if !emitted || !finished {
			return finished
		}
	}
}

type tick struct {
	task     *Task
	callback goja.Value
	args     []goja.Value
}

// NextTick queues a tick. It keeps args.
func (s *Scheduler) NextTick(label Label, callback goja.Value, args []goja.Value) {
	if !s.Exiting {
		s.ticks.add(tick{s.Schedule(trace.QueueTick, label, s.Origin()), callback, args})
	}
}

func (s *Scheduler) runTick(t tick) bool {
	return s.RunOrReport(t.task, func() *realm.Thrown { return s.Call(t.callback, t.args...) })
}

// fifo is a queue that lets go of what it has handed out.
type fifo[T any] struct{ items []T }

func (q *fifo[T]) len() int   { return len(q.items) }
func (q *fifo[T]) add(item T) { q.items = append(q.items, item) }

func (q *fifo[T]) take() T {
	var zero T
	first := q.items[0]
	q.items[0], q.items = zero, q.items[1:]
	return first
}
