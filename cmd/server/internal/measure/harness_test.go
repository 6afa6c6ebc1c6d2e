package measure

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"loopscope/cmd/server/internal/cputime"
	"loopscope/engine"
	"loopscope/engine/emulated"
	"loopscope/engine/loop"
	"loopscope/engine/trace"
)

var root, _ = filepath.Abs("../../../..")

type program struct{ name, path, source string }

// programs reads the files that match a pattern below the repository's root.
func programs(t testing.TB, pattern string) (found []program) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(root, pattern))
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		found = append(found, program{strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), path, string(source)})
	}
	return found
}

func runOn(t testing.TB, backend loop.Backend, request engine.Request, untraced bool) *trace.Trace {
	t.Helper()
	result, err := engine.Run(t.Context(), request, engine.Host{Backend: backend, Untraced: untraced})
	if closeErr := backend.Close(); err != nil || closeErr != nil {
		t.Fatalf("run: %v; close: %v", err, closeErr)
	}
	return result
}

func run(t testing.TB, request engine.Request, untraced bool) *trace.Trace {
	t.Helper()
	return runOn(t, emulated.New(nil), request, untraced)
}

// cpuOf is the processor time that work takes, on all threads.
func cpuOf(work func()) time.Duration {
	began := cputime.Used()
	work()
	return cputime.Used() - began
}
