package realm

import (
	"strings"

	"github.com/dop251/goja"
)

// The library files that await on behalf of async generators and modules, which compile to generators.
const (
	asyncGeneratorFile = "internal/language/async_generator.js"
	moduleBodyFile     = "internal/modules/body.js"
)

// Signal says what the last yield of such a generator stood for.
type Signal int

// The signals.
const (
	Yields Signal = iota
	Awaits
	Delegates
)

type awaits struct {
	// last is the hook call of the latest await or yield* in a generator.
	last   location
	signal Signal
	// resumed is the async function that the running job woke, and jobDepth the height of the stack below that job.
	resumed  **frame
	jobDepth int
}

// TakeSignal must be called after each yield of an async generator's or a module's code.
func (r *Realm) TakeSignal() Signal {
	signal := r.awaits.signal
	r.awaits.signal = Yields
	return signal
}

func (r *Realm) signalling(signal Signal) nativeCall {
	return func(call goja.FunctionCall) goja.Value {
		r.awaits.last, r.awaits.signal = r.caller(), signal
		return call.Argument(0)
	}
}

func (r *Realm) await(call goja.FunctionCall) goja.Value {
	operand := call.Argument(0)
	if r.config.Profile.Node.AwaitWrapsPromises {
		promise, resolve, _ := r.VM.NewPromise()
		if err := resolve(operand); err != nil {
			panic(err)
		}
		operand = r.VM.ToValue(promise)
	}
	return operand
}

// awaiting is the instruction of an await that is adding its reaction just now, if one is.
// At its first await an async function is still on top of the stack. At a later one it has left.
func (r *Realm) awaiting() (at location, isOnStack bool) {
	vm, resumed := r.machine, *r.awaits.resumed
	if vm.prg == nil && resumed != nil && len(vm.callStack) == r.awaits.jobDepth {
		return location{prg: resumed.prg, pc: resumed.pc - 1}, false
	}
	at = location{prg: vm.prg, pc: vm.pc - 1}
	if instruction, _ := at.instruction(); instruction == "yieldMarker" {
		return at, true
	}
	return location{}, false
}

// learnersAwait is awaiting, seen through the library's functions that await for a generator.
func (r *Realm) learnersAwait() (at location, isOnStack bool) {
	if at, isOnStack = r.awaiting(); at.prg != nil {
		if file := at.prg.src.Name(); strings.HasSuffix(file, asyncGeneratorFile) || strings.HasSuffix(file, moduleBodyFile) {
			at = r.awaits.last
		}
	}
	return at, isOnStack
}

// ReactionAPI names what is adding a promise reaction just now: "await", "then", "catch",
// "finally", or a combinator such as "Promise.all". It is for AsyncContextTracker.Grab.
func (r *Realm) ReactionAPI() string {
	vm := r.machine
	if at, _ := r.awaiting(); at.prg != nil {
		return "await"
	}
	name := ""
	if vm.sb > 0 {
		name = r.nativeName(vm.stack[vm.sb-1])
	}
	switch name {
	case "catch", "finally":
		return name
	case "all", "allSettled", "any", "race":
		return "Promise." + name
	default:
		return "then"
	}
}

func (r *Realm) nativeName(value goja.Value) string {
	if function, ok := value.(*goja.Object); ok && !isProxy(function) {
		if name := function.Get("name"); name != nil {
			return name.String()
		}
	}
	return ""
}

// LastAwait is the learner's latest await, in the form that [Realm.Excerpt] takes.
func (r *Realm) LastAwait() *Thrown { return &Thrown{At: r.placeOf(r.pointOf(r.awaits.last))} }
