package backendtest

import (
	"bytes"
	"errors"
	"io"
	"runtime"

	"loopscope/engine/loop"
)

// link is a connection and the listener it came through.
type link struct {
	subject
	network                  loop.Network
	port                     int
	listener, client, server loop.Socket
}

func (s subject) listen(network loop.Network) (loop.Socket, int) {
	s.t.Helper()
	socket, port, err := s.Listen(network, 0)
	s.ok(err)
	return socket, port
}

func (l link) connect() (loop.Socket, int) {
	l.t.Helper()
	socket, port, err := l.Connect(l.network, l.port)
	l.ok(err)
	return socket, port
}

func (l link) accept(wantPeer int) loop.Socket {
	l.t.Helper()
	l.await(l.listener, loop.Readable)
	socket, peer, err := l.Accept(l.listener)
	l.ok(err)
	equal(l.subject, peer, wantPeer)
	return socket
}

func (s subject) send(socket loop.Socket, text string) {
	s.t.Helper()
	count, err := s.Write(socket, []byte(text))
	s.ok(err)
	equal(s, count, len(text))
}

func (s subject) expectRead(socket loop.Socket, want string, wantErr error) {
	s.t.Helper()
	s.await(socket, loop.Readable)
	buffer := make([]byte, 64)
	count, err := s.Read(socket, buffer)
	s.fails(err, wantErr)
	equal(s, string(buffer[:count]), want)
}

func streamChecks(network loop.Network) []check {
	var checks []check
	for name, run := range map[string]func(link){
		"calls that would block give EAGAIN":    checkWouldBlock,
		"readiness is level-triggered":          checkLevelTriggered,
		"half-closed connections carry data":    checkHalfClose,
		"closing with unread data resets":       checkReset,
		"writing to a closed peer gives EPIPE":  checkBrokenPipe,
		"a full connection pushes back":         checkBackpressure,
		"a port is taken until it is closed":    checkPorts,
		"10000 connections wait to be accepted": checkManyConnections,
	} {
		checks = append(checks, check{name, func(s subject) {
			l := link{subject: s, network: network}
			l.listener, l.port = s.listen(network)
			var clientPort int
			l.client, clientPort = l.connect()
			s.await(l.client, loop.Writable)
			s.ok(s.ConnectError(l.client))
			l.server = l.accept(clientPort)
			run(l)
		}})
	}
	return checks
}

func checkWouldBlock(l link) {
	_, _, err := l.Accept(l.listener)
	l.fails(err, loop.EAGAIN)
	l.fails(errorOf(l.Read(l.server, make([]byte, 1))), loop.EAGAIN)
	l.ok(l.Watch(l.listener, loop.Readable))
	l.ok(l.Watch(l.server, loop.Readable))
	l.expectQuiet()
}

func checkLevelTriggered(l link) {
	l.send(l.client, "ping")
	l.await(l.server, loop.Readable)
	l.expectQuiet()
	l.ok(l.Watch(l.server, loop.Readable|loop.Writable))
	for range 2 {
		ready, err := l.Wait(0)
		l.ok(err)
		equal(l.subject, len(ready), 1)
		equal(l.subject, ready[0], loop.Ready{Socket: l.server, Events: loop.Readable | loop.Writable})
	}
	l.ok(l.CloseSocket(l.server))
	l.expectQuiet()
	l.fails(l.Watch(l.server, loop.Readable), loop.EBADF)
	l.fails(l.CloseSocket(l.server), loop.EBADF)
}

func checkHalfClose(l link) {
	l.send(l.client, "question")
	l.ok(l.Shutdown(l.client))
	l.fails(errorOf(l.Write(l.client, []byte("more"))), loop.EPIPE)
	l.expectRead(l.server, "question", nil)
	l.expectRead(l.server, "", io.EOF)
	l.send(l.server, "answer")
	l.ok(l.CloseSocket(l.server))
	l.expectRead(l.client, "answer", nil)
	l.expectRead(l.client, "", io.EOF)
}

