package binding

import (
	"errors"
	"fmt"
	"io"
	"net/netip"
	"path"
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/node/internal/realm"
	"loopscope/engine/node/internal/sched"
	"loopscope/engine/trace"
)

// socketHandle is what JavaScript holds. Its callbacks run in the context in which it was made.
type socketHandle struct {
	handle interface {
		Close(onClosed func())
		SetRef(ref bool)
		Serial() int
		ReadySince() time.Duration
		Ports() (own, peer int)
	}
	stream    *loop.Stream
	datagrams *loop.Datagrams
	origin    sched.Origin
}

// sockets is the binding's side of one thread.
type sockets struct{ *Env }

func init() {
	register("sockets", func(env *Env) exports {
		s := &sockets{env}
		return exports{
			"listen":         s.listen,
			"create":         s.create,
			"connect":        s.connect,
			"startReading":   s.startReading,
			"stopReading":    func(h *socketHandle) { h.stream.SetReader(nil) },
			"write":          s.write,
			"shutdown":       s.shutdown,
			"close":          s.close,
			"setRef":         func(h *socketHandle, ref bool) { h.handle.SetRef(ref) },
			"localPort":      func(h *socketHandle) int { own, _ := h.handle.Ports(); return own },
			"peerPort":       func(h *socketHandle) int { _, peer := h.handle.Ports(); return peer },
			"createDatagram": s.createDatagram,
			"bind":           s.bind,
			"send":           s.send,
			"ipVersion":      ipVersion,
		}
	})
}

func ipVersion(text string) int {
	address, err := netip.ParseAddr(text)
	switch {
	case err != nil:
		return 0
	case address.Is4():
		return 4
	default:
		return 6
	}
}

// socketErrno gives libuv's name for a failure, and nothing for none.
func socketErrno(err error) string {
	var errno loop.Errno
	switch {
	case err == nil:
		return ""
	case errors.Is(err, io.EOF):
		return "EOF"
	case errors.As(err, &errno):
		return string(errno)
	default:
		return string(loop.EIO)
	}
}

func (s *sockets) addressOf(where goja.Value) loop.Address {
	switch {
	case !goja.IsString(where):
		return loop.Address{Port: int(where.ToInteger())}
	case path.IsAbs(where.String()):
		return loop.Address{Path: path.Clean(where.String())}
	default:
		return loop.Address{Path: path.Join(s.Process.Cwd, where.String())}
	}
}

// expect schedules the task of a request, and returns what runs it with the request's outcome.
func (s *sockets) expect(h *socketHandle, queue trace.Queue, label sched.Label, callback goja.Value) func(error) {
	label.Handle = h.handle.Serial()
	task := s.Sched.Schedule(queue, label, s.Sched.Origin())
	return func(err error) {
		s.Sched.Enter(task, func() *realm.Thrown { return s.Sched.Call(callback, s.VM.ToValue(socketErrno(err))) })
	}
}

// later is expect for a request whose queue is known only once it has ended.
func (s *sockets) later(h *socketHandle, label sched.Label, callback goja.Value) func(error) {
	origin := s.Sched.Origin()
	return func(err error) { s.deliver(h, label, origin, callback, socketErrno(err)) }
}

// deliver runs a callback in the present phase, and returns what it returned.
func (s *sockets) deliver(h *socketHandle, label sched.Label, origin sched.Origin, callback goja.Value, args ...any) (result goja.Value) {
	values := make([]goja.Value, len(args))
	for i, arg := range args {
		values[i] = s.VM.ToValue(arg)
	}
	label.Handle = h.handle.Serial()
	task := s.Sched.Schedule(trace.Queue(s.Loop.Phase()), label, origin)
	task.Due = h.handle.ReadySince()
	s.Sched.Enter(task, func() (thrown *realm.Thrown) {
		result, thrown = s.Realm.Call(callback, goja.Undefined(), values...)
		return thrown
	})
	return result
}

func (s *sockets) listen(api string, where, onConnection goja.Value) any {
	address, label := s.addressOf(where), s.Sched.HandleLabel("tcp-server", "")
	if address.Path != "" {
		label.Type, label.Name = "pipe-server", where.String()
	}
	h := &socketHandle{origin: s.Sched.Origin()}
	listener, err := s.Loop.Listen(label, address, func(stream *loop.Stream) {
		accepted := &socketHandle{handle: stream, stream: stream, origin: h.origin}
		s.deliver(h, sched.Label{API: api, Op: "accept", Name: "emit 'connection'"}, h.origin, onConnection, accepted)
	})
	if err != nil {
		return socketErrno(err)
	}
	h.handle = listener
	return h
}

