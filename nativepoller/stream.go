//go:build linux || darwin || freebsd

package nativepoller

import (
	"errors"
	"io"

	"golang.org/x/sys/unix"

	"loopscope/engine/loop"
)

// maxInKernel is below the smallest backlog that systems allow by default, 128.
const maxInKernel = 100

// connection is accepted from the kernel, but not yet by the loop.
type connection struct{ fd, peerPort int }

func (c connection) reset() error {
	// Without the option the peer sees a plain end, which is the next best thing.
	_ = unix.SetsockoptLinger(c.fd, unix.SOL_SOCKET, unix.SO_LINGER, &unix.Linger{Onoff: 1})
	return unix.Close(c.fd)
}

// Connect reaches only this back end's listeners, whatever else the host runs.
func (b *backend) Connect(network loop.Network, port int) (loop.Socket, int, error) {
	target := b.bound[address{network, port}]
	if target == nil || target.role != listener {
		return b.refuse()
	}
	if target.inKernel >= maxInKernel {
		target.makeRoom()
	}
	fd, err := newDescriptor(network)
	if err != nil {
		return 0, 0, errnoOf(err)
	}
	s := &socket{fd: fd, address: address{network: network}}
	err = unix.Connect(fd, b.kernelAddress(target.address))
	if err == nil || errors.Is(err, unix.EINPROGRESS) {
		err = b.assignPort(s)
	}
	if err != nil {
		return 0, 0, errnoOf(errors.Join(err, unix.Close(fd)))
	}
	target.inKernel++
	if network == loop.Unix {
		target.clientPorts = append(target.clientPorts, s.port)
	}
	return b.add(s), s.port, nil
}

// refuse returns a socket whose peer is gone, so that the kernel reports it like a failed connection.
func (b *backend) refuse() (loop.Socket, int, error) {
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
	if err != nil {
		return 0, 0, errnoOf(err)
	}
	if err := errors.Join(unix.Close(pair[1]), configure(pair[0], loop.Unix)); err != nil {
		return 0, 0, errnoOf(err)
	}
	return b.add(&socket{fd: pair[0], refused: true}), 0, nil
}

// makeRoom empties a listener's backlog, because a full one drops connections and a program
// may open thousands before it accepts any. The connection about to be made keeps the
// listener readable until these have been handed over.
func (s *socket) makeRoom() {
	for {
		taken, err := s.acceptFromKernel()
		if err != nil {
			return
		}
		s.held = append(s.held, taken)
	}
}

func (s *socket) acceptFromKernel() (connection, error) {
	fd, peer, err := unix.Accept(s.fd)
	if err != nil {
		return connection{}, err
	}
	s.inKernel = max(0, s.inKernel-1)
	taken := connection{fd, portOf(peer)}
	if len(s.clientPorts) > 0 {
		taken.peerPort, s.clientPorts = s.clientPorts[0], s.clientPorts[1:]
	}
	return taken, configure(fd, s.network)
}

func (b *backend) Accept(id loop.Socket) (loop.Socket, int, error) {
	s, err := b.lookup(id, listener)
	if err != nil {
		return 0, 0, err
	}
	var taken connection
	if len(s.held) > 0 {
		taken, s.held = s.held[0], s.held[1:]
	} else if taken, err = s.acceptFromKernel(); err != nil {
		return 0, 0, errnoOf(err)
	}
	return b.add(&socket{fd: taken.fd, address: s.address}), taken.peerPort, nil
}

func (b *backend) ConnectError(id loop.Socket) error {
	s, err := b.lookup(id, stream)
	if err != nil {
		return err
	}
	if s.refused {
		s.refused = false
		return loop.ECONNREFUSED
	}
	code, err := unix.GetsockoptInt(s.fd, unix.SOL_SOCKET, unix.SO_ERROR)
	if err == nil && code != 0 {
		err = unix.Errno(code)
	}
	return errnoOf(err)
}

func (b *backend) Read(id loop.Socket, into []byte) (int, error) {
	s, err := b.lookup(id, stream)
	if err != nil {
		return 0, err
	}
	count, err := unix.Read(s.fd, into)
	if count == 0 && len(into) > 0 {
		return 0, io.EOF
	}
	return max(count, 0), errnoOf(err)
}

func (b *backend) Write(id loop.Socket, data []byte) (int, error) {
	s, err := b.lookup(id, stream)
	if err != nil {
		return 0, err
	}
	count, err := unix.Write(s.fd, data)
	return max(count, 0), errnoOf(err)
}

func (b *backend) Shutdown(id loop.Socket) error {
	s, err := b.lookup(id, stream)
	if err != nil {
		return err
	}
	// Systems disagree on when a connection whose peer has gone is "not connected".
	if err := unix.Shutdown(s.fd, unix.SHUT_WR); !errors.Is(err, unix.ENOTCONN) {
		return errnoOf(err)
	}
	return nil
}
