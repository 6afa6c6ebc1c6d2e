package engine_test

import (
	"testing"

	"loopscope/engine"
	"loopscope/engine/emulated"
)

// BenchmarkNetwork gives the cost of 500 connections and of 500 requests, beside that of 500 immediates.
func BenchmarkNetwork(b *testing.B) {
	for _, program := range []struct{ name, source string }{
		{"baseline", `let left = 500; (function next() { if (left--) setImmediate(next); })();`},
		{"echo", `
const net = require('net');
const server = net.createServer((socket) => socket.pipe(socket)).listen(80);
let left = 500;
(function next() { left-- ? net.connect(80, '127.0.0.1').on('close', next).resume().end('x') : server.close(); })();`},
		{"http", `
const http = require('http');
const server = http.createServer((req, res) => res.end('x')).listen(80);
let left = 500;
(function next() { left-- ? http.get('http://127.0.0.1', (res) => res.resume().on('close', next)) : server.close(); })();`},
	} {
		b.Run(program.name, func(b *testing.B) {
			for b.Loop() {
				if got := runOn(b, emulated.New(nil), engine.Request{Source: program.source}, true); got.trace.End.ExitCode != 0 {
					b.Fatal(got.stderr)
				}
			}
		})
	}
}
