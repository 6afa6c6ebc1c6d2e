package engine_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"loopscope/engine"
	"loopscope/engine/trace"
	"loopscope/nativepoller"
)

// What real Node cannot record: the declared world, the sandbox and the cost model.
func TestPoolModules(t *testing.T) {
	for name, test := range map[string]struct{ source, want string }{
		"a 95 ms read and a 10 ms callback make a 100 ms timer 5 ms late": {`
			// @loopscope file /path/to/file "text"
			// @loopscope takes fs.readFile /path/to/file 95ms
			const start = Date.now();
			setTimeout(() => console.log(Date.now() - start), 100);
			fs.readFile('/path/to/file', (error, data) => {
				for (const began = Date.now(); Date.now() - began < 10; );
				process.on('exit', () => console.log(error, String(data)));
			});`, "105\nnull text"},
		"a declared duration covers every form, and only its own file": {`
			// @loopscope file slow.txt "slow"
			// @loopscope takes fs.readFile slow.txt 50ms
			const time = async (read) => { const start = performance.now(); await read(); console.log(Math.floor(performance.now() - start)); };
			setTimeout(async () => {
				await time(() => fs.readFileSync('slow.txt'));
				await time(() => fs.promises.readFile('./slow.txt'));
				await time(() => fs.promises.readFile(__filename));
			});`, "50\n50\n0"},
		"declared files and their folders can be listed, changed and removed": {`
			// @loopscope file /data/in/a.txt "a"
			// @loopscope file sub/b.txt "b"
			fs.writeFileSync('draft', 'saved');
			fs.renameSync('draft', '/data/in/a.txt');
			fs.symlinkSync('/data/in', 'link');
			fs.writeFileSync('link/new.txt', '');
			console.log(fs.readdirSync('.'), fs.readdirSync('/data/in'), fs.readFileSync('link/a.txt', 'utf8'));
			fs.rmSync('sub', { recursive: true });
			fs.unlinkSync(__filename);
			console.log(fs.readdirSync('.'));`, "[ 'link', 'main.js', 'sub' ] [ 'a.txt', 'new.txt' ] saved\n[ 'link' ]"},
		"nothing outside the program's folders can be reached": {`
			fs.symlinkSync('/outside', 'absolute');
			fs.symlinkSync('..', 'up');
			const codes = new Set();
			for (const path of ['/outside', '/', '../outside', '/tmp/../outside', 'absolute', 'up/outside']) {
				for (const use of [fs.readFileSync, fs.statSync, fs.readdirSync, (path) => fs.writeFileSync(path + '/x', '')]) {
					try { use(path); codes.add('allowed') } catch (error) { codes.add(error.code) }
				}
			}
			console.log(...codes);`, "EACCES"},
		"times and modes come from the model": {`
			fs.writeFileSync('secret', '', { mode: 0o200 });
			setTimeout(() => {
				fs.appendFileSync('secret', 'x');
				const { birthtime, mtime, mode } = fs.statSync('secret');
				console.log(birthtime, Math.round((mtime - birthtime) / 1000), mode.toString(8));
				fs.readFile('secret', (error) => console.log(error.code));
			}, 5000);`, "2025-01-01T12:00:00.000Z 5 100200\nEACCES"},
		"five hashes on four threads take two rounds, scaled by cpu-scale": {`
			// @loopscope cpu-scale=100
			const { pbkdf2 } = require('crypto');
			const start = Date.now();
			for (let i = 0; i < 5; i++) pbkdf2('a', 'b', 1000, 64, 'sha512', () => console.log(Math.round((Date.now() - start) / 10) * 10));`,
			"90\n90\n90\n90\n180"},
		"a Sync hash holds the thread for the same time": {`
			const { pbkdf2Sync } = require('crypto');
			const start = Date.now();
			setTimeout(() => console.log(Math.round((Date.now() - start) / 10) * 10), 1);
			pbkdf2Sync('a', 'b', 100000, 64, 'sha512');`, "90"},
		"lookups take half the pool, and unknown names fail": {`
			// @loopscope takes dns.lookup 100ms
			const start = Date.now();
			const report = (what) => console.log(what, Math.round((Date.now() - start) / 100) * 100);
			for (const name of 'abc') require('dns').lookup(name + '.test', (error) => report(error.message));
			fs.stat('.', () => report('stat'));`,
			"stat 0\ngetaddrinfo ENOTFOUND a.test 100\ngetaddrinfo ENOTFOUND b.test 100\ngetaddrinfo ENOTFOUND c.test 200"},
	} {
		t.Run(name, func(t *testing.T) {
			got := runOnEveryBackend(t, engine.Request{Source: "const fs = require('fs');\n" + test.source})
			if got.stdout != test.want+"\n" {
				t.Errorf("(-want +got):\n%s\nstderr:\n%s", lineDiff(test.want+"\n", got.stdout), got.stderr)
			}
		})
	}
}

