package loop

import (
	"bytes"
	"errors"
	"io"

	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// Stream is one end of a connection. It takes one connect, one write and one shutdown at a
// time. Each of those keeps the loop alive, and ends with [ECANCELED] if the stream is closed first.
type Stream struct {
	socket
	onRead                             func(data []byte, err error)
	onConnected, onWritten, onShutDown func(error)
	// knownError is a failure to connect that the call itself returned.
	knownError error
	unwritten  []byte
}

// NewStream returns a stream that is not connected.
func (l *Loop) NewStream(label Label) *Stream {
	s := &Stream{}
	s.open(l, label, s.serve)
	return s
}

func (s *Stream) begin(request *func(error), done func(error)) {
	*request = done
	s.loop.requests++
	s.showState()
}

func (s *Stream) finish(request *func(error), err error) {
	if done := *request; done != nil {
		*request = nil
		s.loop.requests--
		done(err)
		s.showState()
	}
}

func (s *Stream) showState() {
	switch {
	case s.closed:
	case s.onConnected != nil:
		s.show(trace.StateConnecting)
	case s.onRead != nil || s.onWritten != nil || s.onShutDown != nil:
		s.show(trace.StateActive)
	default:
		s.show(trace.StateIdle)
	}
}

// Connect reports its outcome in the poll phase or, if it failed at once, from the pending queue.
func (s *Stream) Connect(address Address, done func(error)) {
	s.loop.Clock.Spend(model.Connect)
	s.begin(&s.onConnected, done)
	if s.knownError = s.dial(address); s.knownError != nil {
		s.loop.feed(&s.pending)
	} else {
		s.want(Writable, true)
	}
}

func (s *Stream) dial(address Address) error {
	n, kind, port := s.loop.useNetwork(), TCP, address.Port
	if s.descriptor != nil {
		return EINVAL
	}
	if address.Path != "" {
		var found bool
		if port, found = n.portOf(address.Path); !found {
			return ENOENT
		}
		kind = Unix
	}
	d, err := n.connect(kind, port)
	if err == nil {
		s.attach(d)
	}
	return err
}

// SetReader starts reading or, with nil, stops. onRead owns its data. Reading stops by
// itself after [io.EOF] or a failure.
func (s *Stream) SetReader(onRead func(data []byte, err error)) {
	if s.descriptor == nil {
		return
	}
	s.onRead = onRead
	s.want(Readable, onRead != nil)
	s.setActive(onRead != nil)
	s.showState()
}

// Write tries at once. If the kernel does not take everything, it reports true and calls done later.
func (s *Stream) Write(data []byte, done func(error)) (queued bool, err error) {
	if s.descriptor == nil {
		return false, EBADF
	}
	if !s.loop.rules.PendingAfterPoll {
		// Old libuv tries a write by making a request of it, which visits the pending queue.
		s.loop.feed(&s.pending)
	}
	if data, err = s.writeSome(data); err != nil || len(data) == 0 {
		return false, err
	}
	s.unwritten = bytes.Clone(data)
	s.begin(&s.onWritten, done)
	s.want(Writable, true)
	return true, nil
}

func (s *Stream) writeSome(data []byte) (rest []byte, err error) {
	s.loop.Clock.Spend(model.SocketCall)
	s.loop.useNetwork()
	count, err := s.descriptor.write(data)
	s.loop.Clock.Advance(model.SocketCopy(count))
	if errors.Is(err, EAGAIN) {
		err = nil
	}
	return data[count:], err
}

// Shutdown ends the writing side, from the pending queue or, on old libuv, in the next poll.
func (s *Stream) Shutdown(done func(error)) error {
	if s.descriptor == nil {
		return ENOTCONN
	}
	s.begin(&s.onShutDown, done)
	if s.loop.rules.PendingAfterPoll {
		s.loop.feed(&s.pending)
	} else {
		s.want(Writable, true)
	}
	return nil
}

// Close has onClosed, which may be nil, called in the close phase.
func (s *Stream) Close(onClosed func()) {
	s.onRead, s.unwritten = nil, nil
	s.release(func() {
		s.finish(&s.onConnected, ECANCELED)
		s.finish(&s.onWritten, ECANCELED)
		s.finish(&s.onShutDown, ECANCELED)
		if onClosed != nil {
			onClosed()
		}
	})
}

func (s *Stream) serve(events Interest) {
	if s.onConnected != nil {
		err := s.knownError
		if err == nil {
			err = s.descriptor.connectError()
		}
		s.want(Writable, false)
		s.finish(&s.onConnected, err)
		return
	}
	if events&Readable != 0 {
		s.readWaiting(events&hungUp != 0 && s.loop.rules.TrustsHangUp)
	}
	if events&(Writable|hungUp) != 0 && !s.closed {
		s.writeWaiting()
	}
}

// readWaiting stops at a short read. So the end of input waits for the next poll, unless
// the poller has already said that the connection is over.
func (s *Stream) readWaiting(over bool) {
	for range readsPerPoll {
		onRead := s.onRead
		if onRead == nil {
			return
		}
		s.loop.Clock.Spend(model.SocketCall)
		s.loop.useNetwork()
		data, err := s.descriptor.read(readSize)
		if errors.Is(err, EAGAIN) {
			return
		}
		if err == nil {
			s.loop.Clock.Advance(model.SocketCopy(len(data)))
			if onRead(data, nil); len(data) == readSize {
				continue
			}
			if onRead, err = s.onRead, io.EOF; !over || onRead == nil {
				return
			}
		}
		s.SetReader(nil)
		onRead(nil, err)
		return
	}
}

func (s *Stream) writeWaiting() {
	if s.onWritten != nil {
		var err error
		if s.unwritten, err = s.writeSome(s.unwritten); err == nil && len(s.unwritten) > 0 {
			return
		}
		s.unwritten = nil
		s.finish(&s.onWritten, err)
	}
	if s.closed || s.onWritten != nil {
		return
	}
	s.want(Writable, false)
	if s.onShutDown != nil {
		s.loop.useNetwork()
		s.descriptor.shutdown()
		s.finish(&s.onShutDown, nil)
	}
}
