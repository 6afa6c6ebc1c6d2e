package binding

import (
	"slices"
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/model"
)

// sharedMemory is the bytes behind a SharedArrayBuffer, which every thread wraps in an ArrayBuffer of its own.
type sharedMemory struct {
	bytes   []byte
	waiters []*waiter
}

type waiter struct {
	offset   int
	wake     func(by *loop.Loop)
	notified bool
}

func init() {
	register("atomics", func(env *Env) exports {
		return exports{
			"share": func(buffer goja.ArrayBuffer) *sharedMemory { return &sharedMemory{bytes: buffer.Bytes()} },
			"view":  func(memory *sharedMemory) goja.ArrayBuffer { return env.VM.NewArrayBuffer(memory.bytes) },
			"access": func(call goja.FunctionCall) goja.Value {
				env.Clock.Spend(model.Atomic)
				if spins := call.Argument(0).ToInteger(); spins > 0 {
					// A thread that only watches a value skips ahead, in growing strides.
					env.Clock.Advance(min(time.Duration(spins)*model.Atomic.Warm, maxSpinStride))
				}
				env.Loop.Sync()
				return goja.Undefined()
			},
			"wait": func(memory *sharedMemory, offset int, ms float64) bool { return memory.wait(env, offset, ms) },
			"waitAsync": func(memory *sharedMemory, offset int, ms float64, settle goja.Value) {
				memory.waitAsync(env, offset, ms, settle)
			},
			"notify": func(memory *sharedMemory, offset int, count float64) int { return memory.notify(env, offset, count) },
		}
	})
}

const maxSpinStride = 50 * time.Microsecond

// wait reports whether the thread was notified before the timeout.
func (m *sharedMemory) wait(env *Env, offset int, ms float64) bool {
	w := &waiter{offset: offset, wake: func(by *loop.Loop) { env.Loop.Wake(by.Clock.Now()) }}
	m.waiters = append(m.waiters, w)
	defer m.forget(w)
	began := env.Clock.Now()
	deadline := began + min(fromMilliseconds(ms), model.Forever-began)
	for !w.notified && env.Clock.Now() < deadline {
		if !env.Loop.Block(deadline) {
			env.Thread.Deadlocked("Atomics.wait")
		}
	}
	env.Busy("Atomics.wait", env.Clock.Now()-began)
	return w.notified
}

func (m *sharedMemory) forget(w *waiter) {
	m.waiters = slices.DeleteFunc(m.waiters, func(other *waiter) bool { return other == w })
}

func (m *sharedMemory) notify(env *Env, offset int, count float64) (woken int) {
	env.Loop.RaceThreads()
	for _, w := range slices.Clone(m.waiters) {
		if w.offset == offset && !w.notified && float64(woken+1) <= count {
			w.notified = true
			w.wake(env.Loop)
			woken++
		}
	}
	return woken
}
