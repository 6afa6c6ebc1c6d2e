package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"loopscope/engine/explore"
	"loopscope/engine/trace"
)

// inFolderWith makes a working folder that holds these files.
func inFolderWith(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func runCommand(t *testing.T, line string) (code int, stdout, stderr string) {
	t.Helper()
	var out, diagnostics strings.Builder
	code = dispatch(t.Context(), strings.Fields(line), &out, &diagnostics)
	return code, out.String(), diagnostics.String()
}

func TestRunPrintsAndExitsAsNodeDoes(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("console.log('привет');\r\n")
	inFolderWith(t, map[string]string{
		"data.txt":     "contents",
		"src/main.js":  "console.log(__filename, require('fs').readFileSync('data.txt', 'utf8'), process.argv.slice(2)); process.exitCode = 3;",
		"pool.js":      "console.log(process.version, process.env.UV_THREADPOOL_SIZE);",
		"typed.ts":     "enum Phase { Poll } console.log(Phase[0] as string);",
		"wide.js":      wide,
		"endless.js":   "console.log('kept'); for (;;) console.assert(true);",
		"commented.js": "// @loopscope node=9",
	})
	t.Setenv("UV_THREADPOOL_SIZE", "7")
	for line, want := range map[string]struct {
		code           int
		stdout, stderr string
	}{
		"run src/main.js a":                           {3, "/app/src/main.js contents [ 'a' ]\n", ""},
		"run --backend emulated src/main.js -- --b":   {3, "/app/src/main.js contents [ '--b' ]\n", ""},
		"run pool.js":                                 {0, "v24.16.0 7\n", ""},
		"run --node 18 --pool-size 2 pool.js":         {0, "v18.16.1 2\n", ""},
		"run typed.ts":                                {0, "Poll\n", ""},
		"run wide.js":                                 {0, "привет\n", ""},
		"run --max-steps 1000 endless.js":             {124, "kept\n", "stopped after 1,000 steps: the loop at line 1"},
		"run":                                         {2, "", "name the file"},
		"run missing.js":                              {2, "", "missing.js"},
		"run --node 19 pool.js":                       {2, "", "one of 10, 18, 20, 22, 24, 26"},
		"run commented.js":                            {2, "", "commented.js: line 1: node cannot be"},
		"run pool.js --node 18":                       {2, "", "flags come before the file"},
		"run --backend other pool.js":                 {2, "", "native or emulated"},
		"run --backend emulated --clock wall pool.js": {2, "", "native back end"},
		"run --schedule s1-0 pool.js":                 {2, "", "for another program"},
	} {
		code, stdout, stderr := runCommand(t, line)
		if code != want.code || stdout != want.stdout || !strings.Contains(stderr, want.stderr) || (want.stderr == "" && stderr != "") {
			t.Errorf("loopscope %s: exit %d, stdout %q, stderr %q; want %+v", line, code, stdout, stderr, want)
		}
	}
}

func TestAStoppedRunStillWritesItsTrace(t *testing.T) {
	inFolderWith(t, map[string]string{"main.js": "setInterval(() => {}, 5);"})
	runCommand(t, "run --max-steps 1000 --trace out.json main.js")
	data, err := os.ReadFile("out.json")
	if err != nil {
		t.Fatal(err)
	}
	var saved trace.Trace
	if err := json.Unmarshal(data, &saved); err != nil || saved.Version != trace.Version || saved.End.Runaway != trace.RunawayInterval || len(saved.Events) == 0 {
		t.Errorf("the trace has version %d, %d events and the end %+v: %v", saved.Version, len(saved.Events), saved.End, err)
	}
}

func TestExploreGivesSchedulesThatRunReplays(t *testing.T) {
	inFolderWith(t, map[string]string{"race.js": "setTimeout(() => console.log('timeout'), 0);\nsetImmediate(() => console.log('immediate'));"})
	_, words, _ := runCommand(t, "explore race.js")
	if !strings.Contains(words, "if a millisecond boundary passes between line 1 and the first timers phase, `timeout` is first") {
		t.Errorf("explore printed:\n%s", words)
	}
	_, listing, _ := runCommand(t, "explore --json race.js")
	var report explore.Report
	if err := json.Unmarshal([]byte(listing), &report); err != nil || !report.Complete || len(report.Outcomes) != 2 {
		t.Fatalf("explore --json printed %s: %v", listing, err)
	}
	for _, outcome := range report.Outcomes {
		if _, stdout, stderr := runCommand(t, "run --schedule "+outcome.Schedule+" race.js"); stdout != outcome.Stdout {
			t.Errorf("schedule %s printed %q, want %q: %s", outcome.Schedule, stdout, outcome.Stdout, stderr)
		}
	}
}
