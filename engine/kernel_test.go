//go:build linux || darwin || freebsd

package engine_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"loopscope/engine"
	"loopscope/engine/loop"
	"loopscope/engine/trace"
)

// deafPoller lets the kernel do all the work, and hides its wake-ups. After a few it gives up on the run.
type deafPoller struct {
	loop.Backend
	hidden int
	giveUp func()
}

func (p *deafPoller) Wait(timeout time.Duration) ([]loop.Ready, error) {
	ready, err := p.Backend.Wait(timeout)
	if slices.ContainsFunc(ready, func(entry loop.Ready) bool { return entry.Wakeup }) {
		p.hidden++
	} else if p.hidden > 0 {
		p.giveUp()
	}
	return nil, err
}

func TestNoPoolCallbackRunsUnlessTheKernelReportsIt(t *testing.T) {
	for _, call := range []string{"require('fs').stat('.', done)", "require('crypto').pbkdf2('a', 'b', 1, 8, 'sha256', done)"} {
		request := engine.Request{Source: "const done = () => console.log('done');" + call}
		if got := runOn(t, newNative(t), request, false); got.stdout != "done\n" {
			t.Fatalf("%s printed %q", call, got.stdout)
		}
		ctx, cancel := context.WithCancel(t.Context())
		poller := &deafPoller{Backend: newNative(t), giveUp: cancel}
		var stdout strings.Builder
		result, err := engine.Run(ctx, request, engine.Host{Backend: poller, Stdout: &stdout})
		cancel()
		if closeErr := poller.Close(); err != nil || closeErr != nil {
			t.Fatal(err, closeErr)
		}
		if stdout.Len() > 0 || poller.hidden == 0 || result.End.Limit != trace.LimitStopped {
			t.Errorf("%s: with %d wake-ups hidden it printed %q and ended with %+v", call, poller.hidden, &stdout, result.End)
		}
	}
}

// countingPoller counts the waits that were allowed to block.
type countingPoller struct {
	loop.Backend
	blocking int
}

func (p *countingPoller) Wait(timeout time.Duration) ([]loop.Ready, error) {
	if timeout > 0 {
		p.blocking++
	}
	return p.Backend.Wait(timeout)
}

func TestOnTheWallClockTimersSleepInThePoller(t *testing.T) {
	poller := &countingPoller{Backend: newNative(t)}
	source := `const { Worker } = require('worker_threads');
require('fs').stat('.', () => new Worker('require("worker_threads").parentPort.postMessage("worker")', { eval: true })
  .on('message', console.log).on('exit', () => setTimeout(() => console.log(new Date().getFullYear() > 2025), 300)));`
	got := runOn(t, poller, engine.Request{Source: source, Options: engine.Options{Clock: engine.WallClock}}, false)
	if got.stdout != "worker\ntrue\n" || poller.blocking == 0 || poller.blocking > 50 {
		t.Errorf("printed %q (stderr %q) after %d blocking waits", got.stdout, got.stderr, poller.blocking)
	}
}
