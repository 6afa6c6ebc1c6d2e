// Package emulated is the back end in memory: poller, sockets, files and pool.
//
// It never blocks and starts no goroutine, so it runs in WebAssembly. Its sockets
// behave as Linux's do on loopback.
package emulated

import (
	"io/fs"
	"time"

	"loopscope/engine/loop"
	"loopscope/engine/loop/sandbox"
)

// Backend implements [loop.Backend].
type Backend struct {
	*sandbox.Files

	sockets    map[loop.Socket]*socket
	bound      map[address]*socket
	lastSocket loop.Socket
	lastPort   int

	// candidates holds every socket that may be ready, so that a wait does not visit idle ones.
	candidates []*socket
	ready      []loop.Ready

	queued   []queuedJob
	finished []loop.Job
}

var _ loop.Backend = (*Backend)(nil)

type queuedJob struct {
	job  loop.Job
	work func()
}

// New returns a fresh back end. The seed, which may be nil, is the content of /app.
// It is read when the program asks, and never written.
func New(seed fs.FS) *Backend {
	return &Backend{
		Files:   sandbox.New(newStore(seed), newStore(nil)),
		sockets: map[loop.Socket]*socket{},
		bound:   map[address]*socket{},
	}
}

// Close drops every socket, file and queued job.
func (b *Backend) Close() error {
	b.CloseFiles()
	clear(b.sockets)
	clear(b.bound)
	b.candidates, b.queued = nil, nil
	return nil
}

// Run queues work for the next Wait.
func (b *Backend) Run(_ int, job loop.Job, work func()) {
	b.queued = append(b.queued, queuedJob{job, work})
}

// Finished takes the jobs that Wait has run.
func (b *Backend) Finished() []loop.Job {
	finished := b.finished
	b.finished = nil
	return finished
}

// Watch replaces what Wait reports for a socket.
func (b *Backend) Watch(id loop.Socket, interest loop.Interest) error {
	s, ok := b.sockets[id]
	if !ok {
		return loop.EBADF
	}
	s.interest = interest
	b.touch(s)
	return nil
}

// Wait runs the queued jobs and reports what is ready. It returns at once: nothing can
// change while the caller waits.
func (b *Backend) Wait(time.Duration) ([]loop.Ready, error) {
	b.ready = b.ready[:0]
	if queued := b.queued; len(queued) > 0 {
		b.queued = nil
		for _, next := range queued {
			next.work()
			b.finished = append(b.finished, next.job)
		}
		b.ready = append(b.ready, loop.Ready{Wakeup: true})
	}
	stillReady := b.candidates[:0]
	for _, s := range b.candidates {
		events := s.readiness() & s.interest
		if s.isCandidate = events != 0; s.isCandidate {
			stillReady = append(stillReady, s)
			b.ready = append(b.ready, loop.Ready{Socket: s.id, Events: events})
		}
	}
	b.candidates = stillReady
	return b.ready, nil
}

// touch notes that a socket's readiness may have changed.
func (b *Backend) touch(s *socket) {
	if !s.isCandidate && s.interest != 0 {
		s.isCandidate = true
		b.candidates = append(b.candidates, s)
	}
}
