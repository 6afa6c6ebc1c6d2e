package grade

import (
	"strings"
	"testing"
	"time"

	"loopscope/engine/trace"
)

const ms = time.Millisecond

const source = `// @loopscope client 1ms GET /slow
// @loopscope client 2ms GET /ping
work( "a" ); // rest()
`

func recorded() *trace.Trace {
	client := func(name string, waited time.Duration) trace.Event {
		return trace.Event{Kind: trace.KindClient, State: trace.StateClosed, Name: name, Duration: waited, Text: "HTTP/1.1 200 OK"}
	}
	return &trace.Trace{
		Program: trace.Program{Source: source},
		End:     trace.End{Reason: trace.Done, Time: 90 * ms},
		Events: []trace.Event{
			{Kind: trace.KindPhase, Time: 10 * ms, Phase: trace.PhaseCheck},
			{Kind: trace.KindStart, Time: 10 * ms, Task: 1},
			{Kind: trace.KindOutput, Time: 12 * ms, Stream: trace.Stdout, Text: "one\ntwo\n"},
			{Kind: trace.KindSchedule, Time: 20 * ms, Task: 2, Queue: trace.QueueMicrotask},
			{Kind: trace.KindEnd, Time: 20 * ms, Task: 1},
			{Kind: trace.KindStart, Time: 20 * ms, Task: 2},
			{Kind: trace.KindEnd, Time: 35 * ms, Task: 2},
			client("GET /slow", 80*ms),
			client("GET /ping", 5*ms),
		},
	}
}

func unmet(t *testing.T, goal string, run *trace.Trace) string {
	t.Helper()
	var conditions []Condition
	for line := range strings.Lines(goal) {
		condition, err := ParseCondition(line)
		if err != nil {
			t.Fatal(err)
		}
		conditions = append(conditions, condition)
	}
	failures, err := Unmet(conditions, source, "one\ntwo\n", run)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(failures, "; ")
}

func TestRules(t *testing.T) {
	for goal, want := range map[string]string{
		"prints: one\nprints: two": "",
		"prints: two\nprints: one": "prints one",
		"prints: on":               "prints on",
		"prints-in: check two":     "",
		"prints-in: poll two":      "prints-in two poll (found: check)",
		"prints-by: 12ms one":      "",
		"prints-by: 11ms one":      "prints-by one 11ms (found: 12)",
		"never-prints: three":      "",
		"never-prints: two":        "never-prints two",
		"keeps: work('a')":         "",
		"keeps: rest()":            "keeps rest()",
		"avoids: rest()":           "",
		"avoids: work(":            "avoids work(",
		"client-wait: 5ms /ping":   "",
		"client-wait: 5ms /":       "client-wait / 5ms (found: 80)",
		"client-wait: 5ms /other":  "client-wait /other 5ms",
		"longest-callback: 25 ms":  "",
		"longest-callback: 20ms":   "longest-callback 20ms (found: 25)",
		"ends-within: 0.1s":        "",
		"ends-within: 80ms":        "ends-within 80ms (found: 90)",
		"exit-code: 0":             "",
		"exit-code: 1":             "exit-code 1 (found: 0)",
	} {
		if got := unmet(t, goal, recorded()); got != want {
			t.Errorf("%q: got %q, want %q", goal, got, want)
		}
	}
}

func TestShortcutsDoNotPass(t *testing.T) {
	for want, spoil := range map[string]func(*trace.Trace){
		"same-world":            func(run *trace.Trace) { run.Program.Source = "work('a')" },
		"finishes":              func(run *trace.Trace) { run.End = trace.End{Reason: trace.Uncaught, ExitCode: 1} },
		"client-wait /ping 5ms": func(run *trace.Trace) { run.Events[7].Text = "HTTP/1.1 500 Internal Server Error" },
	} {
		run := recorded()
		spoil(run)
		if got := unmet(t, "client-wait: 5ms /ping", run); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
