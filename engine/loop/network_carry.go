package loop

import (
	"errors"
	"slices"
	"time"
)

// What a modelled descriptor does in the back end. Each connection is a real one, and each
// byte crosses it. Nothing is taken from a socket, and no callback runs for it, until the
// back end's poller has reported it.

// socketPatience is how long loopback may take before the run is given up as broken.
const socketPatience = 10 * time.Second

func (d *modelled) backend() Backend { return d.kernel.machine.config.Backend }

func (k *modelKernel) reported(entry Ready) {
	if k.awaited != nil && k.awaited.socket == entry.Socket {
		k.awaited = nil
	}
}

// await reports false if the run has failed or been stopped.
func (d *modelled) await(interest Interest) bool {
	k, m := d.kernel, d.kernel.machine
	if !m.mustSucceed("watching a socket", d.backend().Watch(d.socket, interest)) {
		return false
	}
	k.awaited = d
	came := m.awaitKernel(func() bool { return k.awaited == nil }, socketPatience)
	return m.mustSucceed("watching a socket", d.backend().Watch(d.socket, 0)) && came
}

// whenReady waits for the poller and makes an attempt, until one is not answered with EAGAIN.
func (d *modelled) whenReady(doing string, attempt func() error) bool {
	for d.await(Readable) {
		if err := attempt(); !errors.Is(err, EAGAIN) {
			return d.kernel.machine.mustSucceed(doing, err)
		}
	}
	return false
}

// confirm waits for the events that carry no data. Connections, bytes and datagrams are awaited as they are carried.
func (d *modelled) confirm(events Interest) {
	if events&Readable != 0 && d.ended && d.unread() == 0 {
		d.await(Readable)
	}
	if events&Writable != 0 {
		if d.peer != nil {
			d.peer.carry()
		}
		d.await(Writable)
	}
}

func (d *modelled) reallyListen() {
	var err error
	d.socket, d.realPort, err = d.backend().Listen(d.network, 0)
	d.kernel.machine.mustSucceed("opening a socket", err)
}

func (d *modelled) reallyConnect(realPort int) (ownPort int) {
	socket, ownPort, err := d.backend().Connect(d.network, realPort)
	d.socket = socket
	d.kernel.machine.mustSucceed("connecting a socket", err)
	return ownPort
}

// reallyAccept takes the connection from a port. Anything else on the host that has found the listener is turned away.
func (d *modelled) reallyAccept(listener *modelled, from int) {
	listener.whenReady("accepting a connection", func() error {
		socket, peerPort, err := d.backend().Accept(listener.socket)
		if err == nil && peerPort != from {
			return errors.Join(EAGAIN, d.backend().CloseSocket(socket))
		}
		d.socket = socket
		return err
	})
}

// reallyWrite writes everything. A kernel may hold less than the window, and is then emptied into the peer.
func (d *modelled) reallyWrite(data []byte) {
	for {
		count, err := d.backend().Write(d.socket, data)
		if !errors.Is(err, EAGAIN) && !d.kernel.machine.mustSucceed("writing to a socket", err) {
			return
		}
		d.peer.inFlight += count
		if data = data[count:]; len(data) == 0 {
			return
		}
		if d.peer.carry(); !d.await(Writable) {
			return
		}
	}
}

// carry takes the bytes that are in flight out of the back end.
func (d *modelled) carry() {
	d.arrived = slices.Grow(d.arrived, d.inFlight)
	for alive := true; alive && d.inFlight > 0; {
		alive = d.whenReady("reading from a socket", func() error {
			size := len(d.arrived)
			count, err := d.backend().Read(d.socket, d.arrived[size:size+d.inFlight])
			d.arrived, d.inFlight = d.arrived[:size+count], d.inFlight-count
			return err
		})
	}
}

// reallySend carries a datagram across at once, so that no kernel has a reason to drop it.
func (d *modelled) reallySend(data []byte, target *modelled) []byte {
	carried := make([]byte, len(data))
	if d.kernel.machine.mustSucceed("sending a datagram", d.backend().SendTo(d.socket, data, target.realPort)) {
		target.whenReady("receiving a datagram", func() error {
			_, from, err := d.backend().ReceiveFrom(target.socket, carried)
			if err == nil && from != d.realPort {
				return EAGAIN
			}
			return err
		})
	}
	return carried
}

func (d *modelled) reallyClose() {
	// A reset would take with it whatever the peer had not read.
	if d.peer != nil {
		d.peer.carry()
	}
	d.kernel.machine.mustSucceed("closing a socket", d.backend().CloseSocket(d.socket))
}
