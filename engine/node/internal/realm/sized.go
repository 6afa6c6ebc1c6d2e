package realm

import (
	"fmt"
	"math"
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// Built-ins whose work grows with their input take steps and time by its size, so that
// a program that leans on them stops at the same place everywhere.
const (
	elementsPerStep = 16
	// Iterating makes an object for each element.
	iterationsPerStep = 1
	bytesPerStep      = 64
	// elementBytes is what goja stores for each element of an array.
	elementBytes = 16
	// maxAllocation is the most memory that one call may ask for.
	maxAllocation = 256 << 20
	// maxNesting keeps goja's recursion into a value within a browser's stack.
	maxNesting = 2500
	// maxFlattened is lower, since flat offers no moment at which to empty that stack.
	maxFlattened = 500
	// maxStringLength is V8's.
	maxStringLength = 1<<29 - 24
)

// work charges for a built-in's computation.
func (r *Realm) work(api string, steps int64, cost time.Duration) {
	r.Charge(steps)
	if cost = r.config.Clock.Scaled(cost); cost < noticeable || r.config.Clock.IsWall() {
		r.compute(cost)
		return
	}
	r.config.Clock.Vary(cost)
	r.config.Observer.Busy(api, cost)
	r.config.Observer.Pulse()
}

func (r *Realm) allocate(api string, bytes float64) {
	if bytes > maxAllocation {
		r.config.Host.Stop(trace.LimitMemory, fmt.Sprintf("%s asked for more than %d MB at once", api, maxAllocation>>20))
	}
}

func (r *Realm) copyElements(api string, count, perStep int64) {
	if count >= elementsPerStep {
		r.allocate(api, float64(count)*elementBytes)
		r.work(api, count/perStep, time.Duration(count)*model.ElementCopy)
	}
}

// arrayLength is 0 for anything but a real array, so that no getter runs.
func arrayLength(value goja.Value) int64 {
	if array, ok := value.(*goja.Object); ok && !isProxy(array) && array.ClassName() == "Array" {
		return array.Get("length").ToInteger()
	}
	return 0
}

// sizeOf is 0 for anything but a number, so that no valueOf runs.
func sizeOf(value goja.Value) float64 {
	if value == nil || !goja.IsNumber(value) || goja.IsNaN(value) {
		return 0
	}
	return min(value.ToFloat(), maxExact)
}

// spread is [compile.HookSpread].
func (r *Realm) spread(call goja.FunctionCall) goja.Value {
	r.copyElements("spread", arrayLength(call.Argument(0)), iterationsPerStep)
	return call.Argument(0)
}

// before runs check ahead of each call of a built-in.
func before(builtin goja.Value, check func(goja.FunctionCall)) {
	wrapCall(builtin, func(call goja.FunctionCall, original nativeCall) goja.Value {
		check(call)
		return original(call)
	})
}

func (r *Realm) installSizedBuiltins() {
	array := r.builtin("Array", "prototype")
	// Wrapped first, so that it runs after the check of the size.
	before(array.Get("fill"), makeDense)
	for _, name := range []string{"fill", "join", "concat"} {
		api := "Array.prototype." + name
		before(array.Get(name), func(call goja.FunctionCall) { r.copyElements(api, arrayLength(call.This), elementsPerStep) })
	}
	for _, name := range []string{"sort", "toSorted"} {
		before(array.Get(name), func(call goja.FunctionCall) {
			if count := float64(arrayLength(call.This)); count > 1 {
				comparisons := int64(count * math.Ceil(math.Log2(count)))
				r.work("sort", comparisons/elementsPerStep, time.Duration(comparisons)*model.SortComparison)
			}
		})
	}
	before(r.builtin("Array", "from"), func(call goja.FunctionCall) {
		r.copyElements("Array.from", int64(sizeOf(r.dataOf(call.Argument(0), "length"))), elementsPerStep)
	})
	r.guardNesting(array)
	r.guardStrings()
	r.guardBuffers()
}

// guardNesting bounds the built-ins that recurse into nested arrays with no function of the learner's between.
func (r *Realm) guardNesting(array *goja.Object) {
	joining := 0
	wrapCall(array.Get("join"), func(call goja.FunctionCall, original nativeCall) goja.Value {
		if joining == maxNesting {
			panic(r.stackOverflow())
		}
		joining++
		r.spareHostStack(joining)
		defer func() { joining-- }()
		return original(call)
	})
	wrapCall(array.Get("flat"), func(call goja.FunctionCall, original nativeCall) goja.Value {
		if sizeOf(call.Argument(0)) <= maxFlattened {
			return original(call)
		}
		flat := original(goja.FunctionCall{This: call.This, Arguments: []goja.Value{r.VM.ToValue(maxFlattened)}})
		r.VM.ForOf(flat, func(element goja.Value) bool {
			if arrayLength(element) > 0 {
				panic(r.stackOverflow())
			}
			return true
		})
		return flat
	})
}

func (r *Realm) guardStrings() {
	for _, name := range []string{"repeat", "padStart", "padEnd"} {
		before(r.builtin("String", "prototype", name), func(call goja.FunctionCall) {
			length := sizeOf(call.Argument(0))
			if text, ok := call.This.(goja.String); ok && name == "repeat" {
				length *= float64(text.Length())
			}
			if length > maxStringLength && !goja.IsInfinity(call.Argument(0)) {
				panic(r.newError("RangeError", "Invalid string length"))
			}
			if length > 0 && length <= maxStringLength {
				r.allocate(name, length)
				r.Charge(int64(length) / (bytesPerStep * elementsPerStep))
			}
		})
	}
}

var bytesPerElement = map[string]float64{
	"ArrayBuffer": 1, "Uint8Array": 1, "Int8Array": 1, "Uint8ClampedArray": 1, "Uint16Array": 2, "Int16Array": 2,
	"Uint32Array": 4, "Int32Array": 4, "Float32Array": 4, "Float64Array": 8, "BigInt64Array": 8, "BigUint64Array": 8,
}

func (r *Realm) guardBuffers() {
	for name, size := range bytesPerElement {
		wrapConstruct(r.builtin(name), func(arguments []goja.Value, newTarget *goja.Object, original nativeConstruct) *goja.Object {
			// goja throws the RangeError for a length that no engine allows.
			if length := sizeOf(goja.FunctionCall{Arguments: arguments}.Argument(0)); length > 0 && length < maxExact {
				r.allocate(name, length*size)
				r.Charge(int64(length*size) / (bytesPerStep * elementsPerStep))
			}
			return original(arguments, newTarget)
		})
	}
}
