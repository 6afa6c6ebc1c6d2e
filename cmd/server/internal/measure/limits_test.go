package measure

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"loopscope/engine/trace"
)

// Each program's first line says how it ends: with a limit's name, by itself ("done"), or
// after it has caught a RangeError. It first prints "before". The browser's tests run them too.
const limitPrograms = "engine/testdata/limits/*.js"

func (p program) ending() string {
	first, _, _ := strings.Cut(p.source, "\n")
	return strings.TrimPrefix(first, "// ends: ")
}

func TestLimits(t *testing.T) {
	for _, p := range programs(t, limitPrograms) {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			traceFile := filepath.Join(t.TempDir(), "trace.json")
			args := []string{"run", "--trace", traceFile}
			if p.ending() == string(trace.LimitSteps) {
				// The whole budget ends in the same way, later.
				args = append(args, "--max-steps", "100000")
			}
			command := exec.CommandContext(t.Context(), binary(t), append(args, p.path)...)
			var stdout, stderr strings.Builder
			command.Dir, command.Stdout, command.Stderr = t.TempDir(), &stdout, &stderr
			_ = command.Run()

			wantStdout, wantStderr, wantCode, wantLimit := "before\n", "", 0, trace.Limit("")
			end := endOf(t, traceFile, stderr.String())
			switch p.ending() {
			case "done":
			case "RangeError":
				wantStdout += "RangeError\n"
			default:
				wantStderr, wantCode, wantLimit = "loopscope: "+end.Message+"\n", 124, trace.Limit(p.ending())
			}
			if code := command.ProcessState.ExitCode(); code != wantCode || end.Limit != wantLimit {
				t.Errorf("it exits with %d at the limit %q, want %d and %q", code, end.Limit, wantCode, wantLimit)
			}
			if !strings.HasPrefix(stdout.String(), wantStdout) || stderr.String() != wantStderr {
				t.Errorf("stdout:\n%.200s\nstderr:\n%.600s", &stdout, &stderr)
			}
		})
	}
}

func endOf(t *testing.T, traceFile, stderr string) trace.End {
	t.Helper()
	var written struct{ End trace.End }
	data, err := os.ReadFile(traceFile)
	if err == nil {
		err = json.Unmarshal(data, &written)
	}
	if err != nil {
		t.Fatalf("%v\nstderr:\n%.600s", err, stderr)
	}
	return written.End
}
