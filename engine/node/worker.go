package node

import (
	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/binding"
	"loopscope/engine/trace"
)

// workerBoot is the library file that a Worker's thread starts with.
const workerBoot = "internal/worker/boot.js"

// Spawn starts a Worker's thread.
func (t *thread) Spawn(worker *binding.WorkerStart) *loop.Loop {
	r := t.run
	process := &binding.Process{Env: worker.Env, Argv: worker.Argv, Cwd: t.env.Process.Cwd, Started: t.env.Clock.Now(), Worker: worker}
	child := t.env.Loop.Spawn(t.env.Clock.Price(model.WorkerStartup), func(l *loop.Loop) {
		if r.end != nil {
			return
		}
		own := r.newThread(l, process)
		own.live()
		if r.end == nil {
			own.env.Sched.EndTask(false)
			own.env.Retire()
		}
	})
	r.config.Recorder.Add(trace.Event{
		Kind: trace.KindThreadStart, Time: t.env.Clock.Now(), Thread: child.Thread,
		Name: worker.Name, Cause: worker.Origin.Cause(), Frame: worker.Origin.Frame,
	})
	return child
}

// Deadlocked ends a run whose main thread is blocked in a call that nothing will end.
func (t *thread) Deadlocked(api string) {
	at := t.env.Realm.Here()
	t.endRun(trace.End{
		Reason: trace.Waiting, At: at,
		Message: api + lineOf("at", at) + " blocks the main thread, and nothing will wake it. On Node the program would never end.",
	})
}
