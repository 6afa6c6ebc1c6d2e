package binding

// WorkerStart is what a new thread needs.
type WorkerStart struct{}
