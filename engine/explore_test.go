package engine_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"loopscope/engine"
	"loopscope/engine/emulated"
	"loopscope/engine/explore"
	"loopscope/engine/loop"
	"loopscope/engine/model"
)

func exploreWith(t testing.TB, request engine.Request, search engine.Search) *explore.Report {
	t.Helper()
	search.NewBackend = func() loop.Backend { return emulated.New(nil) }
	report, err := engine.Explore(t.Context(), request, search)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestEveryRecordedRaceIsFoundAndReplays(t *testing.T) {
	for _, file := range programsIn(t, "testdata/conformance") {
		if filepath.Base(filepath.Dir(file)) != "races" {
			continue
		}
		t.Run(filepath.Base(file), func(t *testing.T) {
			request := requestFor(t, file, model.DefaultNode)
			report := exploreWith(t, request, engine.Search{})
			var found []string
			for _, outcome := range report.Outcomes {
				found = append(found, outcome.Stdout)
				request.Options.Schedule = outcome.Schedule
				if got := runOnEveryBackend(t, request); got.stdout != outcome.Stdout || outcome.Step > len(got.trace.Events) || outcome.Step == 0 {
					t.Errorf("schedule %s prints %q, not %q, and is decided at step %d", outcome.Schedule, got.stdout, outcome.Stdout, outcome.Step)
				}
			}
			recorded := recordedOutputs(t, strings.TrimSuffix(file, ".js"))
			if !report.Complete || !slices.Equal(slices.Sorted(slices.Values(found)), slices.Sorted(slices.Values(recorded))) {
				t.Errorf("found %q (complete: %t), and Node printed %q", found, report.Complete, recorded)
			}
		})
	}
}

func TestEveryCoreProgramHasOneOrder(t *testing.T) {
	for _, file := range programsIn(t, "testdata/conformance") {
		if filepath.Base(filepath.Dir(file)) == "core" {
			if report := exploreWith(t, requestFor(t, file, model.DefaultNode), engine.Search{}); len(report.Outcomes) != 1 || !report.Complete {
				t.Errorf("%s: %s", file, report.Summary())
			}
		}
	}
}

const timeoutAndImmediate = "setTimeout(() => console.log('timeout'), 0);\nsetImmediate(() => console.log('immediate'));\n"

func equalJobs(count int) string {
	return fmt.Sprintf("for (let i = 0; i < %d; i++) require('crypto').pbkdf2('a', 'b', 1000, 8, 'sha512', () => console.log(i));", count)
}

func TestVerdicts(t *testing.T) {
	const spin = "const spin = (ms) => { for (let i = 0; i < ms * 1e6; i++); };\n"
	for _, c := range []struct {
		name, source string
		verdict      explore.Verdict
		orders       int
	}{
		{"in the main script", timeoutAndImmediate, explore.Racy, 2},
		{"with a log after them", timeoutAndImmediate + "console.log('end');", explore.Racy, 2},
		{"inside an I/O callback", "require('fs').readFile(__filename, () => {" + timeoutAndImmediate + "});", explore.Guaranteed, 1},
		{"the short timer first", "setTimeout(() => console.log(10), 10); setTimeout(() => console.log(100), 100);", explore.Guaranteed, 1},
		{"the long timer first", "setTimeout(() => console.log(100), 100); setTimeout(() => console.log(10), 10);", explore.OnMargin, 1},
		{"a computation of about the delay", spin + "setTimeout(() => console.log('timer'), 100); setImmediate(() => console.log('immediate')); spin(80);", explore.Racy, 2},
		{"a computation far shorter", spin + "setTimeout(() => console.log('timer'), 100); setImmediate(() => console.log('immediate')); spin(10);", explore.OnMargin, 1},
		{"printed readings", "const t = Date.now(); setTimeout(() => console.log(Date.now() - t), 10); setTimeout(() => console.log(Date.now() - t, 'ms'), 20);", explore.ByValues, 1},
		{"random delays", "for (const n of [1, 2]) setTimeout(() => console.log(n), Math.random() * 1e5);", explore.ByValues, 1},
		{"declared durations", "// @loopscope takes fs.stat 50ms\n// @loopscope takes fs.access 40ms\n" +
			"const fs = require('fs'); fs.stat('.', () => console.log('stat')); fs.access('.', () => console.log('access'));", explore.OnMargin, 1},
		{"a timer against a Worker's start", "new (require('worker_threads').Worker)('', { eval: true }).on('online', () => console.log('online'));" +
			"setTimeout(() => console.log('timer'), 2);", explore.OnMargin, 1},
		{"three equal jobs", equalJobs(3), explore.Racy, 6},
		{"four equal jobs", equalJobs(4), explore.Racy, 24},
		{"five equal jobs on four threads", equalJobs(5), explore.Racy, 96},
		{"a timer against one that an earlier timer sets", "setTimeout(() => setTimeout(() => console.log('inner'), 1), 1); setTimeout(() => console.log('outer'), 2);", explore.Racy, 2},
		{"the same, far apart", "setTimeout(() => setTimeout(() => console.log('inner'), 45), 50); setTimeout(() => console.log('outer'), 70);", explore.OnMargin, 1},
		{"no end", "// @loopscope max-steps=5000\nsetInterval(() => {}, 1);", explore.Unknown, 1},
	} {
		if report := exploreWith(t, engine.Request{Source: c.source}, engine.Search{}); report.Verdict != c.verdict || len(report.Outcomes) != c.orders {
			t.Errorf("%s: %s (%s, %d orders), want %s with %d", c.name, report.Summary(), report.Verdict, len(report.Outcomes), c.verdict, c.orders)
		}
	}
}

func TestTheMarginIsWhereAWiderToleranceFindsAnotherOrder(t *testing.T) {
	request := engine.Request{Source: "setTimeout(() => console.log(100), 100); setTimeout(() => console.log(10), 10);"}
	margin := exploreWith(t, request, engine.Search{}).Margin
	for tolerance, want := range map[time.Duration]int{margin - 1: 1, margin: 2} {
		if got := len(exploreWith(t, request, engine.Search{Tolerance: &tolerance}).Outcomes); got != want || margin.Milliseconds() != 89 {
			t.Errorf("with a margin of %v, a tolerance of %v gives %d orders, want %d", margin, tolerance, got, want)
		}
	}
}

func TestTheDecidingMomentIsWorded(t *testing.T) {
	outcome := exploreWith(t, engine.Request{Source: "console.log('start');\n" + timeoutAndImmediate}, engine.Search{}).Outcomes[0]
	want := "if a millisecond boundary passes between line 2 and the first timers phase, `timeout` comes next after `start`"
	if outcome.When != want || !slices.Equal(outcome.Racing, []int{1, 2}) {
		t.Errorf("got %q, with racing lines %v", outcome.When, outcome.Racing)
	}
}

func TestAVastSearchStopsAtItsBound(t *testing.T) {
	source := "for (let i = 0; i < 12; i++) require('fs').stat('.', () => console.log(i));"
	if report := exploreWith(t, engine.Request{Source: source}, engine.Search{MaxRuns: 30}); report.Complete || report.Runs != 30 || len(report.Outcomes) < 3 {
		t.Errorf("%s (%d runs)", report.Summary(), report.Runs)
	}
}

func TestAScheduleThatDoesNotFitIsRefused(t *testing.T) {
	id := exploreWith(t, engine.Request{Source: timeoutAndImmediate}, engine.Search{}).Outcomes[1].Schedule
	for want, request := range map[string]engine.Request{
		"that loopscope explore gave": {Source: timeoutAndImmediate, Options: engine.Options{Schedule: "nonsense"}},
		"for another program":         {Source: timeoutAndImmediate + "1;", Options: engine.Options{Schedule: id}},
		"or other options":            {Source: timeoutAndImmediate, Options: engine.Options{Schedule: id, Node: 18}},
		"never reached":               {Source: timeoutAndImmediate, Options: engine.Options{Schedule: id + "-zz"}},
	} {
		_, err := engine.Run(t.Context(), request, engine.Host{Backend: emulated.New(nil)})
		if _, ok := errors.AsType[*engine.OptionError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal that says %q", err, want)
		}
	}
}
