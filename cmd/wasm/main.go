//go:build js && wasm

// Command wasm is the engine in a browser's worker: a request goes in, and output and trace come
// out in chunks. web/src/worker is its only caller.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"

	"loopscope/cmd/wasm/internal/door"
	"loopscope/cmd/wasm/internal/transpile"
	"loopscope/engine"
	"loopscope/engine/compile"
	"loopscope/engine/emulated"
	"loopscope/engine/trace"
)

type reply struct {
	Result    any                 `json:"result,omitempty"`
	Error     string              `json:"error,omitempty"`
	BadOption *engine.OptionError `json:"badOption,omitempty"`
}

func main() {
	door.Serve(func(_ string, body []byte, worker js.Value) any {
		var request engine.Request
		var answer reply
		err := json.Unmarshal(body, &request)
		if err == nil {
			answer.Result, err = run(request, worker)
		}
		if err != nil {
			answer.Error, answer.BadOption = err.Error(), badOption(err)
		}
		return answer
	})
}

// run returns the trace without its frames and events, which the worker already has.
func run(request engine.Request, worker js.Value) (outline *trace.Trace, err error) {
	backend := emulated.New(nil)
	defer func() { err = errors.Join(err, backend.Close()) }()

	outline, err = engine.Run(context.Background(), request, engine.Host{
		Backend:    backend,
		Transpiler: transpiler(worker),
		Stdout:     output{worker, trace.Stdout},
		Stderr:     output{worker, trace.Stderr},
		OnChunk:    func(chunk trace.Chunk) { worker.Call("chunk", door.Encode(chunk)) },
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

type output struct {
	worker js.Value
	stream trace.Stream
}

var uint8Array = js.Global().Get("Uint8Array")

func (o output) Write(data []byte) (int, error) {
	bytes := uint8Array.New(len(data))
	js.CopyBytesToJS(bytes, data)
	o.worker.Call("output", string(o.stream), bytes)
	return len(data), nil
}
