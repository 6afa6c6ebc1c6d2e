package realm

import (
	"slices"

	"github.com/dop251/goja"
)

// Work that is not the learner's own code counts against the budget too, by what it costs
// the engine in real time, so that every runaway stops about as soon. It takes no model time.

const (
	// allocationSteps is for a built-in that makes an array, an object or a function, however small.
	allocationSteps = 2
	// promiseSteps is for a promise, with the two functions that goja makes to settle it.
	promiseSteps = 8
	// regexpSteps is for one use of a regular expression, however short the text.
	regexpSteps = 8
	// heartbeatSteps is how often counted work checks the limits that depend on the host.
	heartbeatSteps = 1024
)

// Count is Charge for a moment at which no other thread may run.
func (r *Realm) Count(steps int64) {
	if r.steps.pauses > 0 {
		return
	}
	if !r.config.Budget.Take(steps) {
		r.config.Observer.Exhausted(r.busiestLoop())
	}
	if r.steps.sinceHeartbeat += steps; r.steps.sinceHeartbeat >= heartbeatSteps {
		r.steps.sinceHeartbeat = 0
		r.config.Observer.Heartbeat()
	}
}

// PauseCounting makes Count do nothing until resume is called. The learner's own code still counts.
func (r *Realm) PauseCounting() (resume func()) {
	r.steps.pauses++
	return func() { r.steps.pauses-- }
}

// LibraryStep is the hook of [compile.Library].
func (r *Realm) LibraryStep(call goja.FunctionCall) goja.Value {
	r.Count(r.stepsOf(call))
	return nil
}

// CountCalls makes each call of a native function count for some steps.
func (r *Realm) CountCalls(native goja.Value, steps int64) {
	before(native, func(goja.FunctionCall) { r.Count(steps) })
}

func textLength(value goja.Value) int64 {
	if text, ok := value.(goja.String); ok {
		return int64(text.Length())
	}
	return 0
}

// after counts steps for each call of some built-ins, once the result is known.
func (r *Realm) after(owner *goja.Object, steps func(call goja.FunctionCall, result goja.Value) int64, names ...string) {
	for _, name := range names {
		wrapCall(owner.Get(name), func(call goja.FunctionCall, original nativeCall) goja.Value {
			result := original(call)
			r.Count(steps(call, result))
			return result
		})
	}
}

func (r *Realm) installBounds() {
	array, text := r.builtin("Array", "prototype"), r.builtin("String", "prototype")
	r.after(array, func(call goja.FunctionCall, _ goja.Value) int64 {
		return arrayLength(call.This) / (4 * elementsPerStep)
	},
		"indexOf", "lastIndexOf", "includes", "reverse")
	r.after(array, func(_ goja.FunctionCall, result goja.Value) int64 { return arrayLength(result) / elementsPerStep }, "slice", "flat")
	r.after(array, func(_ goja.FunctionCall, result goja.Value) int64 { return 2 * arrayLength(result) }, "concat")
	r.after(r.builtin("Object"), func(_ goja.FunctionCall, result goja.Value) int64 { return arrayLength(result) / 2 }, "keys", "values", "entries")
	r.after(text, func(_ goja.FunctionCall, result goja.Value) int64 { return arrayLength(result) / 4 }, "split")
	r.after(text, func(call goja.FunctionCall, _ goja.Value) int64 {
		return regexpSteps + textLength(call.This)/elementsPerStep
	},
		"replace", "replaceAll", "match", "search")
	r.after(text, func(call goja.FunctionCall, _ goja.Value) int64 { return textLength(call.This) / bytesPerStep }, "toLowerCase", "toUpperCase")
	r.after(r.builtin("RegExp", "prototype"), func(goja.FunctionCall, goja.Value) int64 { return regexpSteps }, "test")
	r.countAllocations(array)
}

func (r *Realm) countAllocations(array *goja.Object) {
	for _, name := range []string{"map", "filter", "slice", "splice", "concat", "entries", "flatMap"} {
		r.CountCalls(array.Get(name), allocationSteps)
	}
	for _, name := range []string{"keys", "values", "entries", "assign", "fromEntries", "defineProperty"} {
		r.CountCalls(r.builtin("Object", name), allocationSteps)
	}
	r.CountCalls(r.builtin("Function", "prototype", "bind"), allocationSteps)
	r.CountCalls(r.builtin("String", "prototype", "split"), allocationSteps)
	r.CountCalls(array.Get("push"), 1)
	for class, adder := range map[string]string{"Map": "set", "Set": "add"} {
		r.after(r.builtin(class, "prototype"), func(call goja.FunctionCall, _ goja.Value) int64 {
			if goja.IsNumber(call.Argument(0)) {
				return 1
			}
			return 1 + allocationSteps
		}, adder)
	}
	r.CountCalls(r.builtin("Promise", "reject"), promiseSteps)
	r.after(r.builtin("Promise"), func(call goja.FunctionCall, result goja.Value) int64 {
		if result == call.Argument(0) {
			return 0
		}
		return promiseSteps
	}, "resolve")
}

// makeDense gives new Array(n) its storage just before all of it is filled. goja would add
// the elements one by one, twenty times slower than fill is charged for.
func makeDense(call goja.FunctionCall) {
	array, _ := call.This.(*goja.Object)
	length := int(arrayLength(call.This))
	if length < elementsPerStep || len(call.Arguments) != 1 {
		return
	}
	if values := private[[]goja.Value](array, "values"); values != nil && len(*values) == 0 && *private[bool](array, "extensible") {
		*values, *private[int](array, "objCount") = slices.Repeat(call.Arguments, length), length
	}
}
