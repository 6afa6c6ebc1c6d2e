package loop

import (
	"fmt"
	"slices"
	"time"

	"loopscope/engine/model"
)

// Threads take turns: each loop has a goroutine, and only the one furthest behind in
// model time runs. So they overlap in model time, and still every run is the same.

func (m *Machine) addLoop(clock *model.Clock) *Loop {
	l := &Loop{Machine: m, Thread: m.threads, Clock: clock, rules: m.config.Rules, turn: make(chan struct{}, 1)}
	l.wakeup.loop, l.wakeup.source = l, (*wakeupSource)(l)
	l.newStretch()
	m.threads++
	m.loops = append(m.loops, l)
	return l
}

// Spawn adds a thread, whose body begins after a delay, with a loop of its own.
func (l *Loop) Spawn(delay time.Duration, body func(*Loop)) *Loop {
	l.Sync()
	m := l.Machine
	child := m.addLoop(l.Clock.Fork())
	child.Clock.Vary(delay)
	go func() {
		<-child.turn
		defer m.retire(child)
		body(child)
	}()
	return child
}

// Threads is the number of threads that have not ended.
func (m *Machine) Threads() int { return len(m.loops) }

func (m *Machine) retire(l *Loop) {
	if cause := recover(); cause != nil {
		m.fail(fmt.Errorf("thread %d: %v", l.Thread, cause))
	}
	l.abandonSockets()
	m.loops = slices.DeleteFunc(m.loops, func(other *Loop) bool { return other == l })
	m.loops[0].turn <- struct{}{}
}

// Shutdown ends every other thread. The main loop's goroutine calls it last of all.
func (m *Machine) Shutdown() {
	main := m.loops[0]
	main.dying = true
	for len(m.loops) > 1 {
		last := m.loops[len(m.loops)-1]
		last.Kill()
		main.handOver(last)
	}
}

// Kill makes the thread call its OnKill as soon as it next runs or waits.
func (l *Loop) Kill() { l.killed = true }

// Terminate kills the thread at another's present time, even in the middle of a long computation.
func (l *Loop) Terminate(by *Loop) {
	if by.Sync(); !l.dying {
		l.Clock.Interrupt(by.Clock.Now())
		l.Kill()
	}
}

func (l *Loop) dieIfKilled() {
	if l.killed && !l.dying {
		l.dying, l.blocked = true, false
		l.OnKill()
	}
}

func (l *Loop) handOver(other *Loop) {
	other.turn <- struct{}{}
	<-l.turn
}

// position is the earliest time at which the thread can next do anything.
func (l *Loop) position() time.Duration {
	switch {
	case l.killed && !l.dying:
		return -1
	case l.blocked:
		return l.blockedUntil
	default:
		return l.Clock.Now()
	}
}

// Sync lets everything that is due before this thread's time happen first. It must come
// before any look at, or change to, what threads share.
func (l *Loop) Sync() {
	m := l.Machine
	if len(m.loops) == 1 && !l.killed && m.agenda.next() > l.position() {
		return
	}
	if m.wall {
		l.syncWall()
		return
	}
	for {
		l.dieIfKilled()
		mine, due := l.position(), m.agenda.next()
		first := l
		for _, other := range m.loops {
			if other.position() < first.position() {
				first = other
			}
		}
		switch {
		case due < model.Forever && due <= first.position():
			m.agenda.runNext()
		case first != l:
			l.handOver(first)
		case mine == model.Forever && l != m.loops[0]:
			// Nothing can ever happen again, and it is for the main thread to say so.
			l.handOver(m.loops[0])
		default:
			return
		}
	}
}

// Block holds the thread until a deadline, which may be [model.Forever], or until Wake.
// It reports false if neither will ever come.
func (l *Loop) Block(deadline time.Duration) bool {
	l.blocked, l.blockedUntil = true, max(deadline, l.Clock.Now())
	if l.Machine.wall {
		l.blockWall()
	} else {
		l.Sync()
	}
	l.blocked = false
	if l.blockedUntil == model.Forever {
		return false
	}
	l.Clock.JumpTo(l.blockedUntil)
	return true
}

// Wake ends a Block at a time, unless it ends sooner.
func (l *Loop) Wake(at time.Duration) { l.blockedUntil = min(l.blockedUntil, at) }

// Hold keeps the thread from doing anything else for a time, as a synchronous call does.
func (l *Loop) Hold(duration time.Duration) {
	until := l.Clock.Now() + duration
	for l.Clock.Now() < until {
		l.Block(until)
	}
}
