package binding

import (
	"maps"
	"slices"
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/node/internal/realm"
	"loopscope/engine/node/internal/sched"
)

// Process is the state of one thread that both Go and the process object need.
type Process struct {
	// Object is nil until the program first uses process, so it has no listeners either.
	Object *goja.Object
	Env    map[string]string
	Argv   []string
	// Cwd is the working folder. A Worker starts with its parent's.
	Cwd     string
	Started time.Duration
	// LoopStarted is zero during the main script.
	LoopStarted time.Duration
	// UnsettledAwait, while not nil, is the warning for a top-level await that is still pending.
	UnsettledAwait *UnsettledAwait
	// Worker is nil on the main thread.
	Worker *WorkerStart
}

// UnsettledAwait is what Node prints if the loop empties while the main module is suspended.
type UnsettledAwait struct{ Warning func() string }

func init() {
	register("process", func(env *Env) exports {
		vm, profile := env.VM, env.Profile
		return exports{
			"adopt":    func(process *goja.Object) { env.Process.Object = process },
			"versions": vm.NewArray(profile.Version, profile.V8, profile.Libuv.Version),
			"argv":     func() goja.Value { return arrayOf(vm, env.Process.Argv) },
			"env":      vm.NewDynamicObject(environment{vm, env.Process.Env}),
			"cwd":      func() string { return env.Process.Cwd },
			"setCwd":   func(path string) { env.Process.Cwd = path },
			"threadId": env.Loop.Thread,
			"exit":     env.Thread.Exit,
			"exiting":  func() { env.Sched.Exiting = true },
			"nanoseconds": func(goja.FunctionCall) goja.Value {
				return vm.ToValue(env.Realm.ReadClock().Nanoseconds())
			},
			"busyMicroseconds": func() int64 {
				return (env.Clock.Now() - env.Process.Started - env.Loop.IdleTime()).Microseconds()
			},
			"resources": func() goja.Value { return arrayOf(vm, activeResources(env)) },
			// The function is Go's own, so that the most common call runs no library code.
			"makeNextTick": func(reject func(goja.FunctionCall) goja.Value) goja.Value {
				return realm.NamedFunction(vm, "nextTick", 1, func(call goja.FunctionCall) goja.Value {
					callback := call.Argument(0)
					if _, callable := goja.AssertFunction(callback); !callable {
						return reject(call)
					}
					env.Sched.NextTick(sched.Label{API: "nextTick", Callback: callback}, callback, slices.Clone(call.Arguments[1:]))
					return goja.Undefined()
				})
			},
		}
	})
}

func arrayOf[T any](vm *goja.Runtime, items []T) *goja.Object {
	values := make([]any, len(items))
	for i, item := range items {
		values[i] = item
	}
	return vm.NewArray(values...)
}

// resourceNames gives Node's own name for each type of handle in the trace.
var resourceNames = map[string]string{
	"tcp-server": "TCPServerWrap", "tcp": "TCPSocketWrap", "pipe-server": "PipeWrap", "pipe": "PipeWrap",
	"udp": "UDPWrap", "port": "MessagePort", "worker": "MessagePort",
}

func activeResources(env *Env) []string {
	names := slices.Repeat([]string{"FSReqCallback"}, env.Sched.Jobs())
	for _, handle := range env.Loop.Holding() {
		names = append(names, resourceNames[handle.Label.Type])
	}
	timers, immediates := env.Sched.Resources()
	return slices.Concat(names, slices.Repeat([]string{"Timeout"}, timers), slices.Repeat([]string{"Immediate"}, immediates))
}

// environment is process.env: every value becomes a string.
type environment struct {
	vm        *goja.Runtime
	variables map[string]string
}

func (e environment) Get(name string) goja.Value {
	if value, found := e.variables[name]; found {
		return e.vm.ToValue(value)
	}
	return nil
}

func (e environment) Set(name string, value goja.Value) bool {
	e.variables[name] = value.ToString().String()
	return true
}

func (e environment) Has(name string) bool { return e.Get(name) != nil }
func (e environment) Keys() []string       { return slices.Sorted(maps.Keys(e.variables)) }

func (e environment) Delete(name string) bool {
	delete(e.variables, name)
	return true
}
