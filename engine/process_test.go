package engine_test

import (
	"strings"
	"testing"
)

func TestMemoryFiguresAreSaidOnceToBeFixed(t *testing.T) {
	got := runSource(t, `const before = process.memoryUsage().heapUsed;
const kept = new Array(1000).fill({});
console.log(process.memoryUsage().heapUsed - before);`)
	if got.stdout != "0\n" || strings.Count(got.stderr, "memory is not modelled") != 1 {
		t.Errorf("stdout %q, stderr %q", got.stdout, got.stderr)
	}
}

func TestAnEventThatWouldNeverComeIsRefused(t *testing.T) {
	got := runSource(t, `process.on('multipleResolves', () => {});`)
	if got.trace.End.ExitCode != 1 || !strings.Contains(got.stderr, "does not model the 'multipleResolves' event") {
		t.Errorf("exit code %d, stderr %q", got.trace.End.ExitCode, got.stderr)
	}
}
