package loop

import (
	"bytes"
	"fmt"
)

// directKernel is the back end with nothing in between: real ports, and its own readiness.
type directKernel struct {
	machine *Machine
	open    map[Socket]*direct
	scratch []byte
}

type direct struct {
	descriptorInfo
	Sockets
	kernel *directKernel
	// events is what the poller has reported since the last delivery.
	events Interest
}

func (k *directKernel) add(info descriptorInfo, err error) (descriptor, error) {
	if err != nil {
		return nil, err
	}
	d := &direct{descriptorInfo: info, Sockets: k.machine.config.Backend, kernel: k}
	k.open[info.socket] = d
	return d, nil
}

func (k *directKernel) listen(network Network, port int) (descriptor, error) {
	socket, port, err := k.machine.config.Backend.Listen(network, port)
	return k.add(descriptorInfo{socket: socket, network: network, port: port}, err)
}

func (k *directKernel) connect(network Network, port int) (descriptor, error) {
	socket, own, err := k.machine.config.Backend.Connect(network, port)
	return k.add(descriptorInfo{socket: socket, network: network, port: own, peerPort: port}, err)
}

func (k *directKernel) reported(entry Ready) {
	if d := k.open[entry.Socket]; d != nil {
		d.events |= entry.Events
		d.changed(k.machine.loops[0].Clock.Now())
	}
}

func (k *directKernel) buffer() []byte {
	if k.scratch == nil {
		k.scratch = make([]byte, readSize)
	}
	return k.scratch
}

func (d *direct) watch(interest Interest) {
	d.events &= interest
	d.kernel.machine.mustSucceed("watching a socket", d.kernel.machine.config.Backend.Watch(d.socket, interest))
}

func (d *direct) ready() Interest { return d.events }

func (d *direct) confirm(Interest) {
	d.events = 0
	// A server whose clients never let it wait is no more a runaway than one that waits.
	if onIdle := d.kernel.machine.config.OnIdle; onIdle != nil {
		onIdle()
	}
}

func (d *direct) accept() (descriptor, error) {
	socket, peer, err := d.Accept(d.socket)
	return d.kernel.add(descriptorInfo{socket: socket, network: d.network, port: d.port, peerPort: peer}, err)
}

func (d *direct) read(most int) ([]byte, error) {
	count, err := d.Read(d.socket, d.kernel.buffer()[:most])
	return bytes.Clone(d.kernel.scratch[:count]), err
}

func (d *direct) receive() (datagram, error) {
	count, from, err := d.ReceiveFrom(d.socket, d.kernel.buffer())
	return datagram{bytes.Clone(d.kernel.scratch[:count]), from}, err
}

func (d *direct) connectError() error              { return d.ConnectError(d.socket) }
func (d *direct) write(data []byte) (int, error)   { return d.Write(d.socket, data) }
func (d *direct) send(data []byte, port int) error { return d.SendTo(d.socket, data, port) }
func (d *direct) shutdown()                        { d.kernel.machine.mustSucceed("ending a socket", d.Shutdown(d.socket)) }

func (d *direct) close() {
	delete(d.kernel.open, d.socket)
	d.kernel.machine.mustSucceed("closing a socket", d.CloseSocket(d.socket))
}

// mustSucceed ends the run if the back end failed at something that no program can cause to fail.
func (m *Machine) mustSucceed(doing string, err error) bool {
	if err != nil {
		m.fail(fmt.Errorf("%s: %w", doing, err))
	}
	return err == nil
}
