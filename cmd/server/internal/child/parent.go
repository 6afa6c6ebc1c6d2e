package child

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"loopscope/engine"
	"loopscope/engine/trace"
)

const limitExitCode = 124

// Launcher starts child processes.
type Launcher struct {
	// Command starts a process that calls [Main].
	Command []string
	// Timeout is the real time after which a child stops its program.
	Timeout time.Duration
	// Grace is how much longer a child that cannot stop its program lives.
	Grace time.Duration
}

// Result is what a run printed and recorded.
type Result struct {
	Stdout   string       `json:"stdout"`
	Stderr   string       `json:"stderr"`
	ExitCode int          `json:"exitCode"`
	Trace    *trace.Trace `json:"trace"`
}

// Run runs a request in a new process and an empty folder. Both are gone when it returns.
// A bad option is reported as an [*engine.OptionError].
func (l Launcher) Run(ctx context.Context, request engine.Request) (result Result, err error) {
	folder, err := os.MkdirTemp("", "loopscope-run-")
	if err != nil {
		return Result{}, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()

	lifetime, kill := context.WithTimeout(ctx, l.Timeout+l.Grace)
	defer kill()
	process := exec.CommandContext(lifetime, l.Command[0], l.Command[1:]...)
	if process.Dir, err = os.MkdirTemp(folder, "app"); err != nil {
		return Result{}, err
	}
	// A killed child cannot remove its scratch files, so they go where the parent will.
	process.Env = append(os.Environ(), "TMPDIR="+folder, "TMP="+folder)
	in, err := process.StdinPipe()
	if err != nil {
		return Result{}, err
	}
	out, err := process.StdoutPipe()
	if err != nil {
		return Result{}, err
	}
	if err := process.Start(); err != nil {
		return Result{}, err
	}
	// A child that dies early shows as an answer with no end.
	_ = json.NewEncoder(in).Encode(job{Request: request, Timeout: l.Timeout})
	result, err = receive(out)
	timedOut := lifetime.Err() != nil
	_, _ = io.Copy(io.Discard, out)
	// The answer, or the lack of one, says more than the exit status.
	_ = process.Wait()

	switch {
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case !errors.Is(err, errCutShort):
		return result, err
	case timedOut:
		result.stop(request, fmt.Sprintf("the program ran for more than %s of real time", l.Timeout))
		return result, nil
	default:
		return Result{}, fmt.Errorf("the process that ran the program ended early (%s)", process.ProcessState)
	}
}

var errCutShort = errors.New("the answer has no end")

func receive(out io.Reader) (Result, error) {
	var stdout, stderr []byte
	for decoder := json.NewDecoder(out); ; {
		var next message
		switch err := decoder.Decode(&next); {
		case err != nil:
			return Result{Stdout: string(stdout), Stderr: string(stderr)}, errCutShort
		case next.BadOption != nil:
			return Result{}, next.BadOption
		case next.Fault != "":
			return Result{}, errors.New(next.Fault)
		case next.Done != nil:
			return Result{Stdout: string(stdout), Stderr: string(stderr), ExitCode: next.Done.End.ExitCode, Trace: next.Done}, nil
		default:
			stdout, stderr = append(stdout, next.Stdout...), append(stderr, next.Stderr...)
		}
	}
}

// stop ends the result of a child that was killed, and took its trace with it.
func (r *Result) stop(request engine.Request, reason string) {
	r.ExitCode = limitExitCode
	r.Stderr += "loopscope: " + reason + "\n"
	program := trace.Program{Filename: request.Filename, Source: request.Source}
	r.Trace = trace.NewRecorder(program, trace.Options{Phases: []trace.Phase{}}, 0, nil).Finish(
		trace.End{Reason: trace.Limited, Limit: trace.LimitRealTime, ExitCode: limitExitCode, Message: reason})
}
