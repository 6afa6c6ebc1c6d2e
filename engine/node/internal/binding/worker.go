package binding

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/realm"
	"loopscope/engine/node/internal/sched"
	"loopscope/engine/trace"
)

// maxWorkers bounds the Workers that are running at once.
const maxWorkers = 64

// WorkerStart is a Worker, as both its own thread and its parent's see it.
type WorkerStart struct {
	// Name is its file, for the trace.
	Name   string
	Origin sched.Origin
	// Env and Argv are those of its process object.
	Env  map[string]string
	Argv []string
	// ExitCode is set by its thread before it ends.
	ExitCode int

	settings any
	thread   *loop.Loop
	handle   *loop.Async
	// booted: its thread has begun. aborted: it was terminated before that.
	booted, aborted, ended bool
}

func init() {
	register("workers", func(env *Env) exports {
		return exports{
			"start": func(name string, settings goja.Value, variables map[string]string, argv []string, ports []*port, onExit goja.Value) *WorkerStart {
				if variables == nil {
					variables = env.Process.Env
				}
				worker := &WorkerStart{Name: name, Env: variables, Argv: argv, settings: exportData(settings)}
				worker.start(env, ports, onExit)
				return worker
			},
			"threadId":  func(worker *WorkerStart) int { return worker.thread.Thread },
			"ref":       func(worker *WorkerStart, ref bool) { worker.handle.SetRef(ref) },
			"terminate": func(worker *WorkerStart) { worker.terminate(env) },
			"settings": func() goja.Value {
				if env.Process.Worker == nil {
					return goja.Undefined()
				}
				env.Loop.Sync()
				if env.Process.Worker.booted = true; env.Process.Worker.aborted {
					env.Realm.Halt()
				}
				return importData(env.VM, env.Process.Worker.settings)
			},
		}
	})
}

// start runs the thread. When it has ended, what is left in ports is delivered, and then onExit is called.
func (w *WorkerStart) start(env *Env, ports []*port, onExit goja.Value) {
	if env.Loop.Machine.Threads() > maxWorkers {
		env.Thread.Stop(trace.LimitWorkers, fmt.Sprintf("the program started more than %d Workers at once", maxWorkers))
	}
	env.Realm.Charge(model.WorkerSteps)
	env.Clock.Spend(model.NewWorker)
	w.Origin = env.Sched.Origin()
	w.handle = env.Loop.NewAsync(env.Sched.HandleLabel("worker", w.Name), true, func() {
		for _, p := range ports {
			p.flush()
			p.close()
		}
		env.workers = slices.DeleteFunc(env.workers, func(other *WorkerStart) bool { return other == w })
		label := sched.Label{API: "Worker", Name: "emit 'exit'", Handle: w.handle.Serial()}
		w.handle.Close(nil)
		env.Sched.Deliver(trace.QueuePoll, label, w.Origin, func() *realm.Thrown { return env.Sched.Call(onExit, env.VM.ToValue(w.ExitCode)) })
	})
	w.thread = env.Thread.Spawn(w)
	env.workers = append(env.workers, w)
}

func (w *WorkerStart) terminate(by *Env) {
	if by.Loop.RaceThreads(); !w.booted {
		w.aborted = true
	} else if !w.ended {
		w.thread.Terminate(by.Loop)
	}
}

// Retire is the last thing that a Worker's thread does: it stops its own Workers, closes
// its ports and tells its parent.
func (env *Env) Retire() {
	worker := env.Process.Worker
	if worker.ended = true; worker.aborted {
		worker.ExitCode = 0
	}
	for _, child := range env.workers {
		child.terminate(env)
	}
	inOrder := func(a, b *port) int { return cmp.Compare(env.ports[a], env.ports[b]) }
	for _, p := range slices.SortedFunc(maps.Keys(env.ports), inOrder) {
		p.hangUp(env)
	}
	env.Clock.Spend(model.WorkerExit)
	env.Sched.Record(trace.Event{Kind: trace.KindThreadEnd, Count: worker.ExitCode})
	worker.handle.Send(env.Loop)
}
