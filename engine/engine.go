// Package engine runs JavaScript on a model of Node.js's event loop.
//
// I/O reaches the loop only through a [loop.Backend]. On the model clock,
// a program and its options produce the same trace on every back end.
package engine

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path"
	"strings"

	"loopscope/engine/compile"
	"loopscope/engine/explore"
	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node"
	"loopscope/engine/trace"
)

// Request is a program and how to run it.
type Request struct {
	// Filename is the program's path below /app. Its extension decides the language and
	// module format, as in Node. Empty means main.js.
	Filename string  `json:"filename"`
	Source   string  `json:"source"`
	Options  Options `json:"options"`
	// Args follow the filename in process.argv.
	Args []string `json:"args,omitempty"`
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
	// ChunksOnly leaves the events to OnChunk: the trace that Run returns has none.
	ChunksOnly bool
	// OnPulse, if set, is a sign of life: it is called every few dozen steps, with the number taken so far.
	OnPulse func(steps int64)
	// Untraced records no events: the trace that Run returns then only says how the run ended.
	Untraced bool
	// Defaults replace the engine's own, below the request's options and the program's comment.
	Defaults Options
	// AllowWallClock is for a back end on a real kernel.
	AllowWallClock bool
}

// Fault is a failure of the engine or the back end.
type Fault struct {
	// Detail may go on with a Go stack, which is for the engine's developers and is left out of the message.
	Detail string
}

func (f *Fault) Error() string {
	cause, _, _ := strings.Cut(f.Detail, "\n")
	return "the engine failed, which is a fault in Loopscope and not in the program: " + cause
}

// Run runs a program to its end, or until a limit or ctx stops it. Whatever the program
// does, its own errors included, is told by the trace's End. The error is an
// [*OptionError] or a [*Fault].
func Run(ctx context.Context, request Request, host Host) (*trace.Trace, error) {
	plan, err := prepare(request, host)
	if err != nil {
		return nil, err
	}
	if plan.options.Schedule == "" || plan.options.Schedule == explore.DefaultSchedule {
		return plan.run(ctx, host, nil)
	}
	return plan.replay(ctx, host)
}

// plan is a request with its options settled.
type plan struct {
	program trace.Program
	options Options
	profile model.Profile
	world   *model.World
	args    []string
	// budget is that of the latest run.
	budget *model.Budget
}

func prepare(request Request, host Host) (*plan, error) {
	if err := cmp.Or(request.Options.check(), host.Defaults.check()); err != nil {
		return nil, err
	}
	declared, err := readComments(request.Source)
	if err != nil {
		return nil, err
	}
	p := &plan{
		program: trace.Program{Filename: path.Clean("/" + cmp.Or(request.Filename, "main.js"))[1:], Source: request.Source},
		options: request.Options.or(declared.options).or(host.Defaults).or(defaultOptions),
		world:   &declared.world,
		args:    request.Args,
	}
	p.profile, _ = model.ProfileOf(p.options.Node)
	if p.options.Clock == WallClock && !host.AllowWallClock {
		return nil, &OptionError{Option: "clock", Value: WallClock, Valid: ModelClock + " here: the wall clock needs loopscope run with the native back end"}
	}
	return p, nil
}

// run follows the cost model or, with a chooser, starts from the fastest machine and holds up what that says.
func (p *plan) run(ctx context.Context, host Host, chooser model.Chooser) (result *trace.Trace, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			result, err = nil, &Fault{Detail: fmt.Sprint(cause)}
		}
	}()
	limit := trace.MaxEvents
	if host.Untraced {
		limit = 0
	}
	recorder := trace.NewRecorder(p.program, p.traceOptions(), limit, host.OnChunk)
	if host.ChunksOnly {
		recorder.ForgetSent()
	}
	recorder.Flush()
	clock := model.NewClock(p.options.CPUScale)
	if p.options.Clock == WallClock {
		clock = model.NewWallClock()
	}
	if chooser != nil {
		clock.MakeLean()
	}
	p.budget = model.NewBudget(p.options.MaxSteps)
	end, err := node.Run(ctx, node.Config{
		MainFile: path.Join(loop.AppDir, p.program.Filename), Source: p.program.Source, Args: p.args,
		Profile: p.profile, World: p.world, PoolSize: p.options.PoolSize,
		Clock: clock, Budget: p.budget, Chooser: chooser,
		Backend: host.Backend, Transpiler: host.Transpiler, Recorder: recorder, OnPulse: host.OnPulse,
		Stdout: cmp.Or(host.Stdout, io.Discard), Stderr: cmp.Or(host.Stderr, io.Discard),
	})
	if err != nil {
		return nil, &Fault{Detail: err.Error()}
	}
	return recorder.Finish(end), nil
}

func (p *plan) traceOptions() trace.Options {
	return trace.Options{
		Node: p.profile.Major, NodeVersion: p.profile.Version, Libuv: p.profile.Libuv.Version, Phases: loop.Phases(p.profile.Libuv),
		PoolSize: cmp.Or(p.options.PoolSize, loop.DefaultPoolSize), Clock: p.options.Clock, CPUScale: p.options.CPUScale,
		MaxSteps: p.options.MaxSteps, Schedule: p.options.Schedule,
	}
}
