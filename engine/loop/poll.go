package loop

import (
	"slices"
	"time"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// source is the part of a descriptor that the poller sees.
type source interface {
	// ready is what the descriptor can do now, of the things it is watched for.
	ready() Interest
	// deliver runs its callbacks.
	deliver(events Interest)
}

// watcher is a descriptor's entry in the poller.
type watcher struct {
	loop   *Loop
	source source
	listed bool
}

// readyList mirrors epoll's own. A descriptor joins it on becoming ready and stays until
// a poll finds it not ready, so one that is ready again by then goes ahead of newcomers.
type readyList struct {
	listed  []*watcher
	polling bool
	// changed holds sockets whose interest the poller learns of at its next call.
	changed []*socket
}

type readyEntry struct {
	watcher *watcher
	events  Interest
}

// signal tells the poller that the descriptor may have become ready at a time.
func (w *watcher) signal(at time.Duration) {
	if w.source.ready() == 0 {
		return
	}
	if !w.listed {
		w.listed = true
		w.loop.listed = append(w.loop.listed, w)
	}
	if w.loop.polling {
		w.loop.Wake(at)
	}
}

func (l *Loop) anyReady() bool {
	return slices.ContainsFunc(l.listed, func(w *watcher) bool { return w.source.ready() != 0 })
}

func (l *Loop) takeReady() (batch []readyEntry) {
	l.listed = slices.DeleteFunc(l.listed, func(w *watcher) bool {
		events := w.source.ready()
		if w.listed = events != 0; w.listed {
			batch = append(batch, readyEntry{w, events})
		}
		return !w.listed
	})
	return batch
}

// pollTimeout says until when the poller may block, and why.
func (l *Loop) pollTimeout() (trace.Why, time.Duration) {
	switch {
	case l.idlers > 0:
		return trace.WhyImmediate, 0
	case len(l.pending) > 0:
		return trace.WhyPending, 0
	case len(l.closing) > 0:
		return trace.WhyClosing, 0
	case l.referenced == 0 && l.requests == 0:
		return trace.WhyNothingAlive, 0
	case l.startup != nil && l.startup.sent:
		return trace.WhyStartup, 0
	case len(l.timers.items) > 0 && !l.onlyHollowTimerLeft():
		return trace.WhyTimer, l.timers.items[0].dueAt()
	default:
		return trace.WhyIO, model.Forever
	}
}

// onlyHollowTimerLeft keeps a program that is left waiting from running on to an empty wake-up, perhaps minutes away.
func (l *Loop) onlyHollowTimerLeft() bool {
	first := l.timers.items[0]
	return len(l.timers.items) == 1 && first.unref && first.Hollow != nil && !l.Machine.wall && !l.Machine.OthersBusy() && first.Hollow()
}

func (l *Loop) poll() {
	l.Enter(trace.PhasePoll)
	l.Sync()
	l.applyInterests()
	why, deadline := l.pollTimeout()
	if deadline <= l.Clock.Now() || l.anyReady() {
		l.raceResults()
	}
	if l.Machine.wall {
		l.Machine.askKernel(0)
	}
	batch := l.takeReady()
	blocks := deadline > l.Clock.Now()
	traced := blocks || len(batch) > 0 || l.iteration <= fullIterations
	if traced {
		l.recordWait(why, deadline)
	}
	if blocks && len(batch) == 0 {
		if batch = l.wait(deadline); l.stuck {
			return
		}
	}
	l.Now()
	if traced {
		l.Record(trace.Event{Kind: trace.KindWake, Count: len(batch)})
	}
	for _, entry := range batch {
		entry.watcher.source.deliver(entry.events)
	}
}

func (l *Loop) recordWait(why trace.Why, deadline time.Duration) {
	event := trace.Event{Kind: trace.KindWait, Why: why}
	if why == trace.WhyTimer {
		event.Duration = max(deadline-l.Clock.Now().Truncate(time.Millisecond), 0)
		event.Task = l.timers.items[0].task()
	}
	l.Record(event)
}

func (l *Loop) wait(deadline time.Duration) (batch []readyEntry) {
	began := l.Clock.Now()
	if deadline < model.Forever && !l.Machine.wall {
		deadline += l.Clock.Price(model.WakeUp)
	}
	l.polling = true
	for len(batch) == 0 && l.Clock.Now() < deadline && !l.stuck {
		l.stuck = !l.Block(deadline)
		batch = l.takeReady()
	}
	l.polling = false
	l.idleTime += l.Clock.Now() - began
	l.newStretch()
	if l.Racing() && !l.stuck {
		// A thread can be slow to wake, and then finds more ready.
		l.raceResults()
		batch = l.takeReady()
	}
	return batch
}
