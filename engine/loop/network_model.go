package loop

import (
	"io"
)

// On the model clock these types play Linux's part. They alone say what is ready and how
// much fits, so every back end gives one order. The bytes still travel through the back
// end: see network_carry.go.

const (
	// How many unread bytes a connection takes in each direction, about as on Linux.
	tcpWindow  = 2560 << 10
	unixWindow = 208 << 10
	// A UDP socket holds this much, and each datagram counts for a fixed amount more than its size.
	datagramWindow   = 208 << 10
	datagramOverhead = 832

	firstFreePort = 40000
	freePorts     = 20000
	// maxDescriptors is below what any host allows, so that EMFILE comes at the same point on all.
	maxDescriptors = 8192
)

type binding struct {
	network Network
	port    int
}

type modelKernel struct {
	machine  *Machine
	bound    map[binding]*modelled
	lastPort int
	open     int
	// awaited is the socket that the back end's poller is being asked about, until it reports it.
	awaited *modelled
}

type modelled struct {
	descriptorInfo
	kernel *modelKernel
	// realPort is the back end's number for a bound socket.
	realPort int

	listening bool
	backlog   []*modelled

	inbox      []datagram
	inboxBytes int

	// peer is nil once the other end has closed.
	peer *modelled
	// The unread bytes are those that have arrived, followed by those still inside the back end.
	arrived  []byte
	inFlight int
	// ended: nothing follows the unread bytes. shut: nothing more can be written.
	ended, shut bool
	// failure is reported once, by whichever call meets it first.
	failure error
}

// claim opens a descriptor on a port, or on a free one for port 0.
func (k *modelKernel) claim(network Network, port int) (*modelled, error) {
	if k.open >= maxDescriptors {
		return nil, EMFILE
	}
	for port == 0 {
		k.lastPort = (k.lastPort + 1) % freePorts
		if k.bound[binding{network, firstFreePort + k.lastPort}] == nil {
			port = firstFreePort + k.lastPort
		}
	}
	if k.bound[binding{network, port}] != nil {
		return nil, EADDRINUSE
	}
	d := k.add(network, port)
	k.bound[binding{network, port}] = d
	return d, nil
}

func (k *modelKernel) add(network Network, port int) *modelled {
	k.open++
	return &modelled{descriptorInfo: descriptorInfo{network: network, port: port}, kernel: k}
}

func (k *modelKernel) listen(network Network, port int) (descriptor, error) {
	d, err := k.claim(network, port)
	if err != nil {
		return nil, err
	}
	d.listening = network != UDP
	d.reallyListen()
	return d, nil
}

func (k *modelKernel) connect(network Network, port int) (descriptor, error) {
	listener := k.bound[binding{network, port}]
	client, err := k.claim(network, 0)
	if err != nil {
		return nil, err
	}
	client.peerPort = port
	if listener == nil || !listener.listening {
		client.failure, client.ended, client.shut = ECONNREFUSED, true, true
		client.reallyConnect(0)
		return client, nil
	}
	accepted := k.add(network, port)
	accepted.peer, accepted.peerPort, client.peer = client, client.port, accepted
	accepted.reallyAccept(listener, client.reallyConnect(listener.realPort))
	listener.backlog = append(listener.backlog, accepted)
	listener.touch()
	return client, nil
}

func (d *modelled) touch()      { d.changed(d.kernel.machine.network.now) }
func (d *modelled) unread() int { return len(d.arrived) + d.inFlight }

func (d *modelled) window() int {
	if d.network == Unix {
		return unixWindow
	}
	return tcpWindow
}

func (*modelled) watch(Interest) {}

func (d *modelled) ready() (events Interest) {
	if len(d.backlog) > 0 || len(d.inbox) > 0 || d.unread() > 0 || d.ended {
		events |= Readable
	}
	// A writer is woken only once there is room for a good deal more.
	if d.shut || d.peer == nil || d.peer.unread() <= d.window()/2 {
		events |= Writable
	}
	if d.ended && d.shut {
		events |= hungUp
	}
	return events
}

func (d *modelled) accept() (descriptor, error) {
	if len(d.backlog) == 0 {
		return nil, EAGAIN
	}
	accepted := d.backlog[0]
	d.backlog[0], d.backlog = nil, d.backlog[1:]
	return accepted, nil
}

func (d *modelled) connectError() error {
	if d.failure != ECONNREFUSED { //nolint:errorlint // never wrapped
		return nil
	}
	return d.takeFailure()
}

func (d *modelled) takeFailure() error {
	failure := d.failure
	d.failure = nil
	return failure
}

func (d *modelled) read(most int) ([]byte, error) {
	switch {
	case d.unread() > 0:
		d.carry()
		size := min(most, len(d.arrived))
		data := d.arrived[:size:size]
		if d.arrived = d.arrived[size:]; len(d.arrived) == 0 {
			d.arrived = nil
		}
		if d.peer != nil {
			d.peer.touch()
		}
		return data, nil
	case d.failure != nil:
		return nil, d.takeFailure()
	case d.ended:
		return nil, io.EOF
	}
	return nil, EAGAIN
}

func (d *modelled) write(data []byte) (int, error) {
	switch {
	case d.failure != nil && d.network == TCP:
		return 0, d.takeFailure()
	case d.shut:
		return 0, EPIPE
	case len(data) == 0:
		return 0, nil
	case d.peer == nil:
		// TCP learns that the peer has gone only from the answer to this write.
		d.shut = true
		return len(data), nil
	}
	size := min(len(data), d.window()-d.peer.unread())
	if size == 0 {
		return 0, EAGAIN
	}
	d.reallyWrite(data[:size])
	d.peer.touch()
	return size, nil
}

func (d *modelled) shutdown() {
	d.shut = true
	if d.peer != nil {
		d.kernel.machine.mustSucceed("ending a socket", d.backend().Shutdown(d.socket))
		d.peer.ended = true
		d.peer.touch()
	}
}

func (d *modelled) send(data []byte, port int) error {
	if len(data) > MaxDatagram {
		return EMSGSIZE
	}
	if target := d.kernel.bound[binding{UDP, port}]; target != nil && target.inboxBytes < datagramWindow {
		target.inbox = append(target.inbox, datagram{d.reallySend(data, target), d.port})
		target.inboxBytes += len(data) + datagramOverhead
		target.touch()
	}
	return nil
}

func (d *modelled) receive() (datagram, error) {
	if len(d.inbox) == 0 {
		return datagram{}, EAGAIN
	}
	first := d.inbox[0]
	d.inbox[0], d.inbox = datagram{}, d.inbox[1:]
	d.inboxBytes -= len(first.data) + datagramOverhead
	return first, nil
}

func (d *modelled) close() { d.hangUp(d.unread() > 0) }

// hangUp closes the descriptor, and tells its peer with an end or a reset.
func (d *modelled) hangUp(reset bool) {
	k, peer := d.kernel, d.peer
	k.open--
	if key := (binding{d.network, d.port}); k.bound[key] == d {
		delete(k.bound, key)
	}
	for _, waiting := range d.backlog {
		waiting.hangUp(true)
	}
	d.reallyClose()
	if peer == nil {
		return
	}
	// A TCP socket that has seen the end of its input keeps reporting the end.
	if reset && (!peer.ended || d.network == Unix) {
		peer.failure = ECONNRESET
	}
	peer.peer, peer.ended = nil, true
	peer.shut = peer.shut || reset || d.network == Unix
	peer.touch()
}
