package binding

import (
	"math"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/node/internal/realm"
	"loopscope/engine/node/internal/sched"
	"loopscope/engine/trace"
)

// waitAsync calls settle with whether the waiter was notified: in the poll phase if it was, and
// from a libuv timer if not. As on Node, neither handle keeps the loop alive.
func (m *sharedMemory) waitAsync(env *Env, offset int, ms float64, settle goja.Value) {
	origin, w := env.Sched.Origin(), &waiter{offset: offset}
	var notice *loop.Async
	var timeout *loop.Timer
	finish := func(queue trace.Queue) {
		m.forget(w)
		notice.Close(nil)
		timeout.Close()
		env.Sched.Deliver(queue, sched.Label{API: "Atomics.waitAsync", Name: "resolve"}, origin, func() *realm.Thrown {
			return env.Sched.Call(settle, env.VM.ToValue(w.notified))
		})
	}
	notice = env.Loop.NewAsync(loop.Label{}, false, func() { finish(trace.QueuePoll) })
	timeout = env.Loop.NewTimer(loop.Label{}, func() {
		env.Loop.Sync()
		finish(trace.QueueTimer)
	})
	timeout.SetRef(false)
	if ms <= math.MaxInt32 {
		env.Loop.Now()
		timeout.Start(int64(math.Ceil(ms)), 0)
	}
	w.wake = notice.Send
	m.waiters = append(m.waiters, w)
}
