// Package child runs one program in a process of its own, which can be killed.
//
// The parent writes the request to the child's standard input and keeps that pipe open:
// its end tells the child that the parent is gone. The child answers with a stream of
// JSON messages, so what a killed run had printed is not lost.
package child

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"sync"
	"time"

	"loopscope/engine"
	"loopscope/engine/trace"
)

type job struct {
	Request engine.Request `json:"request"`
	Timeout time.Duration  `json:"timeout"`
}

// message has exactly one field set. Output travels as bytes, because a write may end
// in the middle of a character.
type message struct {
	Stdout    []byte              `json:"stdout,omitempty"`
	Stderr    []byte              `json:"stderr,omitempty"`
	Done      *trace.Trace        `json:"done,omitempty"`
	BadOption *engine.OptionError `json:"badOption,omitempty"`
	Fault     string              `json:"fault,omitempty"`
}

// RunFunc is [engine.Run] with the host's back end and transpiler filled in.
type RunFunc func(context.Context, engine.Request, engine.Host) (*trace.Trace, error)

// Main is the child's side. It calls orphaned if the parent goes away first.
func Main(in io.Reader, out io.Writer, run RunFunc, orphaned func()) error {
	var job job
	if err := json.NewDecoder(in).Decode(&job); err != nil {
		return err
	}
	go func() {
		_, _ = io.Copy(io.Discard, in)
		orphaned()
	}()
	ctx, cancel := context.WithTimeout(context.Background(), job.Timeout)
	defer cancel()

	// A program that had to be abandoned may still be printing.
	var sending sync.Mutex
	send := func(next message) error {
		sending.Lock()
		defer sending.Unlock()
		return json.NewEncoder(out).Encode(next)
	}
	recorded, err := run(ctx, job.Request, engine.Host{
		Stdout: sender(func(p []byte) error { return send(message{Stdout: p}) }),
		Stderr: sender(func(p []byte) error { return send(message{Stderr: p}) }),
	})
	if option, ok := errors.AsType[*engine.OptionError](err); ok {
		return send(message{BadOption: option})
	}
	if err != nil {
		return send(message{Fault: err.Error()})
	}
	return send(message{Done: recorded})
}

type sender func([]byte) error

func (send sender) Write(p []byte) (int, error) { return len(p), send(p) }
