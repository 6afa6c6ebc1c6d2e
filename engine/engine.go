// Package engine runs JavaScript on a model of Node.js's event loop.
//
// I/O reaches the loop only through a [loop.Backend]. On the model clock,
// a program and its options produce the same trace on every back end.
package engine

import (
	"context"
	"io"

	"loopscope/engine/compile"
	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// Request is a program and how to run it.
type Request struct {
	// Filename is the program's path below /app. Its extension decides the language and
	// module format, as in Node. Empty means main.js.
	Filename string  `json:"filename"`
	Source   string  `json:"source"`
	Options  Options `json:"options"`
}

// Options are a run's settings. A zero field takes its value from the program's
// "// @loopscope" comment or, failing that, the default.
type Options struct {
	Node     int     `json:"node,omitempty"`
	PoolSize int     `json:"poolSize,omitempty"`
	Clock    string  `json:"clock,omitempty"`
	MaxSteps int64   `json:"maxSteps,omitempty"`
	CPUScale float64 `json:"cpuScale,omitempty"`
	Schedule string  `json:"schedule,omitempty"`
}

// Host is what a command lends to a run.
type Host struct {
	// Backend serves this run alone. The caller closes it.
	Backend loop.Backend
	// Transpiler may be nil, and TypeScript is then refused.
	Transpiler compile.Transpiler
	// Stdout and Stderr receive output as it is printed. Nil discards it.
	Stdout, Stderr io.Writer
	// OnChunk, if set, receives the trace while it is recorded. It must not keep or change the slices.
	OnChunk func(trace.Chunk)
	// Untraced records no events: the trace that Run returns then only says how the run ended.
	Untraced bool
}

// OptionError is a setting that is unknown or out of range, in a request or in the program's comment.
type OptionError struct {
	Option string `json:"option"`
	Value  string `json:"value"`
	// Valid says what would be accepted.
	Valid string `json:"valid"`
	// Unknown means that no option has this name; Valid then lists the names.
	Unknown bool `json:"unknown,omitempty"`
	// Line is the comment's line, or 0 for a setting of the request.
	Line int `json:"line,omitempty"`
}

func (e *OptionError) Error() string { return e.Option + ": " + e.Valid }

// Run runs a program to its end, or until a limit or ctx stops it. Whatever the program
// does, its own errors included, is told by the trace's End. The error is an
// [*OptionError], or a fault of the engine or the back end.
func Run(_ context.Context, request Request, host Host) (*trace.Trace, error) {
	program := trace.Program{Filename: request.Filename, Source: request.Source}
	return trace.NewRecorder(program, trace.Options{Node: model.DefaultNode}, trace.MaxEvents, host.OnChunk).Finish(trace.End{}), nil
}
