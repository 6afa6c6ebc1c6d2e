package measure

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"loopscope/engine"
	"loopscope/engine/trace"
)

const corePrograms = "engine/testdata/conformance/core/*js"

func medianMs(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2]) / float64(time.Millisecond)
}

// BenchmarkCommand is a traced `loopscope run` of each core program, beside `node FILE`.
func BenchmarkCommand(b *testing.B) {
	ours, traceFile := binary(b), filepath.Join(b.TempDir(), "trace.json")
	var elapsed, cpu [2][]time.Duration
	for b.Loop() {
		for _, p := range programs(b, corePrograms) {
			for i, command := range []*exec.Cmd{exec.Command(ours, "run", "--trace", traceFile, p.path), nodeCommand(p.path)} {
				began := time.Now()
				// Some programs exit with an error on purpose.
				if err := command.Run(); command.ProcessState == nil {
					b.Fatal(err)
				}
				elapsed[i] = append(elapsed[i], time.Since(began))
				cpu[i] = append(cpu[i], command.ProcessState.UserTime()+command.ProcessState.SystemTime())
			}
		}
	}
	b.ReportMetric(medianMs(elapsed[0]), "ms")
	b.ReportMetric(medianMs(elapsed[1]), "node-ms")
	b.ReportMetric(medianMs(elapsed[0])/medianMs(elapsed[1]), "×node")
	b.ReportMetric(medianMs(cpu[0])/medianMs(cpu[1]), "×node-cpu")
}

// loads are programs that do something %d times.
var loads = []struct{ name, source string }{
	{"timers", `for (let i = 0; i < %d; i++) setTimeout(() => {}, i %% 1000);`},
	{"promises", `Promise.all(Array.from({ length: %d }, (_, i) => Promise.resolve(i).then((n) => n + 1)));`},
	{"output", `for (let i = 0; i < %d; i++) console.log('line', i);`},
	{"sockets", `const net = require('net');
const server = net.createServer((socket) => socket.destroy()).listen(80);
let left = %d;
(function next() { left-- ? net.connect(80, '127.0.0.1').on('close', next).resume() : server.close(); })();`},
}

func load(source string, count int) engine.Request {
	return engine.Request{Source: fmt.Sprintf(source, count), Options: engine.Options{MaxSteps: 1e9}}
}

// BenchmarkTracing is a traced run beside an untraced one, in processor time.
func BenchmarkTracing(b *testing.B) {
	compare := func(name string, requests ...engine.Request) {
		b.Run(name, func(b *testing.B) {
			all := func(untraced bool) time.Duration {
				runtime.GC()
				return cpuOf(func() {
					for _, request := range requests {
						if result := run(b, request, untraced); result.Dropped > 0 {
							b.Fatal("the trace is cut short, which would flatter it")
						}
					}
				})
			}
			all(true)
			var traced, untraced []time.Duration
			for b.Loop() {
				traced, untraced = append(traced, all(false)), append(untraced, all(true))
			}
			b.ReportMetric(medianMs(untraced), "untraced-ms")
			b.ReportMetric(medianMs(traced)/medianMs(untraced), "×untraced")
		})
	}
	var core []engine.Request
	for _, p := range programs(b, corePrograms) {
		core = append(core, engine.Request{Filename: filepath.Base(p.path), Source: p.source})
	}
	compare("core", core...)
	for _, l := range loads {
		count := 10_000
		if l.name == "sockets" {
			count = 1000
		}
		compare(l.name, load(l.source, count))
	}
}

// BenchmarkScaling is a traced run of 100,000 beside one of 10,000, in processor time and bytes allocated.
func BenchmarkScaling(b *testing.B) {
	for _, l := range loads {
		b.Run(l.name, func(b *testing.B) {
			cost := func(count int) (ms, bytes float64) {
				var before, after runtime.MemStats
				// Both sizes pay for their pages, as they do in a new process.
				debug.FreeOSMemory()
				runtime.ReadMemStats(&before)
				spent := cpuOf(func() {
					if end := run(b, load(l.source, count), false).End; end.Reason != trace.Done {
						b.Fatalf("%+v", end)
					}
					// The small run would otherwise leave all its garbage for later.
					runtime.GC()
				})
				runtime.ReadMemStats(&after)
				return float64(spent) / float64(time.Millisecond), float64(after.TotalAlloc - before.TotalAlloc)
			}
			cost(10)
			var smallMs, largeMs, memory float64
			for b.Loop() {
				ms, small := cost(10_000)
				smallMs += ms
				ms, large := cost(100_000)
				largeMs, memory = largeMs+ms, large/small
			}
			b.ReportMetric(smallMs/float64(b.N), "small-ms")
			b.ReportMetric(largeMs/smallMs, "×time")
			b.ReportMetric(memory, "×memory")
		})
	}
}
