package emulated

import (
	"bytes"

	"loopscope/engine/loop"
)

type datagram struct {
	data []byte
	from int
}

// SendTo delivers one datagram, if a socket has the port.
func (b *Backend) SendTo(id loop.Socket, data []byte, port int) error {
	s, err := b.lookup(id, datagrams)
	if err != nil {
		return err
	}
	if len(data) > loop.MaxDatagram {
		return loop.EMSGSIZE
	}
	if target := b.bound[address{loop.UDP, port}]; target != nil {
		target.inbox = append(target.inbox, datagram{bytes.Clone(data), s.port})
		b.touch(target)
	}
	return nil
}

// ReceiveFrom takes the oldest datagram. What does not fit is lost.
func (b *Backend) ReceiveFrom(id loop.Socket, into []byte) (int, int, error) {
	s, err := b.lookup(id, datagrams)
	if err != nil {
		return 0, 0, err
	}
	if len(s.inbox) == 0 {
		return 0, 0, loop.EAGAIN
	}
	oldest := s.inbox[0]
	s.inbox[0] = datagram{}
	s.inbox = s.inbox[1:]
	return copy(into, oldest.data), oldest.from, nil
}
