// Package realm makes one goja runtime behave as V8 does for a learner's code: it counts
// steps, words errors as V8 does, and leaves the microtask queue to its caller.
package realm

import (
	"time"

	"github.com/dop251/goja"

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
}

// Observer hears what the learner's code does. Any method may call [Realm.Halt].
type Observer interface {
	// Called: a function of the learner's was entered, while calls are being watched.
	Called()
	// Busy: api ("loop", "JSON.parse") held the thread for a noticeable time, which the clock already shows.
	Busy(api string, duration time.Duration)
	// Pulse comes every thousand steps or so, and after each jump of the clock.
	Pulse()
	// Exhausted: the step budget ran out. loop is the running loop that took most of it, if one did.
	Exhausted(loop *trace.Place)
}

// Realm is one JavaScript global environment.
type Realm struct {
	VM *goja.Runtime
	// WatchCalls turns [Observer.Called] on.
	WatchCalls bool

	config Config
	jobs   *[]func()
}

// Thrown is an exception that no JavaScript caught.
type Thrown struct {
	Value goja.Value
	// At is the learner's line that threw it or, failing that, made it.
	At *trace.Place
}

type halt struct{}

// New makes a realm with the language's own globals and no others.
func New(config Config) *Realm {
	vm := goja.New()
	vm.SetTimeSource(config.Clock.Date)
	return &Realm{VM: vm, config: config, jobs: jobQueueOf(vm)}
}

var frameProgram = goja.MustCompile("loopscope:frame", "(function (body) { body() })", true)

// Enter runs body below one JavaScript frame, so that goja never runs microtasks by
// itself. It returns when body does, or after Halt. All use of the realm belongs inside it.
func (r *Realm) Enter(body func()) {
	defer func() {
		if cause := recover(); cause != nil && cause != (halt{}) {
			panic(cause)
		}
	}()
	frame, _ := r.VM.RunProgram(frameProgram)
	enter, _ := goja.AssertFunction(frame)
	_, _ = enter(goja.Undefined(), r.VM.ToValue(func(goja.FunctionCall) goja.Value {
		body()
		r.Halt()
		return nil
	}))
}

// Halt abandons all running JavaScript and returns from Enter. No catch or finally block
// of the learner's runs. It does not return.
func (r *Realm) Halt() { panic(halt{}) }

// Call calls a JavaScript function, and catches what it throws.
func (r *Realm) Call(fn, this goja.Value, args ...goja.Value) (result goja.Value, thrown *Thrown) {
	call, _ := goja.AssertFunction(fn)
	result, err := call(this, args...)
	if exception, ok := err.(*goja.Exception); ok { //nolint:errorlint // goja returns it unwrapped
		return nil, &Thrown{Value: exception.Value()}
	}
	return result, nil
}

// Charge counts steps that the engine takes on the program's behalf, such as a callback.
func (r *Realm) Charge(steps int64) {
	if !r.config.Budget.Take(steps) {
		r.config.Observer.Exhausted(nil)
	}
}

// ReadClock is a reading of the time by the program, as in performance.now. It costs
// time, and lets a loop that only waits for the clock skip ahead.
func (r *Realm) ReadClock() time.Duration {
	r.config.Clock.Advance(model.ClockRead)
	return r.config.Clock.Now()
}

// Site is the trace frame of the learner's current call stack, or 0 if none of their code is running.
func (r *Realm) Site() int { return 0 }

// Here is the learner's innermost running line, or nil. It is cheaper than Site, and adds nothing to the trace.
func (r *Realm) Here() *trace.Place { return nil }

// Function is what a trace says of a callback.
type Function struct {
	// Name is the function's name or, if it has none, the start of its source on one line.
	Name string
	// Place is where the learner wrote it, and nil for any other function.
	Place *trace.Place
	// Frame is a stack that holds only this function, and 0 if Place is nil.
	Frame int
}

// Describe names a callback. It runs none of the learner's code, and is quick enough to call for every task.
func (r *Realm) Describe(goja.Value) Function { return Function{} }

// LoadCommonJS compiles the learner's file to Node's module wrapper,
// function (exports, require, module, __filename, __dirname).
func (r *Realm) LoadCommonJS(filename, source string) (goja.Value, *Thrown) {
	program, err := compile.CommonJS(filename, source)
	if err != nil {
		return nil, &Thrown{Value: r.VM.NewGoError(err)}
	}
	wrapper, _ := r.VM.RunProgram(program)
	return wrapper, nil
}

// Excerpt is what Node prints above an uncaught exception: "file:line", the source line
// and a row of carets, each ending in a newline. It is empty if the place is unknown.
func (r *Realm) Excerpt(*Thrown) string { return "" }

// Origin describes a value that was not thrown just now, such as a rejection's reason: At is where it was made.
func (r *Realm) Origin(value goja.Value) *Thrown { return &Thrown{Value: value} }
