//go:build linux || darwin || freebsd

package nativepoller

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/sys/unix"

	"loopscope/engine/loop"
)

const (
	// backlog is lowered by the kernel to what it allows.
	backlog = 65535
	// bufferBytes replaces the defaults of Unix and UDP sockets, which are under 10 kB on macOS.
	bufferBytes = 1 << 20
)

var loopback = [4]byte{127, 0, 0, 1}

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
	fd   int
	role role
	address
	interest loop.Interest
	// lastWait and readyIndex find the socket's entry in the answer being built.
	lastWait, readyIndex int

	// refused marks the stand-in for a connection that was never tried.
	refused bool
	// A listener's connections: how many of ours the kernel holds, those taken from it
	// early, and the ports of Unix clients, which the kernel does not know.
	inKernel    int
	held        []connection
	clientPorts []int
	// senders holds the ports that a UDP socket has heard from, and so may answer.
	senders map[int]bool
}

// newDescriptor opens a socket that is ready for the poller.
func newDescriptor(network loop.Network) (int, error) {
	family, kind := unix.AF_INET, unix.SOCK_STREAM
	switch network {
	case loop.Unix:
		family = unix.AF_UNIX
	case loop.UDP:
		kind = unix.SOCK_DGRAM
	}
	fd, err := unix.Socket(family, kind, 0)
	if err != nil {
		return 0, err
	}
	return fd, configure(fd, network)
}

// configure closes the descriptor if it fails.
func configure(fd int, network loop.Network) error {
	unix.CloseOnExec(fd)
	// Tuning is best effort: macOS refuses it on a connection that is already reset.
	if network == loop.TCP {
		_ = unix.SetsockoptInt(fd, unix.IPPROTO_TCP, unix.TCP_NODELAY, 1)
	} else {
		_ = unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_SNDBUF, bufferBytes)
		_ = unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_RCVBUF, bufferBytes)
	}
	if err := unix.SetNonblock(fd, true); err != nil {
		return errors.Join(err, unix.Close(fd))
	}
	return nil
}

func (b *backend) add(s *socket) loop.Socket {
	b.sockets[loop.Socket(s.fd)] = s
	return loop.Socket(s.fd)
}

// lookup finds an open socket that has the given role.
func (b *backend) lookup(id loop.Socket, want role) (*socket, error) {
	s, ok := b.sockets[id]
	switch {
	case !ok:
		return nil, loop.EBADF
	case s.role != want:
		return nil, loop.EINVAL
	}
	return s, nil
}

// kernelAddress is where a port is on the host.
func (b *backend) kernelAddress(at address) unix.Sockaddr {
	if at.network == loop.Unix {
		return &unix.SockaddrUnix{Name: b.socketPath(at.port)}
	}
	return &unix.SockaddrInet4{Addr: loopback, Port: at.port}
}

func (b *backend) socketPath(port int) string {
	return filepath.Join(b.socketFolder.made, strconv.Itoa(port))
}

func portOf(kernelAddress unix.Sockaddr) int {
	if inet, ok := kernelAddress.(*unix.SockaddrInet4); ok {
		return inet.Port
	}
	return 0
}

// assignPort learns the port that the kernel chose, or makes one up for a Unix socket.
func (b *backend) assignPort(s *socket) error {
	if s.network != loop.Unix {
		name, err := unix.Getsockname(s.fd)
		s.port = portOf(name)
		return err
	}
	for s.port == 0 {
		if b.lastUnixPort++; b.bound[address{loop.Unix, b.lastUnixPort}] == nil {
			s.port = b.lastUnixPort
		}
	}
	return nil
}

func (b *backend) Listen(network loop.Network, port int) (loop.Socket, int, error) {
	fd, err := newDescriptor(network)
	if err != nil {
		return 0, 0, errnoOf(err)
	}
	s := &socket{fd: fd, role: listener, address: address{network, port}}
	if err := b.bind(s); err != nil {
		return 0, 0, errnoOf(errors.Join(err, unix.Close(fd)))
	}
	b.bound[s.address] = s
	return b.add(s), s.port, nil
}

func (b *backend) bind(s *socket) (err error) {
	switch s.network {
	case loop.TCP:
		err = unix.SetsockoptInt(s.fd, unix.SOL_SOCKET, unix.SO_REUSEADDR, 1)
	case loop.Unix:
		if _, err = b.socketFolder.path(); err == nil {
			err = b.assignPort(s)
		}
	case loop.UDP:
		s.role, s.senders = datagrams, map[int]bool{}
	}
	if err != nil {
		return err
	}
	if err := unix.Bind(s.fd, b.kernelAddress(s.address)); err != nil {
		return err
	}
	if s.role == listener {
		if err := unix.Listen(s.fd, backlog); err != nil {
			return err
		}
	}
	return b.assignPort(s)
}

func (b *backend) CloseSocket(id loop.Socket) error {
	s, ok := b.sockets[id]
	if !ok {
		return loop.EBADF
	}
	// Closing alone is not enough while a child being started holds a copy of the descriptor.
	err := b.Watch(id, 0)
	delete(b.sockets, id)
	if b.bound[s.address] == s {
		delete(b.bound, s.address)
		if s.network == loop.Unix {
			err = errors.Join(err, os.Remove(b.socketPath(s.port)))
		}
	}
	for _, waiting := range s.held {
		err = errors.Join(err, waiting.reset())
	}
	return errnoOf(errors.Join(err, unix.Close(s.fd)))
}
