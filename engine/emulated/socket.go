package emulated

import (
	"bytes"

	"loopscope/engine/loop"
)

const (
	// streamCapacity is how many unread bytes a connection holds in each direction.
	streamCapacity = 4 << 20
	// The range from which free ports are given, as on Linux.
	firstFreePort = 32768
	freePorts     = 28232
)

type address struct {
	network loop.Network
	port    int
}

type role uint8

const (
	stream role = iota
	listener
	datagrams
)

type socket struct {
	id   loop.Socket
	role role
	address
	interest    loop.Interest
	isCandidate bool

	// backlog holds a listener's connections until they are accepted.
	backlog []*socket
	inbox   []datagram

	// peer is nil once the other end has closed.
	peer     *socket
	peerPort int
	unread   bytes.Buffer
	// ended means that nothing follows the unread bytes, and shut that nothing more can be written.
	ended, shut bool
	// failure is reported once, by whichever call meets it first.
	failure error
}

func (s *socket) readiness() loop.Interest {
	var events loop.Interest
	if len(s.backlog) > 0 || len(s.inbox) > 0 || s.unread.Len() > 0 || s.ended {
		events |= loop.Readable
	}
	if s.role != listener && (s.shut || s.peer == nil || s.peer.unread.Len() < streamCapacity) {
		events |= loop.Writable
	}
	return events
}

func (s *socket) takeFailure() error {
	failure := s.failure
	s.failure = nil
	return failure
}

// add gives a socket its name.
func (b *Backend) add(s *socket) loop.Socket {
	b.lastSocket++
	s.id = b.lastSocket
	b.sockets[s.id] = s
	return s.id
}

// lookup finds an open socket that has the given role.
func (b *Backend) lookup(id loop.Socket, want role) (*socket, error) {
	s, ok := b.sockets[id]
	switch {
	case !ok:
		return nil, loop.EBADF
	case s.role != want:
		return nil, loop.EINVAL
	}
	return s, nil
}

// bind reserves the socket's port, or a free one if it has none.
func (b *Backend) bind(s *socket) error {
	for tries := 0; s.port == 0; tries++ {
		if tries == freePorts {
			return loop.EADDRNOTAVAIL
		}
		b.lastPort = (b.lastPort + 1) % freePorts
		if port := firstFreePort + b.lastPort; b.bound[address{s.network, port}] == nil {
			s.port = port
		}
	}
	if b.bound[s.address] != nil {
		return loop.EADDRINUSE
	}
	b.bound[s.address] = s
	return nil
}

// Listen opens a stream listener or a UDP socket.
func (b *Backend) Listen(network loop.Network, port int) (loop.Socket, int, error) {
	s := &socket{role: listener, address: address{network, port}}
	if network == loop.UDP {
		s.role = datagrams
	}
	if err := b.bind(s); err != nil {
		return 0, 0, err
	}
	return b.add(s), s.port, nil
}

// CloseSocket closes a socket, and resets the connections that a listener had not accepted.
func (b *Backend) CloseSocket(id loop.Socket) error {
	s, ok := b.sockets[id]
	if !ok {
		return loop.EBADF
	}
	delete(b.sockets, id)
	if b.bound[s.address] == s {
		delete(b.bound, s.address)
	}
	s.interest = 0
	for _, waiting := range s.backlog {
		b.hangUp(waiting, true)
	}
	b.hangUp(s, s.unread.Len() > 0)
	return nil
}
