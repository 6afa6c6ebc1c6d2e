//go:build js && wasm

package main

import (
	"syscall/js"

	"loopscope/engine/trace"
)

// output passes one stream to the worker. It keeps its JavaScript values, since making
// them for each write cost more than the write.
type output struct {
	worker, stream, buffer js.Value
	room                   int
}

func newOutput(worker js.Value, stream trace.Stream) *output {
	return &output{worker: worker, stream: js.ValueOf(string(stream)), room: -1}
}

func (o *output) Write(data []byte) (int, error) {
	if len(data) > o.room {
		o.room = 2 * len(data)
		o.buffer = js.Global().Get("Uint8Array").New(o.room)
	}
	js.CopyBytesToJS(o.buffer, data)
	o.worker.Call("output", o.stream, o.buffer, len(data))
	return len(data), nil
}
