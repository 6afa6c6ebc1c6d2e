package lessons

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"loopscope/engine"
	"loopscope/engine/compile/typescript"
	"loopscope/engine/emulated"
	"loopscope/engine/trace"
)

const (
	runTimeout = 20 * time.Second
	stopGrace  = 2 * time.Second
)

// Recording is a program's run on the default schedule.
type Recording struct {
	Stdout string
	// Terminal is stdout and stderr together, in the order printed.
	Terminal string
	Trace    *trace.Trace
}

func (p Program) request(schedule string) engine.Request {
	return engine.Request{Filename: p.Filename, Source: p.Source, Options: engine.Options{Clock: engine.ModelClock, Schedule: schedule}}
}

// Record runs a program on the emulated back end, where it can touch nothing of the host.
func (p Program) Record(ctx context.Context) (*Recording, error) { return p.replay(ctx, "") }

func (p Program) replay(ctx context.Context, schedule string) (*Recording, error) {
	return bounded(ctx, func(ctx context.Context) (*Recording, error) { return record(ctx, p.request(schedule)) })
}

// bounded gives up on a run that is stuck in one built-in, where the engine cannot stop it.
func bounded[Result any](ctx context.Context, run func(context.Context) (*Result, error)) (*Result, error) {
	ctx, cancel := context.WithTimeout(ctx, runTimeout)
	defer cancel()
	var result *Result
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = run(ctx)
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-time.After(runTimeout + stopGrace):
		return nil, fmt.Errorf("it did not end within %s of real time", runTimeout)
	}
}

func record(ctx context.Context, request engine.Request) (*Recording, error) {
	var stdout, terminal strings.Builder
	backend := emulated.New(nil)
	recorded, err := engine.Run(ctx, request, engine.Host{
		Backend:    backend,
		Transpiler: typescript.Transpile,
		Stdout:     io.MultiWriter(&stdout, &terminal),
		Stderr:     &terminal,
	})
	if err := errors.Join(err, backend.Close()); err != nil {
		return nil, err
	}
	return &Recording{Stdout: stdout.String(), Terminal: terminal.String(), Trace: recorded}, nil
}

// Crashed reports whether the program did not compile, or ended with an uncaught error.
func (r *Recording) Crashed() bool {
	return r.Trace.End.Reason == trace.SyntaxError || r.Trace.End.Reason == trace.Uncaught
}

// refusal names the first thing that the program asked for and the engine does not model.
func (r *Recording) refusal() string {
	for _, event := range r.Trace.Events {
		if event.Kind == trace.KindRefusal {
			return event.Name
		}
	}
	return ""
}
