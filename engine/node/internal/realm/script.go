package realm

import (
	"errors"
	"strings"

	"github.com/dop251/goja"

	"loopscope/engine/compile"
	"loopscope/engine/trace"
)

// Script is one of the learner's files, compiled for this realm.
type Script struct {
	*compile.Script
	// text is what the learner wrote.
	text string
}

// url is how V8's messages name the file.
func (s *Script) url() string {
	if s.Module != nil {
		return "file://" + s.Filename
	}
	return s.Filename
}

// Compile compiles one of the learner's files. It throws a SyntaxError by panicking, as
// a native function does, and stops the run if the source is past a limit.
func (r *Realm) Compile(filename, text string, format compile.Format) *Script {
	compiled, err := compile.Compile(filename, text, compile.Options{Format: format, Node: r.config.Profile.Major, Transpiler: r.config.Transpiler})
	if fault := (*compile.SyntaxError)(nil); errors.As(err, &fault) {
		if format == compile.ESModule {
			filename = "file://" + filename
		}
		panic(r.syntaxError(fault, filename, text))
	}
	r.checkCompiled(err)
	script := &Script{Script: compiled, text: text}
	r.scripts[compiled.File] = script
	r.scriptsByName[r.nameInTrace(filename)] = script
	return script
}

// checkCompiled throws for source that has no file of its own to point into.
func (r *Realm) checkCompiled(err error) {
	var fault *compile.SyntaxError
	var limit *compile.LimitError
	switch {
	case errors.As(err, &fault):
		panic(r.newError("SyntaxError", fault.Message))
	case errors.As(err, &limit):
		r.config.Host.Stop(trace.LimitSource, limit.Message)
	case err != nil:
		panic(r.newError("Error", err.Error()))
	}
}

// LinkError is the SyntaxError for an import, at an offset in a module, that names nothing.
func (r *Realm) LinkError(script *Script, offset int, message string) *goja.Object {
	return r.syntaxError(script.Fault(offset, message), script.url(), script.text)
}

// Blame places an error that none of the learner's code was running for at an offset in a module.
func (r *Realm) Blame(failure *goja.Object, script *Script, offset int) {
	captured := r.captureOf(failure)
	if captured == nil || captured.origin.script != nil || r.Origin(failure).Syntax {
		return
	}
	captured.origin = point{script, offset}
	captured.calls = []callSite{{at: captured.origin}}
	if captured.stack != nil {
		captured.stack = r.VM.ToValue(captured.stack.String() + "\n    at " + captured.calls[0].String())
	}
}

// Instantiate gives a script its hooks and, if it is a module, the object that holds its
// imports. The result is a function: see [compile.Script].
func (r *Realm) Instantiate(script *compile.Script, imports goja.Value) goja.Value {
	bind, err := r.VM.RunProgram(script.Program)
	if err != nil {
		panic(err)
	}
	arguments := []goja.Value{imports}
	for _, hook := range script.Hooks {
		arguments = append(arguments, r.hook(hook, script.Filename))
	}
	return rawCall(bind)(goja.FunctionCall{Arguments: arguments})
}

func (r *Realm) hook(hook compile.Hook, filename string) goja.Value {
	const loader = "internal/modules/esm.js"
	switch hook {
	case compile.HookAdopt:
		return r.library(asyncGeneratorFile, "adopt")
	case compile.HookAdoptMembers:
		return r.library(asyncGeneratorFile, "adoptMembers")
	case compile.HookIterate:
		return r.library("internal/language/async_iteration.js", "iterate")
	case compile.HookImport:
		return r.VM.ToValue(r.lazily(loader, "importDynamically", r.VM.ToValue(filename)))
	case compile.HookMeta:
		return r.VM.ToValue(r.lazily(loader, "metaOf", r.VM.ToValue(filename)))
	default:
		return r.VM.ToValue(map[compile.Hook]nativeCall{
			compile.HookEnter: r.enter, compile.HookStep: r.step, compile.HookTurn: r.turn, compile.HookWait: r.wait, compile.HookBranch: r.branch,
			compile.HookBegin: r.beginLoop, compile.HookEnd: r.endLoop, compile.HookSkip: r.skip, compile.HookSkipped: r.skippedValue,
			compile.HookThrow: r.throw, compile.HookSpread: r.spread, compile.HookEval: r.directEval, compile.HookAwait: r.await,
			compile.HookNewTarget: r.correctNewTarget, compile.HookSuspend: r.signalling(Awaits), compile.HookDelegate: r.signalling(Delegates),
		}[hook])
	}
}

