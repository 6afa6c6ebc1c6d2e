package model

import "time"

// Cost is the model time of one operation. The figures are orders of magnitude, measured
// with Node 24 on a two-core x86-64 virtual machine.
type Cost struct {
	// First replaces Warm the first time, when Node loads and compiles what it needs. Zero means no difference.
	First time.Duration
	Warm  time.Duration
}

var namedCosts = map[string]*Cost{}

func named(name string, first, warm time.Duration) *Cost {
	cost := &Cost{First: first, Warm: warm}
	namedCosts[name] = cost
	return cost
}

// CostOf finds a cost by the name that the JavaScript library uses for it.
func CostOf(name string) (*Cost, bool) {
	cost, found := namedCosts[name]
	return cost, found
}

// The cost of the learner's own code, at roughly the speed of V8's optimised code.
const (
	LoopTurn     = time.Nanosecond
	FunctionCall = 5 * time.Nanosecond
	// ClockRead is Date.now, performance.now or process.hrtime.
	ClockRead = 40 * time.Nanosecond
)

// StartOffset is how far into a millisecond the main script starts. It is small, so that
// a short script sets all its timers within one millisecond, as it usually does on Node.
const StartOffset = 50 * time.Microsecond

// The cost of scheduling and printing.
var (
	// LoopStart is the gap from the main script's end to the first timers phase. It is a
	// whole millisecond so that a setTimeout(0) from the main script is due by then,
	// which is the order that Node prints whenever the script has logged anything.
	LoopStart     = named("loop.start", time.Millisecond, 0)
	LoopIteration = named("loop.iteration", 0, 2*time.Microsecond)
	// Callback is one entry into JavaScript from the loop.
	Callback  = named("callback", 0, time.Microsecond)
	Tick      = named("tick", 0, 100*time.Nanosecond)
	Microtask = named("microtask", 0, 50*time.Nanosecond)
	SetTimer  = named("setTimeout", 0, 200*time.Nanosecond)
	SubmitJob = named("job.submit", 0, 5*time.Microsecond)
	// WakeUp is how late the kernel ends a timed wait.
	WakeUp = named("wake-up", 0, 100*time.Microsecond)
	// Print's first use is in whole milliseconds, so that it moves no timer across a boundary by itself.
	Print = named("print", 3*time.Millisecond+6*time.Microsecond, 6*time.Microsecond)
)
