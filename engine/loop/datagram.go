package loop

import (
	"loopscope/engine/model"
	"loopscope/engine/trace"
)

// Datagrams is a UDP socket.
type Datagrams struct {
	socket
	onMessage func(data []byte, from int)
	// reports are the outcomes of sends, which wait for the pending queue.
	reports []func()
}

// NewDatagrams returns a UDP socket that is not bound.
func (l *Loop) NewDatagrams(label Label) *Datagrams {
	s := &Datagrams{}
	s.open(l, label, s.serve)
	return s
}

// Bind takes a port, or a free one for 0, and starts to receive. onMessage owns its data.
func (s *Datagrams) Bind(port int, onMessage func(data []byte, from int)) error {
	s.loop.Clock.Spend(model.Listen)
	d, err := s.loop.useNetwork().listen(UDP, port)
	if err != nil {
		return err
	}
	s.attach(d)
	s.onMessage = onMessage
	s.want(Readable, true)
	s.setActive(true)
	s.show(trace.StateActive)
	return nil
}

// Send sends at once, from a bound socket. If done is set, the outcome also goes to it from the pending queue.
func (s *Datagrams) Send(data []byte, port int, done func(error)) error {
	s.loop.Clock.Spend(model.SocketCall)
	s.loop.useNetwork()
	err := s.descriptor.send(data, port)
	if done != nil {
		s.loop.requests++
		s.reports = append(s.reports, func() { done(err) })
		s.loop.feed(&s.pending)
	}
	return err
}

func (s *Datagrams) serve(events Interest) {
	if events&Readable == 0 {
		s.report()
		return
	}
	for count := 0; count < readsPerPoll && !s.closed; count++ {
		s.loop.Clock.Spend(model.SocketCall)
		s.loop.useNetwork()
		message, err := s.descriptor.receive()
		if err != nil {
			return
		}
		s.onMessage(message.data, message.from)
	}
}

func (s *Datagrams) report() {
	for len(s.reports) > 0 {
		first := s.reports[0]
		s.reports = s.reports[1:]
		s.loop.requests--
		first()
	}
}

// Close has onClosed, which may be nil, called in the close phase.
func (s *Datagrams) Close(onClosed func()) {
	s.release(func() {
		if s.report(); onClosed != nil {
			onClosed()
		}
	})
}
