package oracle_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"loopscope/engine/model"
)

// family is a kind of program whose order follows from the rules.
type family struct {
	name string
	// count is how many make oracle runs on the default Node. Each other version gets a tenth.
	count    int
	versions func(major int) bool
	prelude  string
	write    func(g *generator) string
}

const (
	common = "const log = (text) => process.stdout.write(text + '\\n');\nprocess.on('unhandledRejection', () => log('unhandled'));\n" +
		"process.on('rejectionHandled', () => log('handled'));\n"
	poolModules = "process.env.UV_THREADPOOL_SIZE = 1;\nconst fs = require('fs'), crypto = require('crypto'), zlib = require('zlib');\n"
)

func everyVersion(int) bool { return true }
func modern(major int) bool { return major > 10 }

func using(macro func(*generator, string) string, generators bool) func(*generator) string {
	return func(g *generator) string {
		g.macro, g.generators = macro, generators
		return g.program(2 + g.IntN(4))
	}
}

var families = []family{
	{"immediates", 5000, everyVersion, "", using(immediates, false)},
	// On Node 10 a millisecond boundary splits a list, and with it the drain.
	{"timers", 5000, modern, "", using(timersOfOneDelay, false)},
	{"async-generators", 2000, modern, "", using(immediates, true)},
	{"one-trip-jobs", 1000, modern, poolModules, using(oneTripJobs, false)},
	// Node 26 reads and writes a small file in one trip, which races with an immediate.
	{"job-chains", 500, func(major int) bool { return major > 10 && major < 26 }, poolModules, func(g *generator) string { return g.jobChain(3) }},
	{"sockets", 500, modern, "const net = require('net');\n", func(g *generator) string { return g.conversation() }},
}

func TestFixedOrders(t *testing.T) {
	majors := []int{model.DefaultNode}
	if fullOracle {
		majors = model.NodeVersions()
	}
	for _, major := range majors {
		node := installedNode(t, major)
		for index, f := range families {
			count := sample(f.count)
			if major != model.DefaultNode {
				count /= 10
			}
			if f.versions(node.major) {
				t.Run(fmt.Sprintf("node%d/%s", node.major, f.name), func(t *testing.T) { compareFamily(t, node, f, uint64(index), count) })
			}
		}
	}
}

const batchSize = 250

func compareFamily(t *testing.T, node realNode, f family, stream uint64, count int) {
	differences := 0
	for first := 0; first < count; first += batchSize {
		programs := make([]string, min(batchSize, count-first))
		for i := range programs {
			g := &generator{Rand: rand.New(rand.NewPCG(uint64(first+i), stream)), room: 24, legacy: node.major == 10}
			programs[i] = g.hopCounter() + "\n" + f.write(g)
		}
		for i, want := range runTogether(t, node, common+f.prelude, programs) {
			source := common + f.prelude + programs[i]
			if got := node.model(t, source); got != want {
				t.Errorf("seed %d:\n%s\nNode:   %q\nengine: %q", first+i, source, want, got)
				if differences++; differences == 3 {
					t.FailNow()
				}
			}
		}
	}
	t.Logf("%d programs, %d differences", count, differences)
}

// runTogether saves starting Node for each program. Each begins in a beforeExit listener,
// which like the main script runs outside the loop and is followed by a drain.
func runTogether(t *testing.T, node realNode, prelude string, programs []string) []string {
	const separator = "next program\n"
	source := prelude + "const programs = [\n() => {\n" + strings.Join(programs, "\n},\n() => {\n") + "\n}];\n" +
		fmt.Sprintf("process.on('beforeExit', () => { if (programs.length) { process.stdout.write(%q); programs.shift()(); setImmediate(() => {}); } });", separator)
	stdout, _ := node.run(t, source)
	outputs := strings.Split(stdout, separator)[1:]
	if len(outputs) != len(programs) {
		t.Fatalf("Node ran %d programs of %d", len(outputs), len(programs))
	}
	return outputs
}
