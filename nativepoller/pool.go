//go:build linux || darwin || freebsd

package nativepoller

import (
	"runtime"
	"sync"

	"loopscope/engine/loop"
)

// pool runs jobs on OS threads, and wakes the poller when one is done.
type pool struct {
	wake func() error

	mutex   sync.Mutex
	threads map[int]*thread
	stopped bool
	done    []loop.Job
	// panicked is carried to the loop's goroutine, where the engine can recover from it.
	panicked any

	// reported belongs to the loop's goroutine.
	reported []loop.Job
}

type thread struct {
	queue   []queuedJob
	hasWork *sync.Cond
}

type queuedJob struct {
	job  loop.Job
	work func()
}

func newPool(wake func() error) *pool { return &pool{wake: wake, threads: map[int]*thread{}} }

func (p *pool) Run(number int, job loop.Job, work func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	t := p.threads[number]
	if t == nil {
		t = &thread{hasWork: sync.NewCond(&p.mutex)}
		p.threads[number] = t
		go p.serve(t)
	}
	t.queue = append(t.queue, queuedJob{job, work})
	t.hasWork.Signal()
}

func (p *pool) serve(t *thread) {
	// Never unlocked, so the OS thread ends with the goroutine.
	runtime.LockOSThread()
	for {
		next, ok := p.take(t)
		if !ok {
			return
		}
		p.perform(next)
	}
}

func (p *pool) take(t *thread) (queuedJob, bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for len(t.queue) == 0 && !p.stopped {
		t.hasWork.Wait()
	}
	if p.stopped {
		return queuedJob{}, false
	}
	next := t.queue[0]
	t.queue[0] = queuedJob{}
	t.queue = t.queue[1:]
	return next, true
}

func (p *pool) perform(next queuedJob) {
	defer func() {
		panicked := recover()
		p.mutex.Lock()
		defer p.mutex.Unlock()
		// After stop, the poller's descriptor may belong to another run.
		if p.stopped {
			return
		}
		if panicked != nil {
			p.panicked = panicked
		}
		if p.done = append(p.done, next.job); len(p.done) == 1 {
			_ = p.wake() // It can fail only on a closed poller.
		}
	}()
	next.work()
}

// collect answers a wake-up, and says whether any job had finished.
func (p *pool) collect() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.panicked != nil {
		panic(p.panicked)
	}
	found := len(p.done) > 0
	p.reported = append(p.reported, p.done...)
	p.done = p.done[:0]
	return found
}

func (p *pool) Finished() []loop.Job {
	finished := p.reported
	p.reported = nil
	return finished
}

// stop ends each thread after its present job.
func (p *pool) stop() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.stopped = true
	for _, t := range p.threads {
		t.hasWork.Signal()
	}
}
