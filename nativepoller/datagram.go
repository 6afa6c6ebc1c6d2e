//go:build linux || darwin || freebsd

package nativepoller

import (
	"golang.org/x/sys/unix"

	"loopscope/engine/loop"
)

// SendTo reaches only this back end's sockets and those that wrote first.
func (b *backend) SendTo(id loop.Socket, data []byte, port int) error {
	s, err := b.lookup(id, datagrams)
	if err != nil {
		return err
	}
	target := address{loop.UDP, port}
	switch {
	case len(data) > loop.MaxDatagram:
		return loop.EMSGSIZE
	case b.bound[target] == nil && !s.senders[port]:
		return nil
	}
	return errnoOf(unix.Sendto(s.fd, data, 0, b.kernelAddress(target)))
}

func (b *backend) ReceiveFrom(id loop.Socket, into []byte) (int, int, error) {
	s, err := b.lookup(id, datagrams)
	if err != nil {
		return 0, 0, err
	}
	count, sender, err := unix.Recvfrom(s.fd, into, 0)
	if err != nil {
		return 0, 0, errnoOf(err)
	}
	port := portOf(sender)
	if b.bound[address{loop.UDP, port}] == nil {
		s.senders[port] = true
	}
	return count, port, nil
}
