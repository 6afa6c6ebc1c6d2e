package binding

import (
	"slices"
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/realm"
	"loopscope/engine/node/internal/sched"
	"loopscope/engine/trace"
)

// messagesPerVisit is how many messages a port delivers before the loop moves on, unless more were waiting.
const messagesPerVisit = 1000

func init() {
	register("ports", func(env *Env) exports {
		return exports{
			"channel": func() goja.Value {
				one, other := newChannel()
				return env.VM.NewArray(one, other)
			},
			"join": func(name string) *port {
				env.Loop.Sync()
				return shared(env, func() *broadcasts { return &broadcasts{} }).join(name)
			},
			"attach": func(p *port, name string, onMessage, onClose goja.Value) { p.attach(env, name, onMessage, onClose) },
			"post":   func(p *port, data goja.Value) { p.post(env, exportData(data)) },
			"receive": func(p *port) goja.Value {
				if env.Loop.Sync(); len(p.inbox) == 0 || p.inbox[0].closing {
					return goja.Undefined()
				}
				next := p.take()
				env.Sched.Cancel(next.taskOn(p))
				return env.VM.NewArray(importData(env.VM, next.data))
			},
			"listen": (*port).listen,
			"ref": func(p *port, ref bool) {
				if p.owner != nil {
					p.owner.async.SetRef(ref)
				}
			},
			"close":  (*port).close,
			"detach": (*port).detach,
		}
	})
}

// port is one end of a channel. It outlives its owner when it is transferred to another thread.
type port struct {
	peer *port
	// group is set instead of peer for a BroadcastChannel.
	group *[]*port
	inbox []*message
	owner *portOwner
}

type portOwner struct {
	env                *Env
	async              *loop.Async
	origin             sched.Origin
	name               string
	onMessage, onClose goja.Value
	listening          bool
}

type message struct {
	data   any
	sender sched.Origin
	posted time.Duration
	// closing is the last message, which says that the peer has closed.
	closing bool
}

func newChannel() (one, other *port) {
	one, other = &port{}, &port{}
	one.peer, other.peer = other, one
	return one, other
}

// broadcasts holds the open BroadcastChannels of each name.
type broadcasts map[string]*[]*port

func (b broadcasts) join(name string) *port {
	if b[name] == nil {
		b[name] = &[]*port{}
	}
	p := &port{group: b[name]}
	*p.group = append(*p.group, p)
	return p
}

// attach gives the port to a thread. One with no name is Node's own, and is not drawn.
func (p *port) attach(env *Env, name string, onMessage, onClose goja.Value) {
	label := loop.Label{}
	if name != "" {
		label = env.Sched.HandleLabel("port", name)
	}
	p.owner = &portOwner{env: env, origin: env.Sched.Origin(), name: name, onMessage: onMessage, onClose: onClose}
	p.owner.async = env.Loop.NewAsync(label, false, p.visit)
	if env.ports == nil {
		env.ports = map[*port]int{}
	}
	env.attached++
	env.ports[p] = env.attached
	if len(p.inbox) > 0 {
		p.owner.async.Send(env.Loop)
	}
}

func (p *port) post(from *Env, data any) {
	if p.owner != nil && p.owner.async.Closed() {
		return
	}
	from.Realm.Charge(model.CallbackSteps)
	from.Clock.Spend(model.PostMessage)
	if p.group != nil {
		p.broadcast(from, data)
		return
	}
	if p.peer != nil && (p.peer.owner == nil || p.peer.owner.env != from) {
		from.Loop.RaceThreads()
	}
	p.send(from, &message{data: data})
}

func (p *port) send(from *Env, m *message) {
	if from.Loop.Sync(); p.peer != nil {
		p.peer.accept(from, m)
	}
}

func (p *port) broadcast(from *Env, data any) {
	from.Loop.RaceThreads()
	for _, member := range slices.Clone(*p.group) {
		if member != p {
			from.Realm.Charge(model.CallbackSteps)
			member.accept(from, &message{data: copyData(data)})
		}
	}
}

func (p *port) accept(from *Env, m *message) {
	m.sender, m.posted = from.Sched.Origin(), from.Clock.Now()
	if p.inbox = append(p.inbox, m); p.owner != nil {
		p.owner.async.Send(from.Loop)
	}
}

func (p *port) take() *message {
	next := p.inbox[0]
	p.inbox[0], p.inbox = nil, p.inbox[1:]
	return next
}

func (m *message) taskOn(p *port) *sched.Task {
	owner := p.owner
	label := sched.Label{API: "postMessage", Name: "emit 'message'", Handle: owner.async.Serial(), Hidden: owner.name == ""}
	task := owner.env.Sched.Schedule(trace.QueuePoll, label, m.sender.Within(owner.origin))
	task.Due = m.posted
	return task
}

func (p *port) listen(listening bool) {
	if p.owner == nil {
		return
	}
	if p.owner.listening = listening; listening && len(p.inbox) > 0 {
		p.owner.async.Send(p.owner.env.Loop)
	}
}

// visit is the port's turn in the poll phase.
func (p *port) visit() {
	owner := p.owner
	for allowed := max(len(p.inbox), messagesPerVisit); p.owner == owner && len(p.inbox) > 0; allowed-- {
		switch {
		case owner.async.Closed():
			return
		case p.inbox[0].closing:
			p.close()
		case !owner.listening:
			return
		case allowed == 0:
			owner.async.Send(owner.env.Loop)
			return
		default:
			p.deliver()
		}
	}
}

func (p *port) deliver() {
	owner, next := p.owner, p.take()
	owner.env.Sched.Enter(next.taskOn(p), func() *realm.Thrown {
		return owner.env.Sched.Call(owner.onMessage, importData(owner.env.VM, next.data))
	})
}

// flush delivers all that is waiting, now.
func (p *port) flush() {
	for p.owner != nil && len(p.inbox) > 0 && !p.inbox[0].closing {
		p.deliver()
	}
}

// close emits 'close' in the close phase. The peer learns of it only then.
func (p *port) close() { p.release(true) }

// detach closes this thread's handle of a port that is moving to another.
func (p *port) detach() {
	p.release(false)
	p.owner = nil
}

func (p *port) release(hangUp bool) {
	owner := p.owner
	if owner == nil || owner.async.Closed() {
		return
	}
	env := owner.env
	var task *sched.Task
	if owner.name != "" {
		task = env.Sched.Schedule(trace.QueueClose, sched.Label{API: "port.close", Name: "emit 'close'", Handle: owner.async.Serial()}, env.Sched.Origin())
	}
	if !hangUp {
		delete(env.ports, p)
	}
	owner.async.Close(func() {
		if hangUp {
			p.hangUp(env)
		}
		if task != nil {
			env.Sched.Enter(task, func() *realm.Thrown { return env.Sched.Call(owner.onClose) })
		}
	})
}

func (p *port) hangUp(env *Env) {
	delete(env.ports, p)
	p.send(env, &message{closing: true})
	if p.peer != nil {
		p.peer.peer, p.peer = nil, nil
	}
	if p.group != nil {
		*p.group = slices.DeleteFunc(*p.group, func(member *port) bool { return member == p })
	}
	p.owner, p.inbox = nil, nil
}
