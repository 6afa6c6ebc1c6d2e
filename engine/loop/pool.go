package loop

import (
	"slices"
	"time"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// The pool's size, as libuv bounds it.
const (
	DefaultPoolSize = 4
	MaxPoolSize     = 1024
)

// jobPatience bounds the real time of one job. The step budget refuses long ones before they start.
const jobPatience = 10 * time.Minute

// Work is one trip through the thread pool.
type Work struct {
	// Task is its number in the trace.
	Task int
	// Duration is how long a pool thread takes over it.
	Duration time.Duration
	// Computes: the duration is computation, which varies between machines.
	// Exact: an author declared it, so it does not vary at all.
	Computes, Exact bool
	// Slow work, a name lookup, may take only half the threads.
	Slow bool
	// Pure work touches nothing that the program or other work can see, so it really runs
	// beside the loop. Other work takes effect alone, at the moment when the model says it ends.
	Pure bool
	// Run is the work itself, on a pool thread. It may be nil.
	Run func()
	// Done is called in the poll phase, with the time at which the work ended.
	Done func(ended time.Duration)

	loop    *Loop
	job     Job
	lane    int
	subject int
	// offered is the newest subject at the last time that the job was offered to be late.
	offered int
	ended   time.Duration
	arrived bool
}

// pool is libuv's one queue and its threads. A nil entry in queue is the marker that
// stands for all waiting slow work.
type pool struct {
	machine     *Machine
	size        int
	freeLanes   []int
	queue       []*Work
	slow        []*Work
	slowRunning int
	marked      bool
	jobs        Job
	outstanding map[Job]*Work
}

// QueueWork submits work to the pool. It keeps the loop alive until Done.
func (l *Loop) QueueWork(work *Work) {
	l.Sync()
	p := &l.Machine.pool
	if p.size == 0 {
		p.open(l)
	}
	p.jobs++
	work.loop, work.job = l, p.jobs
	l.requests++
	if work.Computes && !work.Exact && l.Clock.IsLean() {
		work.Duration /= model.SpeedFactor
	}
	if !work.Slow {
		p.queue = append(p.queue, work)
	} else if p.slow = append(p.slow, work); !p.marked {
		p.queue, p.marked = append(p.queue, nil), true
	}
	p.dispatch(l.Clock.Now())
}

// Requests is the number of jobs, connects, writes and shutdowns in flight.
func (l *Loop) Requests() int { return l.requests }

func (p *pool) open(l *Loop) {
	p.size = min(max(p.machine.config.PoolSize(), 1), MaxPoolSize)
	p.outstanding = map[Job]*Work{}
	for lane := range p.size {
		p.freeLanes = append(p.freeLanes, lane)
	}
	l.Record(trace.Event{Kind: trace.KindPool, Count: p.size})
}

func (p *pool) dispatch(now time.Duration) {
	for len(p.freeLanes) > 0 {
		work := p.take()
		if work == nil {
			return
		}
		work.lane, p.freeLanes = p.freeLanes[0], p.freeLanes[1:]
		p.start(work, now)
	}
}

func (p *pool) take() *Work {
	for len(p.queue) > 0 {
		work := p.queue[0]
		capped := p.slowRunning >= (p.size+1)/2
		if work == nil && capped && len(p.queue) == 1 {
			return nil
		}
		p.queue[0], p.queue = nil, p.queue[1:]
		if work != nil {
			return work
		}
		if !capped {
			work, p.slow = p.slow[0], p.slow[1:]
			p.slowRunning++
		}
		if p.marked = len(p.slow) > 0; p.marked {
			p.queue = append(p.queue, nil)
		}
		if work != nil {
			return work
		}
	}
	return nil
}

func (p *pool) record(kind trace.Kind, work *Work, at time.Duration) {
	p.machine.config.Recorder.Add(trace.Event{Kind: kind, Time: at, Thread: work.loop.Thread, Task: work.Task, Lane: work.lane + 1})
}

func (p *pool) start(work *Work, now time.Duration) {
	p.record(trace.KindJobStart, work, now)
	if p.machine.wall && work.Exact {
		p.machine.schedule(happening{at: now + work.Duration, run: func(time.Duration) { p.run(work) }})
		return
	}
	if p.machine.wall || work.Pure {
		p.run(work)
	}
	if !p.machine.wall {
		work.subject = p.machine.newSubject()
		p.scheduleEnd(work, now+work.Duration)
	}
}

func (p *pool) scheduleEnd(work *Work, at time.Duration) {
	p.machine.schedule(happening{at: at, task: work.Task, subject: work.subject, run: func(at time.Duration) {
		if until := p.machine.raceJobEnd(work, at); until > at {
			p.scheduleEnd(work, until)
			return
		}
		if !work.Pure {
			p.run(work)
			p.await(work)
		}
		p.end(work, at)
	}})
}

// run hands work to the back end.
func (p *pool) run(work *Work) {
	p.outstanding[work.job] = work
	run := work.Run
	if run == nil {
		run = func() {}
	}
	if !work.Pure {
		unlocked := run
		run = func() { p.machine.WithFiles(unlocked) }
	}
	p.machine.config.Backend.Run(work.lane, work.job, run)
}

func (p *pool) await(work *Work) {
	p.machine.awaitKernel(func() bool { return work.arrived }, jobPatience)
}

// collect notes the jobs that the poller has reported.
func (p *pool) collect() {
	for _, job := range p.machine.config.Backend.Finished() {
		work := p.outstanding[job]
		delete(p.outstanding, job)
		work.arrived = true
		if p.machine.wall {
			p.end(work, work.loop.Clock.Now())
		}
	}
}

func (p *pool) end(work *Work, at time.Duration) {
	p.record(trace.KindJobEnd, work, at)
	work.ended = at
	work.loop.done = append(work.loop.done, work)
	work.loop.signalWakeup(at)
	if work.Slow {
		p.slowRunning--
	}
	position, _ := slices.BinarySearch(p.freeLanes, work.lane)
	p.freeLanes = slices.Insert(p.freeLanes, position, work.lane)
	p.dispatch(at)
}

func (l *Loop) complete(work *Work) {
	l.Machine.pool.await(work)
	l.dieIfKilled()
	l.requests--
	work.Done(work.ended)
}
