package oracle_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"runtime"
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

// A racy program prints at exit, so that printing costs nothing while it races. note takes
// the earliest time at which a callback could run. On Node it also measures how late that was.
const (
	modelPrelude = `const fs = require('fs'), order = [];
process.on('exit', () => console.log(order.join(' ')));
const note = (label) => label && order.push(label);
`
	// The first round is the main script of a new process. The others start from beforeExit, and so are warm.
	nodeRounds = `const fs = require('fs'), rounds = [];
let round, origin;
const note = (label, earliest) => {
  round.lateness = Math.max(round.lateness, performance.now() - origin - earliest);
  if (label) round.order.push(label);
};
function begin() {
  rounds.push((round = { order: [], lateness: 0 }));
  origin = performance.now();
  %s
}
process.on('beforeExit', () => {
  if (rounds.length < %d) begin();
  else console.log(JSON.stringify(rounds.map(({ order, lateness }) => ({ stdout: order.join(' ') + '\n', lateness }))));
});
begin();`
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
		program := g.racers(0, 2+g.IntN(2))
		// Ticks alone would not keep the loop alive for another round.
		for !strings.Contains(program, "set") && !strings.Contains(program, "fs.") {
			g.room = 5
			program = g.racers(0, 2)
		}
		total.add(t, node, seed, program)
	}
	t.Logf("%d programs (%d guaranteed, %d searches incomplete), %d runs on Node, of which %d printed an order that needs a stall beyond the tolerance; "+
		"Node printed %d of the %d orders listed", racyPrograms, total.guaranteed, total.incomplete, total.runs, total.stalled, total.seen, total.listed)
}

func (total *tally) add(t *testing.T, node realNode, seed uint64, program string) {
	source := modelPrelude + program
	report := node.explore(t, source, explore.DefaultTolerance)
	total.listed += len(report.Outcomes)
	if report.Verdict == explore.Guaranteed {
		total.guaranteed++
	}
	if !report.Complete {
		total.incomplete++
	}
	// stalls holds, for each order that Node printed, the shortest stall with which it did.
	stalls := map[string]time.Duration{}
	for _, loaded := range []bool{false, true} {
		for _, r := range node.race(t, program, loaded) {
			// One more millisecond, since timers count from the floor of the clock.
			stall := time.Duration((r.Lateness + 1) * float64(time.Millisecond))
			if least, printed := stalls[r.Stdout]; !printed || stall < least {
				stalls[r.Stdout] = stall
			}
			if total.runs++; !lists(report, r.Stdout) {
				total.stalled++
			}
		}
	}
	for stdout, stall := range stalls {
		if lists(report, stdout) {
			total.seen++
		} else if report.Verdict == explore.Guaranteed || stall <= explore.DefaultTolerance || !lists(node.explore(t, source, stall), stdout) {
			t.Errorf("seed %d: Node printed %q after a stall of %v. %s\n%s", seed, stdout, stall, report.Summary(), program)
		}
	}
}

type round struct {
	Stdout   string
	Lateness float64
}

func (n realNode) race(t *testing.T, program string, loaded bool) (rounds []round) {
	defer loadEveryCore(t.Context(), loaded)()
	listing, _ := n.run(t, fmt.Sprintf(nodeRounds, program, racyRepeats))
	if err := json.Unmarshal([]byte(listing), &rounds); err != nil || len(rounds) != racyRepeats {
		t.Fatalf("Node printed %q: %v", listing, err)
	}
	return rounds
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
