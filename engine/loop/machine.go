package loop

import (
	"cmp"
	"container/heap"
	"sync"
	"time"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// Config is what a machine is made of.
type Config struct {
	Backend  Backend
	Rules    model.LibuvRules
	Recorder *trace.Recorder
	// Chooser decides races. Nil follows the cost model.
	Chooser model.Chooser
	// PoolSize is asked once, at the first job.
	PoolSize func() int
	// OnIdle, if set, is called now and then while the machine waits in real time. It may kill loops.
	OnIdle func()
}

// Machine is what the loops of one program share: the back end, the thread pool, the
// ports, and everything that happens outside JavaScript at a time the model has fixed.
type Machine struct {
	config Config
	// loops holds the threads that have not ended, the main one first.
	loops    []*Loop
	agenda   agenda
	pool     pool
	network  network
	wall     bool
	fault    error
	tasks    int
	handles  int
	subjects int
	threads  int
	files    sync.Mutex
}

// NewMachine returns a machine and its main loop, which runs on the caller's goroutine.
func NewMachine(config Config, clock *model.Clock) (*Machine, *Loop) {
	m := &Machine{config: config, wall: clock.IsWall()}
	m.pool.machine = m
	m.network.init(m)
	return m, m.addLoop(clock)
}

// Fault is the failure of the back end or the engine that killed the main loop, if any.
func (m *Machine) Fault() error { return m.fault }

func (m *Machine) fail(err error) {
	if m.fault == nil {
		m.fault = err
	}
	m.loops[0].Kill()
}

// NewTask returns the next task number of the trace.
func (m *Machine) NewTask() int {
	m.tasks++
	return m.tasks
}

// WithFiles runs use while no other work touches files. On the wall clock, file jobs really overlap with the loop.
func (m *Machine) WithFiles(use func()) {
	m.files.Lock()
	defer m.files.Unlock()
	use()
}

// happening is something that takes place outside every loop: a job ends, a packet arrives.
type happening struct {
	at    time.Duration
	order int
	// task and subject are those of the pool job that this ends, if it ends one.
	task, subject int
	run           func(at time.Duration)
}

// schedule has run called at a time. Happenings of one time keep the order in which they were scheduled.
func (m *Machine) schedule(h happening) {
	m.agenda.added++
	h.order = m.agenda.added
	heap.Push(&m.agenda, h)
}

type agenda struct {
	items []happening
	added int
}

func (a *agenda) Len() int      { return len(a.items) }
func (a *agenda) Swap(i, j int) { a.items[i], a.items[j] = a.items[j], a.items[i] }
func (a *agenda) Push(item any) { a.items = append(a.items, item.(happening)) }

func (a *agenda) Less(i, j int) bool { return compareHappenings(a.items[i], a.items[j]) < 0 }

func compareHappenings(a, b happening) int {
	return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.order, b.order))
}

func (a *agenda) Pop() any {
	last := len(a.items) - 1
	a.items[last] = happening{}
	a.items = a.items[:last]
	return nil
}

func (a *agenda) next() time.Duration {
	if len(a.items) == 0 {
		return model.Forever
	}
	return a.items[0].at
}

func (a *agenda) runNext() {
	first := a.items[0]
	heap.Pop(a)
	first.run(first.at)
}
