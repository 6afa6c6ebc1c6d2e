// Package trace is the vocabulary in which a run is recorded.
//
// A trace is a list of events in time order. Replaying its first n events gives
// the state of every queue, thread and handle at step n, so a viewer needs no
// scheduling rule of its own. Nothing in a trace comes from the host: on the
// model clock, a program and its options give the same value on every back end.
//
// Times are nanoseconds since the program started. Serial numbers (tasks,
// handles, frames) start at 1, and 0 means none.
package trace

import "time"

// Version is the format version. It changes only when a reader of the old format
// would misread the new one; readers ignore fields and kinds they do not know.
const Version = 1

// Trace is the whole record of one run.
type Trace struct {
	Version int     `json:"version"`
	Program Program `json:"program"`
	Options Options `json:"options"`
	// Frames holds every call stack that an event names: frame n is Frames[n-1].
	Frames []Frame `json:"frames"`
	Events []Event `json:"events"`
	// Dropped counts the events left out after the trace reached its length limit.
	Dropped int `json:"dropped,omitempty"`
	End     End `json:"end"`
}

// Program is the source that ran.
type Program struct {
	Filename string `json:"filename"`
	Source   string `json:"source"`
}

// Options are the settings in force, after defaults and the program's own comment.
type Options struct {
	Node        int    `json:"node"`
	NodeVersion string `json:"nodeVersion"`
	Libuv       string `json:"libuv"`
	// Phases lists the six phases in the order one iteration visits them.
	Phases   []Phase `json:"phases"`
	PoolSize int     `json:"poolSize"`
	Clock    string  `json:"clock"`
	CPUScale float64 `json:"cpuScale"`
	MaxSteps int64   `json:"maxSteps"`
	Schedule string  `json:"schedule,omitempty"`
}

// Frame is the top of a call stack in the learner's code. Following Parent gives the rest.
type Frame struct {
	Parent int `json:"parent,omitempty"`
	// Name is the function's name; it is empty for anonymous functions and top-level code.
	Name string `json:"name,omitempty"`
	// File is empty for the main program.
	File string `json:"file,omitempty"`
	// Line and Column count from 1. Columns count UTF-16 code units, as editors do.
	Line   int `json:"line"`
	Column int `json:"column"`
}

// Reason says why a run ended.
type Reason string

// The ways a run ends.
const (
	// Done: nothing kept the loop alive.
	Done Reason = "done"
	// Exited: the program called process.exit.
	Exited Reason = "exit"
	// Uncaught: an exception or rejection that nobody handled.
	Uncaught Reason = "uncaught"
	// SyntaxError: the program did not compile.
	SyntaxError Reason = "syntax-error"
	// UnsettledAwait: the loop emptied while a top-level await was pending.
	UnsettledAwait Reason = "unsettled-await"
	// Waiting: only handles that nothing will ever wake are left, such as a listening socket.
	Waiting Reason = "waiting"
	// Limited: a limit stopped the run.
	Limited Reason = "limit"
)

// Limit names the bound that stopped a run.
type Limit string

// The limits of a run.
const (
	LimitSteps    Limit = "steps"
	LimitRealTime Limit = "real-time"
	LimitMemory   Limit = "memory"
	LimitOutput   Limit = "output"
	LimitSource   Limit = "source"
	LimitHandles  Limit = "handles"
	LimitWorkers  Limit = "workers"
	LimitFiles    Limit = "files"
	// LimitStopped: the user stopped the run.
	LimitStopped Limit = "stopped"
)

// Runaway says what used up the step budget.
type Runaway string

// What keeps a program from ending.
const (
	RunawayTicks      Runaway = "tick-queue"
	RunawayMicrotasks Runaway = "microtask-queue"
	RunawayImmediates Runaway = "immediates"
	RunawayInterval   Runaway = "interval"
	RunawayTimers     Runaway = "timers"
	RunawayIO         Runaway = "io"
	// RunawayLoop: one for or while loop did the work.
	RunawayLoop Runaway = "loop"
	// RunawayCalls: one callback did the work, in function calls.
	RunawayCalls Runaway = "calls"
)

// End is how a run ended. Message is the English wording of the other fields.
type End struct {
	Reason   Reason        `json:"reason"`
	ExitCode int           `json:"exitCode"`
	Time     time.Duration `json:"time"`
	Message  string        `json:"message,omitempty"`
	Limit    Limit         `json:"limit,omitempty"`
	Runaway  Runaway       `json:"runaway,omitempty"`
	// At is the line to blame: the error, the endless loop, the interval, the listener.
	At *Place `json:"at,omitempty"`
	// Starved is the first callback that was waiting and never got its turn.
	Starved *Starved `json:"starved,omitempty"`
}

// Place is a position in the learner's code. File is empty for the main program.
type Place struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line"`
	Column int    `json:"column,omitempty"`
}

// Starved is a callback that a runaway kept from running.
type Starved struct {
	Queue Queue `json:"queue"`
	At    Place `json:"at"`
}
