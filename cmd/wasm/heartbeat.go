//go:build js && wasm

package main

import (
	"syscall/js"
	"time"
)

const (
	beatEvery = 250 * time.Millisecond
	// A jump of bulkSteps is one call that paid ahead for long work, such as a key derivation.
	bulkSteps = 100_000
)

// heartbeat passes the engine's pulses on to the page, which terminates a worker that falls silent.
func heartbeat(worker js.Value) func(steps int64) {
	var (
		last    time.Time
		used    int64
		prepaid bool
	)
	return func(steps int64) {
		switch {
		case prepaid:
		case steps-used >= bulkSteps:
			// The work may be done at any later moment, so only the time limit applies from here on.
			prepaid = true
			worker.Call("alive", false)
		case time.Since(last) >= beatEvery:
			last = time.Now()
			worker.Call("alive", true)
		}
		used = steps
	}
}