func checkReset(l link) {
	if l.network == loop.Unix && (runtime.GOOS == "darwin" || runtime.GOOS == "freebsd") {
		l.t.Skip("only Linux resets Unix sockets")
	}
	l.send(l.client, "never read")
	l.await(l.server, loop.Readable)
	l.ok(l.CloseSocket(l.server))
	l.expectRead(l.client, "", loop.ECONNRESET)
	l.expectRead(l.client, "", io.EOF)
}

func checkBrokenPipe(l link) {
	l.ok(l.CloseSocket(l.server))
	l.expectRead(l.client, "", io.EOF)
	if l.network == loop.TCP {
		l.send(l.client, "accepted, then answered with a reset")
	}
	l.ok(l.Watch(l.client, loop.Writable))
	var err error
	l.waitUntil(func(loop.Ready) bool {
		_, err = l.Write(l.client, []byte("x"))
		return err != nil
	})
	l.fails(err, loop.EPIPE)
}

func checkBackpressure(l link) {
	var sent, received []byte
	for round := byte(0); ; round++ {
		chunk := bytes.Repeat([]byte{round}, 50_000)
		count, err := l.Write(l.client, chunk)
		if errors.Is(err, loop.EAGAIN) {
			break
		}
		l.ok(err)
		sent = append(sent, chunk[:count]...)
	}
	buffer := make([]byte, 1<<16)
	for len(received) < len(sent) {
		l.await(l.server, loop.Readable)
		count, err := l.Read(l.server, buffer)
		l.ok(err)
		received = append(received, buffer[:count]...)
	}
	equal(l.subject, bytes.Equal(received, sent), true)
	l.await(l.client, loop.Writable)
}

func checkPorts(l link) {
	_, _, err := l.Listen(l.network, l.port)
	l.fails(err, loop.EADDRINUSE)
	l.ok(l.CloseSocket(l.listener))
	refused, port := l.connect()
	equal(l.subject, port, 0)
	l.await(refused, loop.Writable)
	l.fails(l.ConnectError(refused), loop.ECONNREFUSED)
	_, port, err = l.Listen(l.network, l.port)
	l.ok(err)
	equal(l.subject, port, l.port)
}

func checkManyConnections(l link) {
	const count = 10_000
	ports := make([]int, count)
	clients := make([]loop.Socket, count)
	for i := range count {
		var err error
		clients[i], ports[i], err = l.Connect(l.network, l.port)
		if errors.Is(err, loop.EMFILE) {
			l.t.Skip("the host's limit on open files is too low")
		}
		l.ok(err)
	}
	for _, port := range ports {
		server := l.accept(port)
		l.send(server, "hi")
		l.ok(l.CloseSocket(server))
	}
	unread := map[loop.Socket]bool{}
	for _, client := range clients {
		unread[client] = true
		l.ok(l.Watch(client, loop.Readable))
	}
	l.waitUntil(func(entry loop.Ready) bool {
		delete(unread, entry.Socket)
		return len(unread) == 0
	})
}

var datagramChecks = []check{
	{"datagrams keep their bounds and their sender", func(s subject) {
		sender, senderPort := s.listen(loop.UDP)
		receiver, port := s.listen(loop.UDP)
		s.await(sender, loop.Writable)
		for _, text := range []string{"one", "", "too long"} {
			s.ok(s.SendTo(sender, []byte(text), port))
		}
		buffer := make([]byte, 5)
		for _, want := range []string{"one", "", "too l"} {
			s.await(receiver, loop.Readable)
			count, from, err := s.ReceiveFrom(receiver, buffer)
			s.ok(err)
			equal(s, string(buffer[:count]), want)
			equal(s, from, senderPort)
		}
		_, _, err := s.ReceiveFrom(receiver, buffer)
		s.fails(err, loop.EAGAIN)
	}},
	{"failures", func(s subject) {
		sender, _ := s.listen(loop.UDP)
		receiver, port := s.listen(loop.UDP)
		_, _, err := s.Listen(loop.UDP, port)
		s.fails(err, loop.EADDRINUSE)
		s.ok(s.SendTo(sender, make([]byte, loop.MaxDatagram), port))
		s.fails(s.SendTo(sender, make([]byte, loop.MaxDatagram+1), port), loop.EMSGSIZE)
		s.ok(s.CloseSocket(receiver))
		s.ok(s.SendTo(sender, []byte("to nobody"), port))
	}},
}
