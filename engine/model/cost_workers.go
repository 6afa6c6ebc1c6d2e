package model

import "time"

// WorkerSteps is what starting a Worker counts for: the engine has a whole runtime to set up.
const WorkerSteps = 10_000

// The cost of Workers and of what they share.
var (
	// NewWorker is the parent's part. WorkerStartup is the new thread's, up to its online event.
	NewWorker     = named("worker.new", 0, 2*time.Millisecond)
	WorkerStartup = named("worker.startup", 0, 25*time.Millisecond)
	// WorkerLoad is from the online event to the Worker's first line.
	WorkerLoad  = named("worker.load", 0, 5*time.Millisecond)
	WorkerExit  = named("worker.exit", 0, 2*time.Millisecond)
	PostMessage = named("postMessage", 0, 3*time.Microsecond)
	Atomic      = named("atomic", 0, 10*time.Nanosecond)
)
