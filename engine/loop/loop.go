package loop

import (
	"time"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

const maxPendingRounds = 8

// Loop is one thread's event loop.
type Loop struct {
	Machine *Machine
	// Thread is 0 for the main thread.
	Thread int
	Clock  *model.Clock
	// OnCheck is the check phase. Like Node's own check handle, it does not keep the loop alive.
	OnCheck func()
	// OnKill unwinds the thread after Kill. It must not return.
	OnKill func()

	rules model.LibuvRules
	// time is the loop's own reading of the clock, in whole milliseconds.
	time      int64
	iteration int
	stuck     bool
	idleTime  time.Duration

	referenced int
	requests   int
	timers     timerHeap
	idlers     int
	pending    []*pendingEntry
	closing    []*Handle
	open       map[*Handle]struct{}
	readyList
	wakeups

	phase     trace.Event
	phaseOwed bool
	stretch   stretch

	turn          chan struct{}
	blocked       bool
	blockedUntil  time.Duration
	killed, dying bool
}

// Run runs the loop until nothing keeps it alive. It reports false if instead it was
// left waiting for something that can never come.
func (l *Loop) Run() bool {
	alive := l.Alive()
	if alive && l.rules.TimersLast {
		l.runTimers()
	}
	for alive && !l.stuck {
		l.iterate()
		alive = l.Alive()
	}
	return !l.stuck
}

func (l *Loop) iterate() {
	l.iteration++
	l.Clock.Spend(model.LoopIteration)
	if !l.rules.TimersLast {
		l.runTimers()
	}
	l.runPending(false)
	l.Enter(trace.PhaseIdle)
	if l.poll(); l.stuck {
		return
	}
	// Bounded, as in libuv: a write callback that writes again would
	// otherwise keep immediates and timers waiting forever.
	for round := 0; l.rules.PendingAfterPoll && round < maxPendingRounds && len(l.pending) > 0; round++ {
		l.runPending(true)
	}
	l.runCheck()
	l.runClosing()
	if l.rules.TimersLast {
		l.runTimers()
	}
}

// Alive reports whether anything keeps the loop running.
func (l *Loop) Alive() bool {
	return l.referenced > 0 || l.requests > 0 || len(l.closing) > 0 ||
		(l.rules.PendingAfterPoll && len(l.pending) > 0)
}

// Phases lists the six phases in the order in which one iteration visits them.
func Phases(rules model.LibuvRules) []trace.Phase {
	rest := []trace.Phase{trace.PhasePending, trace.PhaseIdle, trace.PhasePoll, trace.PhaseCheck, trace.PhaseClose}
	if rules.TimersLast {
		return append(rest, trace.PhaseTimers)
	}
	return append([]trace.Phase{trace.PhaseTimers}, rest...)
}

// Now reads the clock, and returns the loop's time in whole milliseconds.
func (l *Loop) Now() int64 {
	l.time = l.Clock.Now().Milliseconds()
	return l.time
}

// Time is the loop's time when it last read the clock.
func (l *Loop) Time() int64 { return l.time }

// Iterations is the number of iterations begun.
func (l *Loop) Iterations() int { return l.iteration }

// IdleTime is how long the loop has been blocked in the poller.
func (l *Loop) IdleTime() time.Duration { return l.idleTime }

func (l *Loop) runCheck() {
	l.Enter(trace.PhaseCheck)
	if l.OnCheck != nil {
		l.OnCheck()
	}
}

// pendingEntry is a watcher's place in the pending queue, which holds it once at most.
type pendingEntry struct {
	queued bool
	run    func()
}

func (l *Loop) feed(entry *pendingEntry) {
	if !entry.queued {
		entry.queued = true
		l.pending = append(l.pending, entry)
	}
}

func (l *Loop) runPending(again bool) {
	l.enter(trace.PhasePending, again)
	batch := l.pending
	l.pending = nil
	for _, entry := range batch {
		if entry.queued {
			entry.queued = false
			entry.run()
		}
	}
}