func TestRandomBytesRepeat(t *testing.T) {
	got := runOnEveryBackend(t, engine.Request{Source: `
		const crypto = require('crypto');
		crypto.randomBytes(8, (_, later) => console.log(later.toString('hex'), crypto.randomBytes(8).toString('hex')));`})
	if words := strings.Fields(got.stdout); len(words) != 2 || words[0] == words[1] {
		t.Errorf("got %q, want two different values", got.stdout)
	}
}

func TestHeavyPoolWorkIsStopped(t *testing.T) {
	for source, want := range map[string]trace.Limit{
		`require('crypto').pbkdf2('a', 'b', 1e9, 64, 'sha512', () => {})`:                    trace.LimitSteps,
		`require('crypto').pbkdf2Sync('a', 'b', 2 ** 31 - 1, 2 ** 31 - 1, 'md5')`:            trace.LimitSteps,
		`require('crypto').scryptSync('a', 'b', 8, { N: 2 ** 24, maxmem: 2 ** 40 })`:         trace.LimitMemory,
		`require('crypto').scryptSync('a', 'b', 8, { N: 2 ** 14, p: 1e4, maxmem: 2 ** 40 })`: trace.LimitSteps,
	} {
		if got := runSource(t, "console.log('kept');"+source); got.trace.End.Limit != want || got.stdout != "kept\n" {
			t.Errorf("%s\nended with %+v after printing %q, want the %s limit", source, got.trace.End, got.stdout, want)
		}
	}
}

func TestDeclaredFilesNeverReachTheDisk(t *testing.T) {
	if nativepoller.Name == "" {
		t.Skip("no native back end")
	}
	folder := t.TempDir()
	backend, err := nativepoller.New(folder)
	if err != nil {
		t.Fatal(err)
	}
	runOn(t, backend, engine.Request{Source: `// @loopscope file sub/declared "a"
		for (const name of ['sub/declared', 'sub/beside', __filename, 'real']) require('fs').writeFileSync(name, 'x');`}, true)
	if entries, _ := os.ReadDir(folder); len(entries) != 1 || entries[0].Name() != "real" {
		t.Errorf("the folder holds %v, want only the file that was not declared", entries)
	}
}

// The counts were measured on each Node, with an async hook on the last completion.
func TestFilePromisesSettleAtNodesHop(t *testing.T) {
	for call, hops := range map[string]map[int]int{
		"stat('.')":            {18: 2, 24: 3, 26: 4},
		"stat('missing')":      {18: 2, 24: 5, 26: 6},
		"readFile(__filename)": {10: 4, 24: 10, 26: 2},
	} {
		for major, want := range hops {
			source := fmt.Sprintf("const print = () => console.log(); require('fs').promises.%s.then(print, print)", call)
			hop := 0
			for _, event := range runOnEveryBackend(t, engine.Request{Source: source, Options: engine.Options{Node: major}}).trace.Events {
				if event.Kind == trace.KindSchedule && event.Queue == trace.QueueMicrotask {
					hop++
				}
			}
			if hop != want {
				t.Errorf("%s on Node %d settles at hop %d, want %d", call, major, hop, want)
			}
		}
	}
}
