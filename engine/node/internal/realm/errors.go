package realm

import (
	"fmt"
	"strings"

	"github.com/dop251/goja"

	"loopscope/engine/compile"
	"loopscope/engine/trace"
)

const (
	// errorSteps is about what making and throwing an error costs in real time.
	errorSteps = 80
	// goja copies the whole stack into an error unless that is prevented.
	framesPerStep = 16
)

var errorClasses = []string{"Error", "TypeError", "RangeError", "ReferenceError", "SyntaxError", "EvalError", "URIError", "AggregateError"}

type errorState struct {
	classes map[string]*goja.Object
	// captures is a WeakMap from each error to its *capture.
	captures               *goja.Object
	getCapture, setCapture nativeCall
	// headerOf is Error.prototype.toString.
	headerOf nativeCall
	// The accessors of every stack property.
	getStack, setStack goja.Value
	// faults holds the errors of files that did not compile.
	faults map[goja.Value]fault
	// The latest throw statement.
	thrown   goja.Value
	thrownAt location
	// preparing: Error.prepareStackTrace is running.
	preparing bool
}

type fault struct {
	at      *trace.Place
	excerpt string
}

// installErrors sees every error as it is made, goja's own included, while the failing instruction's operands are still there.
func (r *Realm) installErrors() {
	state := &r.errors
	state.classes, state.faults = map[string]*goja.Object{}, map[goja.Value]fault{}
	state.captures, _ = r.VM.New(r.builtin("WeakMap"))
	state.getCapture, state.setCapture = rawCall(state.captures.Get("get")), rawCall(state.captures.Get("set"))
	state.headerOf = rawCall(r.builtin("Error", "prototype", "toString"))
	state.getStack, state.setStack = NamedFunction(r.VM, "", 0, r.getStack), NamedFunction(r.VM, "", 1, r.setStack)
	for _, name := range errorClasses {
		class := r.builtin(name)
		state.classes[name] = class
		wrapCall(class, func(call goja.FunctionCall, original nativeCall) goja.Value {
			return r.finishError(original(call).ToObject(r.VM), nil, point{})
		})
		wrapConstruct(class, func(arguments []goja.Value, newTarget *goja.Object, original nativeConstruct) *goja.Object {
			if newTarget != class {
				r.Charge(int64(len(r.machine.callStack) / framesPerStep))
				return r.finishError(original(arguments, newTarget), newTarget, point{})
			}
			return r.constructError(class, arguments, original)
		})
	}
	r.define(state.classes["Error"], "captureStackTrace", 2, r.captureStackTrace)
	_ = state.classes["Error"].Set("stackTraceLimit", 10)
}

func (r *Realm) constructError(class *goja.Object, arguments []goja.Value, original nativeConstruct) *goja.Object {
	if len(arguments) != 1 || !goja.IsString(arguments[0]) || class == r.errors.classes["AggregateError"] {
		return r.finishError(original(arguments, class), nil, point{})
	}
	message, at := r.reword(arguments[0].String())
	if message != "" {
		// It is goja's own, which it throws by a Go panic.
		r.Count(errorSteps)
		arguments = []goja.Value{r.VM.ToValue(message)}
	}
	// A plain message runs no JavaScript, so the stack can be hidden from goja meanwhile.
	stack := r.machine.callStack
	r.machine.callStack = nil
	made := original(arguments, class)
	r.machine.callStack = stack
	return r.finishError(made, nil, at)
}

func (r *Realm) newError(class, message string) *goja.Object {
	made, _ := r.VM.New(r.errors.classes[class], r.VM.ToValue(message))
	return made
}

// finishError gives a new error its stack, without the constructor of its subclass. If at is set, it is the top frame's position.
func (r *Realm) finishError(made, subclass *goja.Object, at point) *goja.Object {
	// goja would format all its frames before it let the property go and, if there were none, take them again at a throw.
	*private[[]goja.StackFrame](made, "stack") = make([]goja.StackFrame, 1)
	r.attachStack(made, r.callSites(subclass, at))
	r.Charge(errorSteps)
	return made
}

func (r *Realm) captureStackTrace(call goja.FunctionCall) goja.Value {
	target, ok := call.Argument(0).(*goja.Object)
	if !ok {
		panic(r.VM.NewTypeError("Invalid argument %s", call.Argument(0).String()))
	}
	above, _ := call.Argument(1).(*goja.Object)
	r.attachStack(target, r.callSites(above, point{}))
	return nil
}

// throw is [compile.HookThrow].
func (r *Realm) throw(call goja.FunctionCall) goja.Value {
	r.errors.thrown, r.errors.thrownAt = call.Argument(0), r.caller()
	return r.errors.thrown
}

// caught describes a value that was thrown just now.
func (r *Realm) caught(value goja.Value) *Thrown {
	thrown := r.Origin(value)
	if last := r.errors.thrown; last != nil && last.SameAs(value) {
		thrown.At, thrown.Syntax = r.placeOf(r.pointOf(r.errors.thrownAt)), false
	}
	return thrown
}

// Origin describes a value that was not thrown just now, such as a rejection's reason: At is where it was made.
func (r *Realm) Origin(value goja.Value) *Thrown {
	thrown := &Thrown{Value: value}
	object, isObject := value.(*goja.Object)
	if !isObject {
		return thrown
	}
	if fault, found := r.errors.faults[value]; found {
		thrown.At, thrown.Syntax = fault.at, true
	} else if captured := r.captureOf(object); captured != nil {
		thrown.At = r.placeOf(captured.origin)
	}
	return thrown
}

// Excerpt is what Node prints above an uncaught exception: "file:line", the source line
// and a row of carets, each ending in a newline. It is empty if the place is unknown.
func (r *Realm) Excerpt(thrown *Thrown) string {
	switch {
	case thrown == nil || thrown.At == nil:
		return ""
	case thrown.Syntax:
		return r.errors.faults[thrown.Value].excerpt
	}
	script := r.scriptsByName[thrown.At.File]
	return excerpt(script.url(), script.text, thrown.At.Line, thrown.At.Column, 1)
}

func (r *Realm) syntaxError(cause *compile.SyntaxError, url, text string) *goja.Object {
	made := r.newError("SyntaxError", cause.Message)
	if captured := r.captureOf(made); len(captured.calls) == 0 {
		captured.stack = r.VM.ToValue(fmt.Sprintf("SyntaxError: %s\n    at %s:%d:%d", cause.Message, url, cause.Line, cause.Column))
	}
	r.errors.faults[made] = fault{
		at:      &trace.Place{File: r.nameInTrace(cause.Filename), Line: cause.Line, Column: cause.Column},
		excerpt: excerpt(url, text, cause.Line, cause.Column, cause.Length),
	}
	return made
}

func excerpt(url, text string, line, column, length int) string {
	source := compile.Line(text, line)
	indent := []byte(strings.Repeat(" ", column-1))
	// Tabs stay tabs, so that the carets line up.
	for i := range min(len(indent), len(source)) {
		if source[i] == '\t' {
			indent[i] = '\t'
		}
	}
	return fmt.Sprintf("%s:%d\n%s\n%s%s\n", url, line, source, indent, strings.Repeat("^", length))
}
