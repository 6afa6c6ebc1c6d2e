//go:build js && wasm

// Command wasm is the engine in a browser's worker: a request goes in, and output and trace come
// out in chunks. web/src/worker is its only caller.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"syscall/js"
	"time"

	"loopscope/cmd/wasm/internal/chunks"
	"loopscope/cmd/wasm/internal/door"
	"loopscope/cmd/wasm/internal/transpile"
	"loopscope/engine"
	"loopscope/engine/compile"
	"loopscope/engine/emulated"
	"loopscope/engine/explore"
	"loopscope/engine/loop"
	"loopscope/engine/trace"
)

type reply struct {
	Result    any                 `json:"result,omitempty"`
	Error     string              `json:"error,omitempty"`
	BadOption *engine.OptionError `json:"badOption,omitempty"`
}

// work is a request, and the bounds of a search if it asks for one.
type work struct {
	engine.Request
	// Tolerance is in milliseconds.
	Tolerance *float64 `json:"tolerance"`
	MaxRuns   int      `json:"maxRuns"`
}

func main() {
	door.Serve(func(operation string, body []byte, worker js.Value) any {
		result, err := perform(operation, body, worker)
		if err != nil {
			return reply{Error: err.Error(), BadOption: badOption(err)}
		}
		return reply{Result: result}
	})
}

func perform(operation string, body []byte, worker js.Value) (any, error) {
	var asked work
	if err := json.Unmarshal(body, &asked); err != nil {
		return nil, err
	}
	if operation == "explore" {
		return search(asked, worker)
	}
	return run(asked.Request, worker)
}

func search(asked work, worker js.Value) (*explore.Report, error) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	settings := engine.Search{
		NewBackend: func() loop.Backend { return emulated.New(nil) },
		Transpiler: transpiler(worker),
		MaxRuns:    asked.MaxRuns,
		OnRun: func(runs, orders int) {
			if door.Await(worker, "searched", runs, orders) == "stop" {
				stop()
			}
		},
	}
	if ms := asked.Tolerance; ms != nil {
		if *ms < 0 {
			return nil, &engine.OptionError{Option: "tolerance", Value: fmt.Sprint(*ms), Valid: "milliseconds, from 0"}
		}
		settings.Tolerance = new(time.Duration(*ms * float64(time.Millisecond)))
	}
	return engine.Explore(ctx, asked.Request, settings)
}

// run returns the trace without its frames and events, which the worker already has.
func run(request engine.Request, worker js.Value) (outline *trace.Trace, err error) {
	backend := emulated.New(nil)
	defer func() { err = errors.Join(err, backend.Close()) }()

	var encoder chunks.Encoder
	outline, err = engine.Run(context.Background(), request, engine.Host{
		Backend:    backend,
		Transpiler: transpiler(worker),
		Stdout:     newOutput(worker, trace.Stdout),
		Stderr:     newOutput(worker, trace.Stderr),
		OnChunk:    func(chunk trace.Chunk) { worker.Call("chunk", string(encoder.Encode(chunk))) },
		ChunksOnly: true,
		OnPulse:    heartbeat(worker),
	})
	if err != nil {
		return nil, err
	}
	outline.Frames, outline.Events = nil, nil
	return outline, nil
}

func transpiler(worker js.Value) compile.Transpiler {
	return transpile.Remote(func(request string) string { return door.Await(worker, "transpile", request) })
}

// badOption returns the setting that err is about, if any. JavaScript callers can get its type wrong too.
func badOption(err error) *engine.OptionError {
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return &engine.OptionError{Option: mistyped.Field, Value: mistyped.Value, Valid: mistyped.Type.String()}
	}
	option, _ := errors.AsType[*engine.OptionError](err)
	return option
}
