package child

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"loopscope/engine"
	"loopscope/engine/trace"
)

const childArgument = "be-a-child"

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == childArgument {
		if err := Main(os.Stdin, os.Stdout, pretend, func() { os.Exit(1) }); err != nil {
			os.Exit(1)
		}
		return
	}
	m.Run()
}

// pretend stands in for the engine, and misbehaves as the source tells it to.
func pretend(_ context.Context, request engine.Request, host engine.Host) (*trace.Trace, error) {
	files, _ := os.ReadDir(".")
	_, _ = fmt.Fprintf(host.Stdout, "%d files \xc3", len(files))
	_, _ = io.WriteString(host.Stdout, "\xa9")
	_ = os.WriteFile("left-behind", nil, 0o600)
	_, _ = os.MkdirTemp("", "scratch")
	switch request.Source {
	case "hang":
		time.Sleep(time.Hour)
	case "crash":
		panic("goroutine dump")
	case "bad option":
		return nil, &engine.OptionError{Option: "node"}
	}
	return &trace.Trace{End: trace.End{ExitCode: 3}}, nil
}

func run(ctx context.Context, t *testing.T, source string, timeout time.Duration) (Result, error) {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	result, err := Launcher{Command: []string{self, childArgument}, Timeout: timeout}.Run(ctx, engine.Request{Source: source})
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
	return result, err
}

func TestEachRunHasAnEmptyFolder(t *testing.T) {
	for range 2 {
		if result, err := run(t.Context(), t, "", time.Minute); err != nil || result.Stdout != "0 files é" || result.ExitCode != 3 {
			t.Errorf("got %+v, %v", result, err)
		}
	}
}

func TestKilledRunKeepsItsOutput(t *testing.T) {
	result, err := run(t.Context(), t, "hang", 2*time.Second)
	if err != nil || result.Stdout != "0 files é" || result.ExitCode != 124 || result.Trace.End.Limit != trace.LimitRealTime {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestCancellingKillsTheChild(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(100*time.Millisecond, cancel)
	if _, err := run(ctx, t, "hang", time.Hour); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestCrashShowsNoStackDump(t *testing.T) {
	if _, err := run(t.Context(), t, "crash", time.Minute); err == nil || strings.Contains(err.Error(), "goroutine") {
		t.Errorf("got %v", err)
	}
}

func TestBadOptionKeepsItsType(t *testing.T) {
	_, err := run(t.Context(), t, "bad option", time.Minute)
	if option, ok := errors.AsType[*engine.OptionError](err); !ok || option.Option != "node" {
		t.Errorf("got %v", err)
	}
}

func TestChildNoticesThatItsParentIsGone(t *testing.T) {
	orphaned := make(chan struct{})
	waitUntilOrphaned := func(context.Context, engine.Request, engine.Host) (*trace.Trace, error) {
		<-orphaned
		return &trace.Trace{}, nil
	}
	if err := Main(strings.NewReader("{}"), io.Discard, waitUntilOrphaned, func() { close(orphaned) }); err != nil {
		t.Error(err)
	}
}
