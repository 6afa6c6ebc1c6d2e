//go:build oracle

package lessons

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"loopscope/engine/trace"
)

// oracleAttempts lets a busy machine stall now and then without failing the test.
const oracleAttempts = 3

var (
	declaredWorld = regexp.MustCompile(`@loopscope +(file|takes|client)\b|cpu-scale=`)
	clockReading  = regexp.MustCompile(`\d+(\.\d+)? ms`)
)

func masked(output string) string { return clockReading.ReplaceAllString(output, "N ms") }

// TestOracleCourse runs the course's programs on real Node. With -v it lists those that it cannot compare.
func TestOracleCourse(t *testing.T) {
	nodes := os.Getenv("LOOPSCOPE_NODES")
	if nodes == "" {
		t.Fatal("set LOOPSCOPE_NODES to a folder that holds 24/bin/node and the other versions")
	}
	for _, lesson := range builtInCourse(t).Lessons {
		for _, example := range lesson.Original.Examples {
			name := lesson.Slug + "#" + example.Name
			t.Run(name, func(t *testing.T) { compareWithNode(t, nodes, example.Program) })
			if example.Solution != nil {
				t.Run(name+"-solution", func(t *testing.T) { compareWithNode(t, nodes, *example.Solution) })
			}
		}
	}
}

func compareWithNode(t *testing.T, nodes string, program Program) {
	if declaredWorld.MatchString(program.Source) {
		t.Skip("needs a declared world")
	}
	recording, err := program.Record(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if recording.Trace.End.Reason == trace.Limited {
		t.Skip("never ends")
	}
	expected := []string{masked(recording.Stdout)}
	report, err := program.Explore(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, outcome := range report.Outcomes {
		expected = append(expected, masked(outcome.Stdout))
	}
	var printed string
	for range oracleAttempts {
		printed = runNode(t, nodes, program, recording.Trace.Options)
		if slices.Contains(expected, masked(printed)) {
			return
		}
	}
	t.Errorf("Node prints something else:\n%s", diff(recording.Stdout, printed))
}

func runNode(t *testing.T, nodes string, program Program, options trace.Options) string {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, program.Filename), []byte(program.Source), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	node := exec.CommandContext(ctx, filepath.Join(nodes, strconv.Itoa(options.Node), "bin", "node"), program.Filename)
	node.Dir, node.Env = folder, append(os.Environ(), "UV_THREADPOOL_SIZE="+strconv.Itoa(options.PoolSize))
	printed, err := node.Output()
	if node.ProcessState == nil || ctx.Err() != nil {
		t.Fatal(err)
	}
	return string(printed)
}
