package loop

import (
	"slices"
	"time"
)

// hungUp joins a stream's readiness once nothing more can pass in either direction.
const hungUp Interest = 1 << 7

// descriptor is a socket as the kernel presents it: non-blocking, with no callbacks. On
// the model clock it is a [modelled] one, and on the wall clock a [direct] one.
type descriptor interface {
	info() *descriptorInfo
	// watch replaces what the poller looks out for.
	watch(interest Interest)
	ready() Interest
	// confirm is called with what a poll is about to deliver.
	confirm(events Interest)

	accept() (descriptor, error)
	connectError() error
	read(most int) ([]byte, error)
	write(data []byte) (int, error)
	shutdown()
	send(data []byte, port int) error
	receive() (datagram, error)
	close()
}

type descriptorInfo struct {
	socket  Socket
	network Network
	// port and peerPort are the numbers that the program sees.
	port, peerPort int
	// onChange, if set, is told when the descriptor may have become ready.
	onChange func(at time.Duration)
}

func (d *descriptorInfo) info() *descriptorInfo { return d }

func (d *descriptorInfo) changed(at time.Duration) {
	if d.onChange != nil {
		d.onChange(at)
	}
}

type datagram struct {
	data []byte
	from int
}

// kernel makes descriptors.
type kernel interface {
	listen(network Network, port int) (descriptor, error)
	connect(network Network, port int) (descriptor, error)
	// reported takes an entry of the back end's poller.
	reported(entry Ready)
}

// network is the sockets of a machine.
type network struct {
	kernel
	// now is the time of whoever is using a descriptor: a thread, or an outside client.
	now time.Duration
	// servers holds the listeners, oldest first.
	servers []server
}

// server is a listener. A TCP one has no path.
type server struct {
	path       string
	descriptor descriptor
}

func (n *network) init(m *Machine) {
	if m.wall {
		n.kernel = &directKernel{machine: m, open: map[Socket]*direct{}}
	} else {
		n.kernel = &modelKernel{machine: m, bound: map[binding]*modelled{}}
	}
}

// portOf finds the port that stands for a socket path or, with no path, that of the oldest TCP listener.
func (n *network) portOf(path string) (port int, found bool) {
	index := slices.IndexFunc(n.servers, func(s server) bool { return s.path == path })
	if index < 0 {
		return 0, false
	}
	return n.servers[index].descriptor.info().port, true
}

func (n *network) forget(d descriptor) {
	n.servers = slices.DeleteFunc(n.servers, func(s server) bool { return s.descriptor == d })
}

// useNetwork comes before a thread touches any descriptor.
func (l *Loop) useNetwork() *network {
	l.Sync()
	l.Machine.network.now = l.Clock.Now()
	return &l.Machine.network
}

// Address is where a stream socket listens or connects: a path if it has one, or else a TCP port.
type Address struct {
	Path string
	Port int
}
