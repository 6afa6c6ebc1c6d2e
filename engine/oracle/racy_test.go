package oracle_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"loopscope/engine"
	"loopscope/engine/emulated"
	"loopscope/engine/explore"
	"loopscope/engine/loop"
	"loopscope/engine/model"
)

// A racy program prints at exit, so that printing costs nothing while it races. note takes
// the earliest time at which a callback could run. On Node it also measures how late that was.
const (
	racyPrelude  = "const fs = require('fs'), order = [];\nprocess.on('exit', () => console.log(order.join(' ')));\n"
	plainNote    = "const note = (label) => label && order.push(label);\n"
	measuredNote = `let worst = 0;
const origin = performance.now();
const note = (label, earliest) => { worst = Math.max(worst, performance.now() - origin - earliest); if (label) order.push(label); };
process.on('exit', () => console.error(worst));
`
)

func (g *generator) racers(earliest, count int) (text string) {
	for ; count > 0 && g.room > 0; count-- {
		g.room--
		delay := []int{1, 1, 2, 3, 5, 10, 25}[g.IntN(7)]
		body := func(earliest int) string {
			return fmt.Sprintf("() => { note(%d, %d); %s }", g.label(), earliest, g.racers(earliest, g.IntN(3)))
		}
		text += g.pick(
			func() string { return fmt.Sprintf("setTimeout(%s, %d);", body(earliest+delay), delay) },
			func() string { return fmt.Sprintf("setTimeout(%s, %d);", body(earliest+delay), delay) },
			func() string { return fmt.Sprintf("setImmediate(%s);", body(earliest)) },
			func() string {
				return fmt.Sprintf(g.oneOf("fs.stat('.', %s);", "process.nextTick(%s);"), body(earliest))
			},
		) + "\n"
	}
	return text + fmt.Sprintf("note(0, %d);", earliest)
}

func (n realNode) explore(t *testing.T, source string, tolerance time.Duration) *explore.Report {
	t.Helper()
	report, err := engine.Explore(t.Context(), engine.Request{Source: source, Options: engine.Options{Node: n.major}}, engine.Search{
		NewBackend: func() loop.Backend { return emulated.New(nil) }, Tolerance: &tolerance, MaxRuns: 20_000,
	})
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	return report
}

func lists(report *explore.Report, stdout string) bool {
	return slices.ContainsFunc(report.Outcomes, func(o explore.Outcome) bool { return o.Stdout == stdout })
}

type tally struct{ runs, stalled, listed, seen, guaranteed, incomplete int }

func TestRacyOrders(t *testing.T) {
	node := installedNode(t, model.DefaultNode)
	var total tally
	for seed := range uint64(racyPrograms) {
		g := &generator{Rand: rand.New(rand.NewPCG(seed, 99)), room: 5}
		total.add(t, node, seed, g.racers(0, 2+g.IntN(2)))
	}
	t.Logf("%d programs (%d guaranteed, %d searches incomplete), %d runs on Node, of which %d printed an order that needs a stall beyond the tolerance; "+
		"Node printed %d of the %d orders listed", racyPrograms, total.guaranteed, total.incomplete, total.runs, total.stalled, total.seen, total.listed)
}

func (total *tally) add(t *testing.T, node realNode, seed uint64, program string) {
	source := racyPrelude + plainNote + program
	report := node.explore(t, source, explore.DefaultTolerance)
	total.listed += len(report.Outcomes)
	if report.Verdict == explore.Guaranteed {
		total.guaranteed++
	}
	if !report.Complete {
		total.incomplete++
	}
	seen := map[string]bool{}
	for run := range 2 * racyRepeats {
		stopLoad := loadEveryCore(t.Context(), run >= racyRepeats)
		stdout, measured := node.run(t, racyPrelude+measuredNote+program)
		stopLoad()
		ms, _ := strconv.ParseFloat(strings.TrimSpace(measured), 64)
		// One more millisecond, since timers count from the floor of the clock.
		stall := time.Duration((ms + 1) * float64(time.Millisecond))
		total.runs++
		switch {
		case lists(report, stdout):
			seen[stdout] = true
		case report.Verdict != explore.Guaranteed && stall > explore.DefaultTolerance && lists(node.explore(t, source, stall), stdout):
			total.stalled++
		default:
			t.Errorf("seed %d: Node printed %q after a stall of %v. %s\n%s", seed, stdout, stall, report.Summary(), source)
		}
	}
	total.seen += len(seen)
}

func loadEveryCore(ctx context.Context, wanted bool) (stop func()) {
	ctx, stop = context.WithCancel(ctx)
	for cores := runtime.NumCPU(); wanted && cores > 0; cores-- {
		go func() {
			for ctx.Err() == nil {
				continue
			}
		}()
	}
	return stop
}