func (s *sockets) create(kind string) *socketHandle {
	stream := s.Loop.NewStream(s.Sched.HandleLabel(kind, ""))
	return &socketHandle{handle: stream, stream: stream, origin: s.Sched.Origin()}
}

func (s *sockets) connect(h *socketHandle, where, done goja.Value) {
	address, origin := s.addressOf(where), s.Sched.Origin()
	if h.stream.Label.Name = where.String(); address.Path == "" {
		h.stream.Label.Name = fmt.Sprintf("to :%d", address.Port)
	}
	h.stream.Connect(address, func(err error) {
		s.deliver(h, sched.Label{API: "net.Socket", Op: "connect", Name: outcomeName("emit 'connect'", err)}, origin, done, socketErrno(err))
	})
}

func outcomeName(success string, err error) string {
	switch {
	case err == nil:
		return success
	case errors.Is(err, io.EOF):
		return "the peer has ended"
	default:
		return "failed: " + socketErrno(err)
	}
}

func (s *sockets) startReading(h *socketHandle, api string, onRead goja.Value) {
	h.stream.SetReader(func(data []byte, err error) {
		label := sched.Label{API: api, Op: "read", Name: outcomeName(bytesArrived(data), err)}
		var input any = socketErrno(err)
		if err == nil {
			input = s.VM.NewArrayBuffer(data)
		}
		for again := s.deliver(h, label, h.origin, onRead, input); again != nil && again.ToBoolean(); {
			again = s.deliver(h, sched.Label{API: api, Op: "HTTPParser", Name: "the rest of what arrived"}, h.origin, onRead)
		}
	})
}

func bytesArrived(data []byte) string {
	if len(data) == 1 {
		return "1 byte arrived"
	}
	return fmt.Sprintf("%d bytes arrived", len(data))
}

func (s *sockets) write(h *socketHandle, data []byte, done goja.Value) any {
	var report func(error)
	queued, err := h.stream.Write(data, func(err error) { report(err) })
	if !queued {
		return socketErrno(err)
	}
	report = s.later(h, sched.Label{API: "net.Socket", Op: "write", Name: "the rest is written"}, done)
	return nil
}

func (s *sockets) shutdown(h *socketHandle, done goja.Value) string {
	var report func(error)
	if err := h.stream.Shutdown(func(err error) { report(err) }); err != nil {
		return socketErrno(err)
	}
	queue := trace.QueuePoll
	if s.Profile.Libuv.PendingAfterPoll {
		queue = trace.QueuePending
	}
	report = s.expect(h, queue, sched.Label{API: "net.Socket", Op: "shutdown", Name: "the writing side has ended"}, done)
	return ""
}

func (s *sockets) close(h *socketHandle, done goja.Value) {
	if done == nil || goja.IsUndefined(done) {
		h.handle.Close(nil)
		return
	}
	report := s.expect(h, trace.QueueClose, sched.Label{API: "net.Socket", Op: "close", Name: "emit 'close'"}, done)
	h.handle.Close(func() { report(nil) })
}

func (s *sockets) createDatagram() *socketHandle {
	datagrams := s.Loop.NewDatagrams(s.Sched.HandleLabel("udp", ""))
	return &socketHandle{handle: datagrams, datagrams: datagrams, origin: s.Sched.Origin()}
}

func (s *sockets) bind(h *socketHandle, port int, onMessage goja.Value) string {
	return socketErrno(h.datagrams.Bind(port, func(data []byte, from int) {
		s.deliver(h, sched.Label{API: "dgram", Op: "recv", Name: bytesArrived(data)}, h.origin, onMessage, s.VM.NewArrayBuffer(data), from)
	}))
}

func (s *sockets) send(h *socketHandle, data []byte, port int, done goja.Value) string {
	var report func(error)
	if done != nil && !goja.IsUndefined(done) {
		report = s.expect(h, trace.QueuePending, sched.Label{API: "dgram", Op: "send", Name: "send callback"}, done)
	}
	return socketErrno(h.datagrams.Send(data, port, report))
}
