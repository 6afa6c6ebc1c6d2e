package loop

import (
	"fmt"
	"slices"
	"time"
)

// On the wall clock the kernel decides what is ready and when. Threads still take turns,
// in rotation, so a Worker's computation is interleaved with the others and not parallel.

// idleSlice bounds one wait, so that a request to stop is noticed.
const idleSlice = 100 * time.Millisecond

// syncWall does what is due, and gives one other thread a turn if it can use it.
func (l *Loop) syncWall() {
	l.dieIfKilled()
	m := l.Machine
	for m.agenda.next() <= l.Clock.Now() {
		m.agenda.runNext()
	}
	if len(m.loops) == 1 {
		return
	}
	m.askKernel(0)
	if other := l.nextRunnable(); other != nil {
		l.handOver(other)
		l.dieIfKilled()
	}
}

func (l *Loop) nextRunnable() *Loop {
	loops := l.Machine.loops
	mine := slices.Index(loops, l)
	for step := 1; step < len(loops); step++ {
		other := loops[(mine+step)%len(loops)]
		if !other.blocked || other.position() <= l.Clock.Now() {
			return other
		}
	}
	return nil
}

func (l *Loop) blockWall() {
	m := l.Machine
	for {
		l.syncWall()
		now := l.Clock.Now()
		if l.blockedUntil <= now {
			return
		}
		until := min(m.agenda.next(), now+idleSlice)
		for _, other := range m.loops {
			until = min(until, other.position())
		}
		m.askKernel(max(until-now, 0))
		if m.config.OnIdle != nil {
			m.config.OnIdle()
		}
	}
}

// askKernel waits in the back end's poller, and passes on what it reports.
func (m *Machine) askKernel(timeout time.Duration) (reported int) {
	entries, err := m.config.Backend.Wait(timeout)
	if err != nil {
		m.fail(fmt.Errorf("waiting in the poller: %w", err))
	}
	for _, entry := range entries {
		if entry.Wakeup {
			m.pool.collect()
		} else {
			m.network.reported(entry)
		}
	}
	return len(entries)
}

// awaitKernel waits in the back end's poller until what the model says is due has really
// arrived. It reports false if the run failed or was stopped first.
func (m *Machine) awaitKernel(arrived func() bool, patience time.Duration) bool {
	for waited := time.Duration(0); !arrived(); {
		if m.loops[0].killed {
			return false
		}
		if m.askKernel(idleSlice) > 0 {
			continue
		}
		if m.config.OnIdle != nil {
			m.config.OnIdle()
		}
		if waited += idleSlice; waited > patience {
			m.fail(fmt.Errorf("the poller did not report a result within %v of when it was due", patience))
		}
	}
	return true
}
