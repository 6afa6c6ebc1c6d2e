package engine_test

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"loopscope/engine"
	"loopscope/engine/emulated"
	"loopscope/engine/trace"
)

func TestTasksAreLabelledForTheLearner(t *testing.T) {
	got := runSource(t, `async function work() { await inner(); }
async function inner() { return Promise.resolve(); }
setTimeout(function late() {}, 100);
work();
Promise.reject().then(function skipped() {}).catch(function caught() {});
process.nextTick(() => 1);
new Promise(() => {}).finally(function never() {});`)
	var labels []string
	for _, event := range got.trace.Events {
		if event.Kind == trace.KindSchedule {
			line := 0
			if event.Frame > 0 {
				line = got.trace.Frames[event.Frame-1].Line
			}
			labels = append(labels, fmt.Sprintf("%d %s %s %q line %d by %d hidden %t", event.Task, event.Queue, event.API, event.Name, line, event.Cause, event.Hidden))
		}
	}
	want := []string{
		`1 main main "" line 0 by 0 hidden false`,
		`2 timer setTimeout "late" line 3 by 1 hidden false`,
		`3 microtask resolve-thenable "" line 0 by 1 hidden true`,
		`4 microtask pass-through "" line 5 by 1 hidden true`,
		`5 tick nextTick "() => 1" line 6 by 1 hidden false`,
		`6 microtask then "" line 0 by 3 hidden true`,
		`7 microtask catch "caught" line 5 by 4 hidden false`,
		`8 microtask await "work" line 1 by 6 hidden false`,
	}
	if diff := cmp.Diff(want, labels); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestALateTimerNamesWhatHeldTheThread(t *testing.T) {
	events := runSource(t, "setTimeout(() => {}, 10);\nsetImmediate(() => { const t = Date.now(); while (Date.now() - t < 50); });").trace.Events
	const timer, immediate = 2, 3
	start := events[slices.IndexFunc(events, func(e trace.Event) bool { return e.Kind == trace.KindStart && e.Task == timer })]
	if start.Blocker != immediate || start.Due.Milliseconds() != 10 || start.Time.Milliseconds() < 50 {
		t.Errorf("the timer's start is %+v", start)
	}
}

func TestChunksAddUpToTheTrace(t *testing.T) {
	joined, chunks := trace.Trace{}, 0
	source := "(async () => { for (let i = 0; i < 3000; i++) await new Promise((resolve) => setImmediate(resolve)); })();"
	result, err := engine.Run(t.Context(), engine.Request{Source: source}, engine.Host{Backend: emulated.New(nil), OnChunk: func(chunk trace.Chunk) {
		joined.Frames, joined.Events = append(joined.Frames, chunk.Frames...), append(joined.Events, chunk.Events...)
		chunks++
	}})
	if err != nil {
		t.Fatal(err)
	}
	if chunks < 3 || !reflect.DeepEqual(joined.Events, result.Events) || !reflect.DeepEqual(joined.Frames, result.Frames) {
		t.Errorf("%d chunks hold %d events, and the trace %d", chunks, len(joined.Events), len(result.Events))
	}
}

func TestChunksAloneHoldTheSameEvents(t *testing.T) {
	// The drafts of waiting promise jobs hold chunks back, and the trace is cut short.
	request := engine.Request{Source: "for (let i = 0; i < 40000; i++) Promise.reject(i).then(() => {}).catch(() => {});"}
	whole, err := engine.Run(t.Context(), request, engine.Host{Backend: emulated.New(nil)})
	if err != nil {
		t.Fatal(err)
	}
	var sent []trace.Event
	outline, err := engine.Run(t.Context(), request, engine.Host{
		Backend: emulated.New(nil), ChunksOnly: true, OnChunk: func(chunk trace.Chunk) { sent = append(sent, chunk.Events...) },
	})
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(sent, whole.Events) || len(outline.Events) > 0 || outline.Dropped != whole.Dropped || whole.Dropped == 0 {
		t.Errorf("sent %d events of %d, kept %d, and dropped %d of %d", len(sent), len(whole.Events), len(outline.Events), outline.Dropped, whole.Dropped)
	}
}

// People keep traces, so every field of a saved version 1 trace must keep its name and meaning.
func TestASavedTraceOpensWhole(t *testing.T) {
	saved, err := os.ReadFile("testdata/trace-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	var opened trace.Trace
	var before, after any
	if err := json.Unmarshal(saved, &opened); err != nil {
		t.Fatal(err)
	}
	again, _ := json.Marshal(opened)
	_, _ = json.Unmarshal(saved, &before), json.Unmarshal(again, &after)
	if diff := cmp.Diff(before, after); diff != "" || len(opened.Events) == 0 {
		t.Errorf("(-saved +reopened):\n%s", diff)
	}
}
