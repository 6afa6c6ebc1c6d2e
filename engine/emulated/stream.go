package emulated

import (
	"io"

	"loopscope/engine/loop"
)

// Connect joins a listener's backlog, or is refused. Either way the socket is writable at once.
func (b *Backend) Connect(network loop.Network, port int) (loop.Socket, int, error) {
	client := &socket{address: address{network: network}}
	target := b.bound[address{network, port}]
	if target == nil || target.role != listener {
		client.failure, client.ended, client.shut = loop.ECONNREFUSED, true, true
		return b.add(client), 0, nil
	}
	if err := b.bind(client); err != nil {
		return 0, 0, err
	}
	client.peer = &socket{address: target.address, peer: client, peerPort: client.port}
	target.backlog = append(target.backlog, client.peer)
	b.touch(target)
	return b.add(client), client.port, nil
}

// ConnectError gives the outcome of Connect.
func (b *Backend) ConnectError(id loop.Socket) error {
	s, err := b.lookup(id, stream)
	if err != nil {
		return err
	}
	return s.takeFailure()
}

// Accept takes the oldest waiting connection.
func (b *Backend) Accept(id loop.Socket) (loop.Socket, int, error) {
	s, err := b.lookup(id, listener)
	if err != nil {
		return 0, 0, err
	}
	if len(s.backlog) == 0 {
		return 0, 0, loop.EAGAIN
	}
	accepted := s.backlog[0]
	s.backlog[0] = nil
	s.backlog = s.backlog[1:]
	return b.add(accepted), accepted.peerPort, nil
}

// Read takes unread bytes. What arrived before a reset can still be read.
func (b *Backend) Read(id loop.Socket, into []byte) (int, error) {
	s, err := b.lookup(id, stream)
	switch {
	case err != nil:
		return 0, err
	case s.unread.Len() > 0:
		if s.peer != nil {
			b.touch(s.peer)
		}
		return s.unread.Read(into)
	case s.failure != nil:
		return 0, s.takeFailure()
	case s.ended:
		return 0, io.EOF
	}
	return 0, loop.EAGAIN
}

// Write hands the peer as much as it has room for.
func (b *Backend) Write(id loop.Socket, data []byte) (int, error) {
	s, err := b.lookup(id, stream)
	switch {
	case err != nil:
		return 0, err
	case s.failure != nil && s.network == loop.TCP:
		return 0, s.takeFailure()
	case s.shut:
		return 0, loop.EPIPE
	case len(data) == 0:
		return 0, nil
	case s.peer == nil:
		// TCP learns that the peer has gone only from the answer to this write.
		s.shut = true
		return len(data), nil
	}
	room := streamCapacity - s.peer.unread.Len()
	if room == 0 {
		return 0, loop.EAGAIN
	}
	b.touch(s.peer)
	return s.peer.unread.Write(data[:min(room, len(data))])
}

// Shutdown ends the writing side.
func (b *Backend) Shutdown(id loop.Socket) error {
	s, err := b.lookup(id, stream)
	if err != nil {
		return err
	}
	s.shut = true
	b.touch(s)
	if s.peer != nil {
		s.peer.ended = true
		b.touch(s.peer)
	}
	return nil
}

// hangUp tells a closing socket's peer.
func (b *Backend) hangUp(s *socket, reset bool) {
	peer := s.peer
	if peer == nil {
		return
	}
	// A TCP socket that has seen the end of its input keeps reporting the end.
	if reset && (!peer.ended || s.network == loop.Unix) {
		peer.failure = loop.ECONNRESET
	}
	peer.peer, peer.ended = nil, true
	peer.shut = peer.shut || reset || s.network == loop.Unix
	b.touch(peer)
}
