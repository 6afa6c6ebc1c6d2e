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
	// last is the hook call of the latest await.
	last   location
	signal Signal
}

// TakeSignal must be called after each yield of an async generator's or a module's code.
func (r *Realm) TakeSignal() Signal {
	signal := r.awaits.signal
	r.awaits.signal = Yields
	return signal
}

func (r *Realm) signalling(signal Signal) nativeCall {
	return func(call goja.FunctionCall) goja.Value {
		r.awaits = awaits{last: r.caller(), signal: signal}
		return call.Argument(0)
	}
}

func (r *Realm) await(call goja.FunctionCall) goja.Value {
	operand, at := call.Argument(0), r.caller()
	if r.config.Profile.Node.AwaitWrapsPromises {
		promise, resolve, _ := r.VM.NewPromise()
		if err := resolve(operand); err != nil {
			panic(err)
		}
		operand = r.VM.ToValue(promise)
	}
	r.awaits.last = at
	return operand
}

// awaitBeingRegistered is the learner's await, if one is adding its reaction just now. By
// then an async function has moved on to its next instruction, and a generator has left the stack.
func (r *Realm) awaitBeingRegistered() (at location, replacesTop bool) {
	const hookAndAwait = 2
	top, last := r.machine.prg, r.awaits.last
	switch {
	case top == nil:
		return location{}, false
	case top == last.prg && r.machine.pc == last.pc+hookAndAwait:
		return last, true
	case strings.HasSuffix(top.src.Name(), asyncGeneratorFile) || strings.HasSuffix(top.src.Name(), moduleBodyFile):
		return last, false
	default:
		return location{}, false
	}
}

// ReactionAPI names what is adding a promise reaction just now: "await", "then", "catch",
// "finally", or a combinator such as "Promise.all". It is for AsyncContextTracker.Grab.
func (r *Realm) ReactionAPI() string {
	vm := r.machine
	if vm.prg != nil {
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
