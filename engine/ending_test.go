package engine_test

import (
	"strings"
	"testing"

	"loopscope/engine"
	"loopscope/engine/emulated"
	"loopscope/engine/trace"
)

func TestARunawayIsExplained(t *testing.T) {
	for _, c := range []struct {
		source  string
		runaway trace.Runaway
		want    string
	}{
		{
			"console.log('kept');\nsetTimeout(() => {});\nconst spin = () => process.nextTick(spin); spin();",
			trace.RunawayTicks, "the nextTick queue never emptied, so the timer from line 2 never ran",
		},
		{
			"console.log('kept');\nsetImmediate(() => {});\n(async () => { for (;;) await 0; })();",
			trace.RunawayMicrotasks, "the microtask queue never emptied, so the immediate from line 2 never ran. It is refilled at line 3",
		},
		{"console.log('kept');\n\n\nsetInterval(() => {}, 1000);", trace.RunawayInterval, "the interval from line 4 keeps the loop alive"},
		{"console.log('kept');\nconst again = () => setImmediate(again); again();", trace.RunawayImmediates, "the immediate from line 2"},
		{"console.log('kept');\nconst again = () => setTimeout(again, 5); again();", trace.RunawayTimers, "the timer from line 2"},
		{"console.log('kept');\nconst again = () => require('fs').stat('.', again); again();", trace.RunawayIO, "the I/O from line 2"},
		{"console.log('kept');\nlet sum = 0;\nfor (let i = 0; i < 1e9; i++) sum += Math.sqrt(i);", trace.RunawayLoop, "the loop at line 3 was still running. To show heavy work, use a smaller count with --cpu-scale"},
		{"console.log('kept');\nconst fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nfib(50);", trace.RunawayCalls, "the code at line 2"},
	} {
		t.Run(string(c.runaway), func(t *testing.T) {
			got := runOnEveryBackend(t, engine.Request{Source: c.source, Options: engine.Options{MaxSteps: 20_000}})
			end := got.trace.End
			if end.Reason != trace.Limited || end.ExitCode != 124 || end.Runaway != c.runaway || got.stdout != "kept\n" || !strings.Contains(got.stderr, c.want) {
				t.Errorf("ended with %+v, stdout %q, stderr %q; want %q", end, got.stdout, got.stderr, c.want)
			}
		})
	}
}

func TestASmallBudgetIsAllThePrograms(t *testing.T) {
	source := "require('http'); console.log('kept');\nsetInterval(() => {}, 1000);"
	got := runOnEveryBackend(t, engine.Request{Source: source, Options: engine.Options{MaxSteps: 400}})
	if got.stdout != "kept\n" || !strings.Contains(got.stderr, "the interval from line 2 keeps the loop alive") {
		t.Errorf("stdout %q, stderr %q", got.stdout, got.stderr)
	}
}

func TestTheTraceSaysWhyTheRunEnded(t *testing.T) {
	for source, want := range map[string]struct {
		reason     trace.Reason
		code, line int
	}{
		"setTimeout(() => {}, 5);": {trace.Done, 0, 0},
		"\nprocess.exit(3);":       {trace.Exited, 3, 2},
		"\nsetTimeout(() => { throw new SyntaxError('thrown'); });": {trace.Uncaught, 1, 2},
		"\n\nlet let = ;":                                              {trace.SyntaxError, 1, 3},
		"await new Promise(() => {});":                                 {trace.UnsettledAwait, 13, 0},
		"\nrequire('net').createServer().listen(3000);":                {trace.Waiting, 0, 2},
		"Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)": {trace.Waiting, 0, 1},
	} {
		end, line := runSource(t, source).trace.End, 0
		if end.At != nil {
			line = end.At.Line
		}
		if end.Reason != want.reason || end.ExitCode != want.code || line != want.line {
			t.Errorf("%q ended with %+v at line %d, want %+v", source, end, line, want)
		}
	}
}

func TestAnUncaughtExceptionReadsAsOnNode(t *testing.T) {
	got := runSource(t, "function fail() {\n  null.x;\n}\nsetTimeout(fail);")
	want := "/app/main.js:2\n  null.x;\n       ^\n\nTypeError: Cannot read properties of null (reading 'x')\n    at "
	if !strings.HasPrefix(got.stderr, want) || !strings.HasSuffix(got.stderr, "/app/main.js:2:8)\n\nNode.js v24.16.0\n") {
		t.Errorf("stderr is\n%s", got.stderr)
	}
}

func TestARefusalIsNeverSilent(t *testing.T) {
	for source, name := range map[string]string{
		"require('cluster')":                     "the module 'cluster'",
		"import('node:vm')":                      "the module 'vm'",
		"new WebSocket('ws://localhost')":        "WebSocket",
		"try { require('tls') } catch {}":        "the module 'tls'",
		"try { Intl.DateTimeFormat() } catch {}": "Intl",
	} {
		if got := runSource(t, source); strings.Count(got.stderr, "Loopscope does not model "+name) != 1 {
			t.Errorf("%s: stderr should name %s once:\n%s", source, name, got.stderr)
		}
	}
}

func TestWaitingThroughAQueueEndsOnTime(t *testing.T) {
	for _, requeue := range []string{"process.nextTick(check)", "Promise.resolve().then(check)", "setImmediate(check)"} {
		source := "const t = Date.now(); (function check() { if (Date.now() - t < 2000) " + requeue + "; else console.log(Date.now() - t); })();"
		if got := runOn(t, emulated.New(nil), engine.Request{Source: source}, true); got.stdout != "2000\n" {
			t.Errorf("%s: stdout %q, stderr %q", requeue, got.stdout, got.stderr)
		}
	}
}

func TestImmediatesCanRepeatUntilATimerFires(t *testing.T) {
	source := "let done = false; setTimeout(() => console.log((done = true)), 3000); (function again() { if (!done) setImmediate(again); })();"
	if got := runOn(t, emulated.New(nil), engine.Request{Source: source}, true); got.stdout != "true\n" || got.trace.End.ExitCode != 0 {
		t.Errorf("stdout %q, stderr %q", got.stdout, got.stderr)
	}
}

func TestAWaitingServerEndsWithItsLastCallback(t *testing.T) {
	end := runSource(t, "// @loopscope client 50ms GET /\nrequire('http').createServer((_, response) => response.end()).listen(80);").trace.End
	if end.Reason != trace.Waiting || end.Time.Milliseconds() > 100 {
		t.Errorf("it ended with %+v", end)
	}
}

func TestWaitingCostsModelTimeAndFewSteps(t *testing.T) {
	source := `let t = Date.now();
while (Date.now() - t < 5000) {}
const waited = Date.now() - t;
t = Date.now();
for (let i = 0; i < 1e9; i++) {}
console.log(waited, Date.now() - t);`
	got := runOn(t, emulated.New(nil), engine.Request{Source: source, Options: engine.Options{MaxSteps: 20_000}}, false)
	if got.stdout != "5000 1000\n" {
		t.Errorf("stdout %q, stderr %q", got.stdout, got.stderr)
	}
}
