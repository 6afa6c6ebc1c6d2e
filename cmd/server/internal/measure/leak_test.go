package measure

import (
	"os"
	"runtime"
	"testing"
	"time"

	"loopscope/engine"
	"loopscope/engine/emulated"
	"loopscope/engine/loop"
	"loopscope/engine/trace"
	"loopscope/nativepoller"
)

// leakPrograms end in every way, most of them with something still open.
var leakPrograms = []struct {
	source string
	want   trace.Reason
}{
	{`setTimeout(() => Promise.resolve().then(console.log), 5); process.nextTick(() => {});`, trace.Done},
	{`globalThis.kept = new Error('kept'); setInterval(() => {}, 1); setImmediate(() => { throw kept; });`, trace.Uncaught},
	{`const map = new WeakMap(); map.set(globalThis, () => map);`, trace.Done},
	{`let let = ;`, trace.SyntaxError},
	{`function* stuck() { for (;;); } stuck().next();`, trace.Limited},
	{`const fs = require('fs'); fs.writeSync(fs.openSync('/tmp/open', 'w'), 'x'); fs.readFile('/tmp/open', () => {}); process.exit(3);`, trace.Exited},
	{`require('crypto').pbkdf2('a', 'b', 10, 8, 'sha1', () => { for (;;); });`, trace.Limited},
	{`const net = require('net'); net.createServer((socket) => socket.write('x')).listen(80); net.connect(80).resume();`, trace.Waiting},
	{`const { Worker } = require('worker_threads'); new Worker('setInterval(() => {}, 9)', { eval: true }).on('online', () => { throw 1; });`, trace.Uncaught},
	{`new (require('worker_threads').Worker)('for (;;);', { eval: true });`, trace.Limited},
}

type holdings struct{ goroutines, descriptors, temporaryFiles, heapKB int }

func holdingsNow(temporary string) holdings {
	// Cleanups run between collections, and what they let go is freed by the next.
	for range 3 {
		runtime.GC()
		time.Sleep(10 * time.Millisecond)
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	descriptors, _ := os.ReadDir("/dev/fd")
	files, _ := os.ReadDir(temporary)
	return holdings{runtime.NumGoroutine(), len(descriptors), len(files), int(memory.HeapAlloc >> 10)}
}

func TestAThousandRunsLeakNothing(t *testing.T) {
	app, temporary := t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	runAll := func(rounds int) {
		for round := range rounds {
			for _, p := range leakPrograms {
				var backend loop.Backend = emulated.New(nil)
				if round%2 == 1 && nativepoller.Name != "" {
					var err error
					if backend, err = nativepoller.New(app); err != nil {
						t.Fatal(err)
					}
				}
				request := engine.Request{Source: p.source, Options: engine.Options{MaxSteps: 30_000}}
				if end := runOn(t, backend, request, false).End; end.Reason != p.want {
					t.Fatalf("%s\nends with %+v, want %s", p.source, end, p.want)
				}
			}
		}
	}
	// The first runs compile the library, which is kept.
	runAll(2)
	before := holdingsNow(temporary)
	runAll(1000 / len(leakPrograms))

	// One run's realm is some hundreds of kilobytes, so any one program that leaked would pass this many times over.
	const slackKB = 2048
	leaks := func(after holdings) bool {
		return after.goroutines > before.goroutines || after.descriptors > before.descriptors ||
			after.temporaryFiles > 0 || after.heapKB > before.heapKB+slackKB
	}
	// What is being released needs a moment on a busy machine. A leak stays.
	after := holdingsNow(temporary)
	for tries := 0; leaks(after) && tries < 20; tries++ {
		after = holdingsNow(temporary)
	}
	if leaks(after) {
		t.Errorf("before: %+v\nafter:  %+v", before, after)
	}
}