// correctNewTarget is [compile.HookNewTarget]. goja constructs through Go, which leaves a marker frame below the function's.
func (r *Realm) correctNewTarget(goja.FunctionCall) goja.Value {
	const calledFromGo = -2
	if stack := r.machine.callStack; stack[len(stack)-2].pc != calledFromGo {
		stack[len(stack)-1].newTarget = nil
	}
	return nil
}

// lazily calls a function of the library, with first before its other arguments, and loads it only then.
func (r *Realm) lazily(file, name string, first ...goja.Value) nativeCall {
	return func(call goja.FunctionCall) goja.Value {
		call.Arguments = append(first[:len(first):len(first)], call.Arguments...)
		return rawCall(r.library(file, name))(call)
	}
}

var dynamicKinds = goja.MustCompile("loopscope:kinds", "[async function () {}, function* () {}]", true)

// installDynamicCode makes eval and the Function constructors count steps.
func (r *Realm) installDynamicCode() {
	r.eval = r.builtin("eval")
	wrapCall(r.eval, func(call goja.FunctionCall, original nativeCall) goja.Value {
		return original(goja.FunctionCall{Arguments: []goja.Value{r.countStepsIn(call.Argument(0))}})
	})
	samples, _ := r.VM.RunProgram(dynamicKinds)
	kinds := samples.ToObject(r.VM)
	r.wrapFunctionConstructor(r.builtin("Function"), "function")
	r.wrapFunctionConstructor(r.dataOf(kinds.Get("0"), "constructor"), "async function")
	r.wrapFunctionConstructor(r.dataOf(kinds.Get("1"), "constructor"), "function*")
}

func (r *Realm) wrapFunctionConstructor(constructor goja.Value, keyword string) {
	wrapCall(constructor, func(call goja.FunctionCall, _ nativeCall) goja.Value { return r.MakeFunction(keyword, call.Arguments) })
	wrapConstruct(constructor, func(arguments []goja.Value, newTarget *goja.Object, _ nativeConstruct) *goja.Object {
		function := r.MakeFunction(keyword, arguments)
		if prototype, ok := r.dataOf(newTarget, "prototype").(*goja.Object); ok {
			_ = function.SetPrototype(prototype)
		}
		return function
	})
}

// MakeFunction is the Function constructor for the kind of function that keyword starts.
func (r *Realm) MakeFunction(keyword string, arguments []goja.Value) *goja.Object {
	parts := make([]string, max(len(arguments), 1))
	for i, argument := range arguments {
		parts[i] = argument.String()
	}
	last := len(parts) - 1
	source := keyword + " anonymous(" + strings.Join(parts[:last], ",") + "\n) {\n" + parts[last] + "\n}"
	r.chargeCompiling(len(source))
	// A name in the program's folder, so that import() in it finds the program's files.
	script, err := compile.Compile(r.config.MainFile+".function", source, compile.Options{Format: compile.Function, Node: r.config.Profile.Major})
	r.checkCompiled(err)
	return r.Instantiate(script, goja.Undefined()).ToObject(r.VM)
}

func (r *Realm) chargeCompiling(characters int) {
	const setUpSteps = 80
	r.Charge(setUpSteps + int64(characters))
}

// directEval is [compile.HookEval]. The learner may have a function of their own named eval.
func (r *Realm) directEval(call goja.FunctionCall) goja.Value {
	if call.Argument(1) != goja.Value(r.eval) {
		return call.Argument(0)
	}
	return r.countStepsIn(call.Argument(0))
}

var declareEvalStep = goja.MustCompile("loopscope:eval", "let "+compile.EvalStep, true)

func (r *Realm) countStepsIn(source goja.Value) goja.Value {
	text, isText := source.(goja.String)
	if !isText {
		return source
	}
	r.chargeCompiling(text.Length())
	counted, err := compile.Eval(text.String(), r.config.Profile.Major)
	r.checkCompiled(err)
	if r.VM.Get(compile.EvalStep) == nil {
		// A global let is no property of globalThis.
		_, _ = r.VM.RunProgram(declareEvalStep)
		_ = r.VM.Set(compile.EvalStep, func(goja.FunctionCall) goja.Value { return r.step(goja.FunctionCall{}) })
	}
	return r.VM.ToValue(counted)
}
