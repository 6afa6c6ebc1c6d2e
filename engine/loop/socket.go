package loop

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

const (
	readSize = 64 << 10
	// readsPerPoll keeps one busy socket from holding the loop forever.
	readsPerPoll = 32
)

// socket is what listeners, streams and UDP sockets share: a handle with a descriptor in the poller.
type socket struct {
	Handle
	watcher watcher
	pending pendingEntry
	// descriptor is nil until the socket is bound or connects, and once it is closed.
	descriptor descriptor
	// handle runs the callbacks for what is ready.
	handle func(events Interest)
	// wanted becomes known to the poller, as watched, only at the start of the next poll.
	wanted, watched Interest
	inChanged       bool
	readySince      time.Duration
}

func (s *socket) open(l *Loop, label Label, handle func(Interest)) {
	s.init(l, label)
	s.handle, s.abandon = handle, s.closeDescriptor
	s.watcher = watcher{loop: l, source: s}
	s.pending.run = func() { handle(Writable) }
}

func (s *socket) attach(d descriptor) {
	s.descriptor = d
	if d.info().network != Unix && s.Label.Name == "" {
		s.Label.Name = fmt.Sprintf(":%d", d.info().port)
	}
	d.info().onChange = func(at time.Duration) {
		if s.readySince == 0 && d.ready()&s.wanted != 0 {
			s.readySince = at
		}
		s.watcher.signal(at)
	}
}

// Ports returns the socket's own port and its peer's, or zeros.
func (s *socket) Ports() (own, peer int) {
	if s.descriptor == nil {
		return 0, 0
	}
	return s.descriptor.info().port, s.descriptor.info().peerPort
}

// ReadySince is when the event being delivered could first have been, or zero if that is not known.
func (s *socket) ReadySince() time.Duration { return s.readySince }

func (s *socket) want(interest Interest, on bool) {
	if on {
		s.wanted |= interest
	} else {
		s.wanted &^= interest
	}
	if s.wanted != s.watched && !s.inChanged {
		s.inChanged = true
		s.loop.changed = append(s.loop.changed, s)
	}
}

func (l *Loop) applyInterests() {
	for _, s := range l.changed {
		s.inChanged = false
		if s.descriptor != nil && s.wanted != s.watched {
			s.watched = s.wanted
			s.descriptor.watch(s.watched)
			s.watcher.signal(l.Clock.Now())
		}
	}
	l.changed = l.changed[:0]
}

func (s *socket) ready() Interest {
	if s.descriptor == nil {
		return 0
	}
	events := s.descriptor.ready()
	if events&s.watched&s.wanted == 0 {
		return 0
	}
	return events & (s.watched&s.wanted | hungUp)
}

func (s *socket) deliver(events Interest) {
	// An earlier callback of this batch may have closed the socket, or lost interest in it.
	if s.descriptor == nil || events&s.wanted == 0 {
		return
	}
	s.loop.useNetwork()
	s.descriptor.confirm(events)
	s.handle(events)
	s.readySince = 0
}

// release closes the descriptor now, and calls onClosed in the close phase.
func (s *socket) release(onClosed func()) {
	s.loop.useNetwork()
	s.closeDescriptor()
	s.close(onClosed)
}

func (s *socket) closeDescriptor() {
	if s.descriptor != nil {
		s.loop.Machine.network.forget(s.descriptor)
		s.descriptor.info().onChange = nil
		s.descriptor.close()
	}
	s.descriptor, s.wanted, s.pending.queued = nil, 0, false
}

// abandonSockets closes what an ended thread left open, so that its ports are free and its peers are told.
func (l *Loop) abandonSockets() {
	l.Machine.network.now = l.Clock.Now()
	for _, h := range slices.SortedFunc(maps.Keys(l.open), func(a, b *Handle) int { return a.serial - b.serial }) {
		if h.abandon != nil {
			h.abandon()
		}
	}
}

// Listener is a server's socket.
type Listener struct{ socket }

// Listen binds an address. onConnection runs in the poll phase, with a stream that is not reading yet.
func (l *Loop) Listen(label Label, address Address, onConnection func(*Stream)) (*Listener, error) {
	l.Clock.Spend(model.Listen)
	n, kind, streamType := l.useNetwork(), TCP, "tcp"
	if address.Path != "" {
		kind, streamType = Unix, "pipe"
	}
	if _, taken := n.portOf(address.Path); taken && kind == Unix {
		return nil, EADDRINUSE
	}
	d, err := n.listen(kind, address.Port)
	if err != nil {
		return nil, err
	}
	n.servers = append(n.servers, server{address.Path, d})
	listener := &Listener{}
	listener.open(l, label, func(Interest) { listener.acceptWaiting(streamType, onConnection) })
	listener.attach(d)
	listener.want(Readable, true)
	listener.setActive(true)
	listener.show(trace.StateListening)
	return listener, nil
}

func (s *Listener) acceptWaiting(streamType string, onConnection func(*Stream)) {
	for more := true; more && !s.closed; more = !s.loop.rules.AcceptsOnePerPoll {
		s.loop.useNetwork()
		d, err := s.descriptor.accept()
		if errors.Is(err, EMFILE) {
			s.loop.Machine.mustSucceed("accepting a connection", err)
		}
		if err != nil {
			return
		}
		s.loop.Clock.Spend(model.Accept)
		label := s.Label
		if label.Type = streamType; d.info().network == TCP {
			label.Name = fmt.Sprintf("from :%d", d.info().peerPort)
		}
		stream := s.loop.NewStream(label)
		stream.attach(d)
		onConnection(stream)
	}
}

// Close resets the connections that were not accepted yet. onClosed, which may be nil, runs in the close phase.
func (s *Listener) Close(onClosed func()) { s.release(onClosed) }
