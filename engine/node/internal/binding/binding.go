// Package binding holds the Go half of each built-in module. The JavaScript library in
// engine/node/lib reaches one with binding(name), and lib/types declares what it offers.
package binding

import (
	"maps"
	"reflect"
	"slices"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/realm"
	"loopscope/engine/node/internal/sched"
	"loopscope/engine/trace"
)

// Env is one thread, as a binding sees it.
type Env struct {
	*Program
	VM    *goja.Runtime
	Realm *realm.Realm
	Sched *sched.Scheduler
	Loop  *loop.Loop
	Clock *model.Clock
	// Thread is the JavaScript library and the life of the thread.
	Thread Thread
	// Process is the state behind the process object.
	Process *Process

	loaded map[string]*goja.Object
	// ports maps each open port to its place among those attached.
	ports    map[*port]int
	attached int
	workers  []*WorkerStart
}

// Program is what all threads of a run share.
type Program struct {
	Profile model.Profile
	World   *model.World
	// Files must be used inside pool work, or else after Loop.Sync and within Loop.Machine.WithFiles.
	Files loop.Files
	// MainFile is the absolute path of the program, whose text is MainSource.
	MainFile   string
	MainSource string
	// RememberedSteps counts the steps of work whose result is kept, so that another run takes no real time over them.
	RememberedSteps int64

	state map[any]any
}

// Thread is what the owner of an [Env] does for its bindings.
type Thread interface {
	// Require loads a file of the library, such as "internal/errors.js". What that throws is a panic, as in any native function.
	Require(file string) goja.Value
	// Builtin loads a module by its Node name, with no "node:". It reports false if Node has
	// no such module, and throws a refusal if Node has it and the engine does not.
	Builtin(name string) (goja.Value, bool)
	// BuiltinNames lists every module that the modelled Node has.
	BuiltinNames() []string
	Print(stream trace.Stream, text string)
	// Refuse throws the error that says name is not modelled.
	Refuse(name string)
	// Exit ends the thread at once, with no further event.
	Exit(code int)
	// Stop ends the whole run for a limit. message completes "stopped: ".
	Stop(limit trace.Limit, message string)
	// Spawn starts a Worker's thread, after a delay for its start-up.
	Spawn(worker *WorkerStart) *loop.Loop
	// Deadlocked ends the run, because the main thread is blocked in api for good.
	Deadlocked(api string)
}

// exports is what a binding offers: Go functions, which goja wraps, and plain values. A
// func(goja.FunctionCall) goja.Value is the quickest to call; its Arguments must be copied if kept.
type exports map[string]any

var bindings = map[string]func(*Env) exports{}

func register(name string, build func(*Env) exports) { bindings[name] = build }

// reflectedCallSteps is for a call that goja makes through reflection.
const reflectedCallSteps = 3

// Load returns a binding, making it on first use.
func (env *Env) Load(name string) *goja.Object {
	if object, done := env.loaded[name]; done {
		return object
	}
	build, found := bindings[name]
	if !found {
		panic(env.VM.NewTypeError("no binding is named %q", name))
	}
	object, offered := env.VM.NewObject(), build(env)
	for _, key := range slices.Sorted(maps.Keys(offered)) {
		value := env.VM.ToValue(offered[key])
		if _, direct := offered[key].(func(goja.FunctionCall) goja.Value); !direct && reflect.ValueOf(offered[key]).Kind() == reflect.Func {
			env.Realm.CountCalls(value, reflectedCallSteps)
		}
		_ = object.Set(key, value)
	}
	if env.loaded == nil {
		env.loaded = map[string]*goja.Object{}
	}
	env.loaded[name] = object
	return object
}

// shared returns the one value of a type that all threads of the run share, making it on first use.
func shared[T any](env *Env, create func() *T) *T {
	key := (*T)(nil)
	value, found := env.state[key].(*T)
	if !found {
		if value = create(); env.state == nil {
			env.state = map[any]any{}
		}
		env.state[key] = value
	}
	return value
}
