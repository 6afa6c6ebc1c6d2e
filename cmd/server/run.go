package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"loopscope/cmd/server/internal/backstop"
	"loopscope/engine"
	"loopscope/engine/compile/typescript"
	"loopscope/engine/emulated"
	"loopscope/engine/loop"
	"loopscope/engine/trace"
	"loopscope/nativepoller"
)

const (
	nativeBackend   = "native"
	emulatedBackend = "emulated"
)

func init() {
	commands["run"] = command{usage: "[flags] FILE [ARGS]", summary: "Print and exit as node FILE does.", prepare: prepareRun}
}

func prepareRun(flags *flag.FlagSet) action {
	options := optionFlags(flags)
	flags.Func("clock", "`model` time, or the real wall clock (default model)", func(v string) error { return setOption(options, "clock", v) })
	flags.StringVar(&options.Schedule, "schedule", "", "replay the order with this `id`, from loopscope explore")
	defaultBackend := nativeBackend
	if nativepoller.Name == "" {
		defaultBackend = emulatedBackend
	}
	backendName := flags.String("backend", defaultBackend, "`native` I/O through the kernel's poller, or emulated in memory")
	traceFile := flags.String("trace", "", "write the trace to this `file`, as JSON")

	return func(ctx context.Context, args []string, stdout, stderr io.Writer) (int, error) {
		request, appDir, err := loadProgram(args, *options)
		if err != nil {
			return exitUsage, err
		}
		backend, err := newBackend(*backendName, appDir)
		if err != nil {
			return exitUsage, err
		}
		defer func() { _ = backend.Close() }()
		result, err := backstop.Run(ctx, request, engine.Host{
			Backend: backend, Transpiler: typescript.Transpile, Stdout: stdout, Stderr: stderr,
			Untraced: *traceFile == "", Defaults: environmentDefaults(), AllowWallClock: *backendName == nativeBackend,
		})
		if _, invalid := errors.AsType[*engine.OptionError](err); invalid {
			return exitUsage, fmt.Errorf("%s: %w", args[0], err)
		} else if err != nil {
			return 1, err
		}
		return result.End.ExitCode, writeTrace(*traceFile, result)
	}
}

// newBackend returns a back end whose /app is a folder. The emulated one only reads it.
func newBackend(name, appDir string) (loop.Backend, error) {
	switch name {
	case nativeBackend:
		return nativepoller.New(appDir)
	case emulatedBackend:
		root, err := os.OpenRoot(appDir)
		if err != nil {
			return nil, err
		}
		return emulated.New(root.FS()), nil
	default:
		return nil, fmt.Errorf("backend cannot be %q: it takes %s or %s", name, nativeBackend, emulatedBackend)
	}
}

func writeTrace(name string, result *trace.Trace) error {
	if name == "" {
		return nil
	}
	data, err := json.Marshal(result)
	if err != nil {
		return err
	}
	return os.WriteFile(name, append(data, '\n'), 0o644) //nolint:gosec // a trace is meant to be shared
}
