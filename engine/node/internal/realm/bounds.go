package realm

import (
	"slices"

	"github.com/dop251/goja"
)

// Work that is not the learner's own code counts against the budget too, by what it costs
// the engine in real time, so that every runaway stops about as soon. It takes no model time.

const (
	libraryCallSteps = 2
	// regexpSteps is for one use of a regular expression, however short the text.
	regexpSteps = 8
	// heartbeatSteps is how often counted work checks the limits that depend on the host.
	heartbeatSteps = 1024
)

// Count is Charge for a moment at which no other thread may run.
func (r *Realm) Count(steps int64) {
	if !r.config.Budget.Take(steps) {
		r.config.Observer.Exhausted(r.busiestLoop())
	}
	if r.steps.sinceHeartbeat += steps; r.steps.sinceHeartbeat >= heartbeatSteps {
		r.steps.sinceHeartbeat = 0
		r.config.Observer.Heartbeat()
	}
}

// LibraryStep is the hook of [compile.Library].
func (r *Realm) LibraryStep(goja.FunctionCall) goja.Value {
	r.Count(libraryCallSteps)
	return nil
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
	r.after(array, func(_ goja.FunctionCall, result goja.Value) int64 { return arrayLength(result) / 2 }, "concat")
	r.after(r.builtin("Object"), func(_ goja.FunctionCall, result goja.Value) int64 { return arrayLength(result) / 2 }, "keys", "values", "entries")
	r.after(text, func(_ goja.FunctionCall, result goja.Value) int64 { return arrayLength(result) / 4 }, "split")
	r.after(text, func(call goja.FunctionCall, _ goja.Value) int64 {
		return regexpSteps + textLength(call.This)/elementsPerStep
	},
		"replace", "replaceAll", "match", "search")
	r.after(text, func(call goja.FunctionCall, _ goja.Value) int64 { return textLength(call.This) / bytesPerStep }, "toLowerCase", "toUpperCase")
	r.after(r.builtin("RegExp", "prototype"), func(goja.FunctionCall, goja.Value) int64 { return regexpSteps }, "test")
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
