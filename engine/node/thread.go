package node

import (
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/binding"
	"loopscope/engine/node/internal/realm"
	"loopscope/engine/node/internal/sched"
	"loopscope/engine/trace"
)

// thread is the main thread or a Worker: one realm on one loop.
type thread struct {
	run     *run
	env     *binding.Env
	library library
	// errorClass is kept from the start, since a program may replace the global.
	errorClass goja.Value
}

func (r *run) newThread(l *loop.Loop, process *binding.Process) *thread {
	t, config := &thread{run: r}, r.config
	js := realm.New(realm.Config{
		Profile: config.Profile, Clock: l.Clock, Budget: config.Budget, Recorder: config.Recorder,
		Transpiler: config.Transpiler, MainFile: config.MainFile, Seed: uint64(l.Thread), Observer: t, Host: t, //nolint:gosec // never negative
	})
	l.OnKill = js.Halt
	t.env = &binding.Env{Program: r.program, VM: js.VM, Realm: js, Loop: l, Clock: l.Clock, Thread: t, Process: process}
	t.env.Sched = sched.New(sched.Config{
		Realm: js, Loop: l, Recorder: config.Recorder, Budget: config.Budget, Rules: config.Profile.Node, Process: t,
	})
	t.errorClass = js.VM.Get("Error")
	return t
}

// live is the whole life of the thread.
func (t *thread) live() {
	t.env.Realm.Enter(func() {
		t.openLibrary()
		t.defineGlobals()
		t.runMain()
		t.env.Clock.Spend(model.LoopStart)
		t.env.Process.LoopStarted = t.env.Clock.Now()
		for alive := true; alive; alive = t.env.Loop.Alive() {
			if !t.env.Loop.Run() {
				t.endWaiting()
			}
			t.env.Loop.Enter(trace.PhaseExit)
			t.emitBeforeExit()
		}
		t.exitNormally()
	})
}

func (t *thread) runMain() {
	s := t.env.Sched
	t.env.Loop.Enter(trace.PhaseMain)
	task := s.Schedule(trace.QueueMain, sched.Label{API: "main"}, sched.Origin{})
	returned := s.RunOrReport(task, func() (thrown *realm.Thrown) {
		if worker := t.env.Process.Worker; worker != nil {
			// This stands if the Worker is terminated.
			worker.ExitCode = 1
			_, thrown = t.call(workerBoot, "boot")
		} else {
			_, thrown = t.call("internal/modules/main.js", "runMain", t.env.MainFile, t.env.MainSource)
		}
		return thrown
	})
	// After a throw, Node 10 leaves the main script's ticks to the first callback's drain.
	if returned || t.env.Profile.Node.DrainsPerCallback {
		s.Drain()
	}
}

// endWaiting ends a run in which the loop is alive and nothing can ever happen.
func (t *thread) endWaiting() {
	end := trace.End{Reason: trace.Waiting, Message: "the program is waiting for something that nothing will do"}
	for _, handle := range t.env.Loop.Holding() {
		kind := handle.Label.Type
		if kind == "tcp-server" || kind == "pipe-server" {
			end.At = handle.Label.At
			end.Message = "the server" + lineOf("from", end.At) + " is waiting for connections. On Node it would go on waiting."
			break
		}
		if end.At == nil {
			end.At = handle.Label.At
			end.Message = "the " + waitingNames[kind] + lineOf("from", end.At) + " keeps the loop alive, and nothing more will reach it." +
				" On Node the program would never end."
		}
	}
	t.endRun(end)
}

var waitingNames = map[string]string{"tcp": "socket", "pipe": "socket", "udp": "UDP socket", "port": "message port", "worker": "Worker"}

// endRun ends every thread, this one at once.
func (t *thread) endRun(end trace.End) {
	if end.Reason != trace.Limited {
		t.env.Sched.EndTask(false)
	}
	t.run.stop(end)
	t.env.Realm.Halt()
}

// Called records a call of the learner's.
func (t *thread) Called() { t.env.Sched.Called() }

// Busy records a long loop or built-in.
func (t *thread) Busy(api string, duration time.Duration) { t.env.Busy(api, duration) }
