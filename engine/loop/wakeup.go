package loop

import (
	"slices"
	"time"

	"loopscope/engine/trace"
)

// wakeups is the one descriptor through which other threads reach a loop. In a poll it
// is a single entry: finished jobs come first, then async handles in order of creation.
type wakeups struct {
	wakeup    watcher
	signalled bool
	done      []*Work
	asyncs    []*Async
	startup   *Async
}

type wakeupSource Loop

func (s *wakeupSource) ready() Interest {
	if s.signalled {
		return Readable
	}
	return 0
}

func (s *wakeupSource) deliver(Interest) {
	l := (*Loop)(s)
	l.Sync()
	l.signalled = false
	done := l.done
	l.done = nil
	for _, work := range done {
		l.complete(work)
	}
	for _, async := range slices.Clone(l.asyncs) {
		if l.Sync(); async.sent && !async.closed {
			async.sent = false
			async.receive()
		}
	}
}

func (l *Loop) signalWakeup(at time.Duration) {
	l.signalled = true
	l.wakeup.signal(at)
}

// StartWithWakeup leaves a wake-up waiting for the first poll, which calls serve and does not block.
func (l *Loop) StartWithWakeup(serve func()) {
	l.startup = l.NewAsync(Label{}, false, serve)
	l.startup.Send(l)
}

// Async is a handle that any thread can signal. Signals before its callback runs merge into one.
type Async struct {
	Handle
	receive func()
	sent    bool
}

// NewAsync returns an active async handle, whose receive runs in the poll phase.
func (l *Loop) NewAsync(label Label, ref bool, receive func()) *Async {
	a := &Async{receive: receive}
	a.init(l, label)
	a.set(true, !ref)
	a.show(trace.StateActive)
	l.asyncs = append(l.asyncs, a)
	return a
}

// Send signals the handle from a thread, which may be its own.
func (a *Async) Send(from *Loop) {
	from.Sync()
	if !a.closed {
		a.sent = true
		a.loop.signalWakeup(from.Clock.Now())
	}
}

// Close has onClosed, which may be nil, called in the close phase.
func (a *Async) Close(onClosed func()) {
	a.loop.asyncs = slices.DeleteFunc(a.loop.asyncs, func(other *Async) bool { return other == a })
	a.close(onClosed)
}
