package realm

import (
	"runtime"
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/compile"
	"loopscope/engine/model"
	"loopscope/engine/trace"
)

const (
	pulseSteps = 64
	// noticeable is the least time that is reported as busy.
	noticeable = time.Millisecond

	// maxDepth is about where V8's stack ends. The reserve above it is for the library, which has no guard of its own.
	maxDepth     = 10_000
	depthReserve = 1000
	// Recursion through built-ins nests Go calls, which in WebAssembly fill the browser's
	// small stack. Yielding to Go's scheduler empties that stack.
	deepInBuiltins = 100
	yieldEvery     = 64
)

// steps is the count of the learner's own computation.
type steps struct {
	turnCost, callCost time.Duration
	sinceHeartbeat     int64
	untilPulse         int64
	deepCalls          int
	pauses             int
	// weight is what has run and is not yet a whole step.
	weight int64
	// unreported is the computation that no Busy has covered.
	unreported time.Duration
	// loops are those now running, outermost first.
	loops []runningLoop
	// skipped holds the variables of the last loop whose turns were skipped.
	skipped []float64
}

type runningLoop struct {
	at location
	// What the counts were when it began.
	used       int64
	unreported time.Duration
	began      time.Duration
	// next is the earliest time at which a reading could differ from the last one. It is zero until the clock is read.
	next time.Duration
	// stride is where the next reading will move the clock to.
	stride time.Duration
	waits  bool
}

func (r *Realm) startSteps() {
	clock := r.config.Clock
	r.steps = steps{turnCost: clock.Scaled(model.LoopTurn), callCost: clock.Scaled(model.FunctionCall), untilPulse: pulseSteps}
}

// Charge counts steps that the engine takes on the program's behalf, such as a callback.
func (r *Realm) Charge(steps int64) {
	if !r.config.Budget.Take(steps) {
		r.config.Observer.Exhausted(r.busiestLoop())
	}
	if r.steps.untilPulse -= steps; r.steps.untilPulse <= 0 {
		r.steps.untilPulse = pulseSteps
		r.config.Observer.Pulse()
	}
}

// busiestLoop is the innermost running loop that has taken half the budget.
func (r *Realm) busiestLoop() *trace.Place {
	budget := r.config.Budget
	for i := len(r.steps.loops) - 1; i >= 0; i-- {
		if loop := r.steps.loops[i]; budget.Used()-loop.used > budget.Limit()/2 {
			if place := r.placeOf(r.pointOf(loop.at)); place != nil {
				return place
			}
		}
	}
	return nil
}

// compute charges time that is already scaled.
func (r *Realm) compute(cost time.Duration) {
	r.config.Clock.Vary(cost)
	r.steps.unreported += cost
}

// stepsOf turns the weight that a hook was given into whole steps, and keeps the rest. With no weight, that is one step.
func (r *Realm) stepsOf(call goja.FunctionCall) int64 {
	if len(call.Arguments) == 0 {
		return 1
	}
	weight := r.steps.weight + call.Arguments[0].ToInteger()
	r.steps.weight = weight % compile.StepWeight
	return weight / compile.StepWeight
}

func (r *Realm) turn(call goja.FunctionCall) goja.Value {
	r.compute(r.steps.turnCost)
	return r.branch(call)
}

func (r *Realm) branch(call goja.FunctionCall) goja.Value {
	r.Charge(r.stepsOf(call))
	return nil
}

func (r *Realm) step(call goja.FunctionCall) goja.Value {
	nested := len(r.machine.tryStack)
	if len(r.machine.callStack) > maxDepth || nested > maxDepth {
		panic(r.stackOverflow())
	}
	r.spareHostStack(nested)
	r.compute(r.steps.callCost)
	return r.branch(call)
}

func (r *Realm) spareHostStack(nested int) {
	if nested > deepInBuiltins {
		if r.steps.deepCalls++; r.steps.deepCalls%yieldEvery == 0 {
			runtime.Gosched()
		}
	}
}

func (r *Realm) enter(call goja.FunctionCall) goja.Value {
	r.step(call)
	if r.WatchCalls {
		r.config.Observer.Called()
	}
	return nil
}

func (r *Realm) stackOverflow() *goja.Object {
	return r.newError("RangeError", "Maximum call stack size exceeded")
}

// caller is the instruction that called the running hook.
func (r *Realm) caller() location {
	top := &r.machine.callStack[len(r.machine.callStack)-1]
	return location{prg: top.prg, pc: top.pc}
}

func (r *Realm) beginLoop(goja.FunctionCall) goja.Value {
	r.steps.loops = append(r.steps.loops, runningLoop{
		at: r.caller(), used: r.config.Budget.Used(), unreported: r.steps.unreported, began: r.config.Clock.Now(),
	})
	return nil
}

func (r *Realm) endLoop(goja.FunctionCall) goja.Value {
	last := len(r.steps.loops) - 1
	loop := &r.steps.loops[last]
	r.steps.loops = r.steps.loops[:last]
	busy := r.steps.unreported - loop.unreported
	if r.config.Clock.IsWall() && loop.waits {
		busy = r.config.Clock.Now() - loop.began
	}
	if busy >= noticeable {
		r.steps.unreported = loop.unreported
		r.config.Observer.Busy("loop", busy)
	}
	return nil
}
