package engine_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"loopscope/engine"
	"loopscope/engine/compile/typescript"
	"loopscope/engine/emulated"
	"loopscope/engine/loop"
	"loopscope/engine/trace"
	"loopscope/nativepoller"
)

type outcome struct {
	stdout, stderr string
	trace          *trace.Trace
}

func runOn(t testing.TB, backend loop.Backend, request engine.Request, untraced bool) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	result, err := engine.Run(t.Context(), request, engine.Host{
		Backend: backend, Transpiler: typescript.Transpile, Stdout: &stdout, Stderr: &stderr, Untraced: untraced, AllowWallClock: true,
	})
	if fault, ok := errors.AsType[*engine.Fault](err); ok {
		t.Log(fault.Detail)
	}
	if closeErr := backend.Close(); err != nil || closeErr != nil {
		t.Fatalf("run: %v; close: %v\nstdout:\n%s\nstderr:\n%s", err, closeErr, &stdout, &stderr)
	}
	return outcome{stdout.String(), stderr.String(), result}
}

func newNative(t testing.TB) loop.Backend {
	t.Helper()
	backend, err := nativepoller.New(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return backend
}

// runSource runs a program on the emulated back end, and checks that its trace is well formed.
func runSource(t testing.TB, source string) outcome {
	t.Helper()
	got := runOn(t, emulated.New(nil), engine.Request{Source: source}, false)
	checkWellFormed(t, got)
	return got
}

// runOnEveryBackend also checks that the back ends give one trace, and that tracing changes nothing.
func runOnEveryBackend(t testing.TB, request engine.Request) outcome {
	t.Helper()
	got := runOn(t, emulated.New(nil), request, false)
	checkWellFormed(t, got)
	if untraced := runOn(t, emulated.New(nil), request, true); untraced.stdout != got.stdout || untraced.trace.End.Time != got.trace.End.Time {
		t.Errorf("an untraced run differs: it ends at %v, not %v (-traced +untraced):\n%s",
			untraced.trace.End.Time, got.trace.End.Time, lineDiff(got.stdout, untraced.stdout))
	}
	if nativepoller.Name != "" {
		if native := runOn(t, newNative(t), request, false); !reflect.DeepEqual(native.trace, got.trace) {
			t.Errorf("the traces differ (-emulated +%s):\n%s", nativepoller.Name, cmp.Diff(got.trace, native.trace))
		}
	}
	return got
}

func lineDiff(want, got string) string {
	return cmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n"))
}

// checkWellFormed replays a trace as a viewer would, and reports what a viewer could not draw.
func checkWellFormed(t testing.TB, got outcome) {
	t.Helper()
	waiting, running := map[int]bool{}, map[int]int{}
	var printed strings.Builder
	for i, event := range got.trace.Events {
		fault := ""
		switch event.Kind {
		case trace.KindSchedule:
			waiting[event.Task] = true
		case trace.KindCancel, trace.KindStart:
			if !waiting[event.Task] {
				fault = "its task is not waiting"
			}
			delete(waiting, event.Task)
			if event.Kind == trace.KindStart {
				if running[event.Thread] != 0 {
					fault = "another task is running"
				}
				running[event.Thread] = event.Task
			}
		case trace.KindEnd:
			if running[event.Thread] != event.Task {
				fault = "its task is not running"
			}
			running[event.Thread] = 0
		case trace.KindOutput:
			if event.Stream == trace.Stdout {
				printed.WriteString(event.Text)
			}
		default:
		}
		if i > 0 && event.Time < got.trace.Events[i-1].Time {
			fault = "time goes backwards"
		}
		if event.Frame > len(got.trace.Frames) {
			fault = "its frame does not exist"
		}
		if fault != "" {
			t.Fatalf("event %d, %+v: %s", i, event, fault)
		}
	}
	if got.trace.Dropped == 0 && printed.String() != got.stdout {
		t.Errorf("the trace's output differs from stdout:\n%s", lineDiff(got.stdout, printed.String()))
	}
}
