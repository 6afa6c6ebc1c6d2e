// Package realm makes one goja runtime behave as V8 does for a learner's code: it counts
// steps, words errors as V8 does, and leaves the microtask queue to its caller.
package realm

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/parser"

	"loopscope/engine/compile"
	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// Config is what a realm needs from the thread that owns it.
type Config struct {
	Profile    model.Profile
	Clock      *model.Clock
	Budget     *model.Budget
	Recorder   *trace.Recorder
	Transpiler compile.Transpiler
	// MainFile is the absolute path of the main program, which frames and places leave unnamed.
	MainFile string
	// Seed makes Math.random differ between threads.
	Seed     uint64
	Observer Observer
	Host     Host
}

// Observer hears what the learner's code does. Any method may call [Realm.Halt].
type Observer interface {
	// Called: a function of the learner's was entered, while calls are being watched.
	Called()
	// Busy: api ("loop", "JSON.parse") held the thread for a noticeable time, which the clock already shows.
	Busy(api string, duration time.Duration)
	// Pulse comes every few dozen steps, and after each jump of the clock.
	Pulse()
	// Heartbeat stands for Pulse where no other thread may run.
	Heartbeat()
	// Exhausted: the step budget ran out. loop is the running loop that took most of it, if one did.
	Exhausted(loop *trace.Place)
}

// Host is the thread that owns the realm.
type Host interface {
	// Require loads a file of the JavaScript library, where the rarely used parts of the language are.
	Require(file string) goja.Value
	// Stop ends the whole run for a limit.
	Stop(limit trace.Limit, message string)
}

// Realm is one JavaScript global environment.
type Realm struct {
	VM *goja.Runtime
	// WatchCalls turns [Observer.Called] on.
	WatchCalls bool
	// ClockReadings counts the program's readings of the time.
	ClockReadings int

	config  Config
	machine *machine
	jobs    *[]func()
	steps   steps
	sites   sites
	errors  errorState
	awaits  awaits
	// calling is the function that Call was last given.
	calling goja.Value
	// scripts holds the learner's files.
	scripts map[*file.File]*Script
	// scriptsByName holds them by their name in a trace.
	scriptsByName map[string]*Script
	// json, eval and ownProperty (Object.getOwnPropertyDescriptor) are as they were at the start.
	json, eval  *goja.Object
	ownProperty nativeCall
}

// Thrown is an exception that no JavaScript caught.
type Thrown struct {
	Value goja.Value
	// At is the learner's line that threw it or, failing that, made it.
	At *trace.Place
	// Syntax: the value is the SyntaxError of a file that did not compile.
	Syntax bool
}

// goja takes its time zone from the process, and a run must not depend on its host.
func init() { time.Local = time.UTC }

// New makes a realm with the language's own globals and no others.
func New(config Config) *Realm {
	vm := goja.New()
	r := &Realm{VM: vm, config: config, machine: machineOf(vm), jobs: jobQueueOf(vm)}
	r.scripts, r.scriptsByName = map[*file.File]*Script{}, map[string]*Script{}
	vm.SetParserOptions(parser.WithDisableSourceMaps)
	vm.SetRandSource(rand.New(rand.NewPCG(config.Seed, 1)).Float64) //nolint:gosec // runs must repeat
	vm.SetTimeSource(r.readDate)
	vm.SetMaxCallStackSize(maxDepth + depthReserve)
	r.ownProperty = rawCall(r.builtin("Object", "getOwnPropertyDescriptor"))
	r.sites = sites{frames: map[siteKey]int{}, places: map[point]*trace.Place{}, functions: map[*program]Function{}}
	r.awaits.resumed = resumedOf(vm)
	r.startSteps()
	r.installErrors()
	r.installBuiltins()
	return r
}

var frameProgram = goja.MustCompile(frameName, "(function (body) { body() })", true)

const frameName = "loopscope:frame"

// Enter runs body below one JavaScript frame, so that goja never runs microtasks by
// itself. It returns when body does, or after Halt. All use of the realm belongs inside it.
func (r *Realm) Enter(body func()) {
	// Halt ends this goroutine. A panic would make goja close the learner's iterators on its way out.
	failure := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				failure <- fmt.Errorf("%v\n%s", cause, debug.Stack())
			}
			close(failure)
		}()
		frame, _ := r.VM.RunProgram(frameProgram)
		enter, _ := goja.AssertFunction(frame)
		_, err := enter(goja.Undefined(), r.VM.ToValue(func(goja.FunctionCall) goja.Value {
			body()
			r.Halt()
			return nil
		}))
		if isOverflow(err) {
			r.config.Host.Stop(trace.LimitMemory, "the call stack overflowed inside a built-in function")
		}
		failure <- err
	}()
	if err := <-failure; err != nil {
		panic(err)
	}
}

// Halt abandons all running JavaScript and returns from Enter. No catch or finally block
// of the learner's runs. It does not return.
func (r *Realm) Halt() { runtime.Goexit() }

// Call calls a JavaScript function, and catches what it throws.
func (r *Realm) Call(fn, this goja.Value, args ...goja.Value) (result goja.Value, thrown *Thrown) {
	call, callable := goja.AssertFunction(fn)
	if !callable {
		return nil, r.Origin(r.VM.NewTypeError("callback is not a function"))
	}
	loops := len(r.steps.loops)
	r.calling = fn
	result, err := call(this, args...)
	if err == nil {
		return result, nil
	}
	if exception, ok := err.(*goja.Exception); ok { //nolint:errorlint // goja returns it unwrapped
		return nil, r.caught(exception.Value())
	}
	// goja's own stack limit runs no finally block, and so ends no loop.
	r.steps.loops = r.steps.loops[:loops]
	return nil, r.Origin(r.stackOverflow())
}

func isOverflow(err error) bool {
	var overflow *goja.StackOverflowError
	return errors.As(err, &overflow)
}

// builtin follows a path of properties from the global object.
func (r *Realm) builtin(path ...string) *goja.Object {
	object := r.VM.GlobalObject()
	for _, name := range path {
		object = object.Get(name).ToObject(r.VM)
	}
	return object
}

// rawCall is a function that throws by panicking, as a native function must.
func rawCall(function goja.Value) nativeCall {
	call, _ := function.Export().(nativeCall)
	return call
}

// library is a function that a file of the JavaScript library exports.
func (r *Realm) library(file, name string) goja.Value {
	return r.config.Host.Require(file).ToObject(r.VM).Get(name)
}

// dataOf finds a data property along the prototype chain, and runs no getter or trap. It may be nil.
func (r *Realm) dataOf(value goja.Value, name string) goja.Value {
	object, _ := value.(*goja.Object)
	for ; object != nil && !isProxy(object); object = object.Prototype() {
		found := r.ownProperty(goja.FunctionCall{Arguments: []goja.Value{object, r.VM.ToValue(name)}})
		if descriptor, ok := found.(*goja.Object); ok {
			return descriptor.Get("value")
		}
	}
	return nil
}

func (r *Realm) textOf(value goja.Value, name string) string {
	if text, ok := r.dataOf(value, name).(goja.String); ok {
		return text.String()
	}
	return ""
}
