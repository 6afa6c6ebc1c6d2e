package loop

import (
	"cmp"
	"maps"
	"slices"

	"loopscope/engine/trace"
)

// Label is how the trace shows a handle. A handle with no Type is Node's own, and is left out.
type Label struct {
	Type  string
	Name  string
	Frame int
	// At is where the learner made it, for the message that says what kept the program alive.
	At *trace.Place
}

// Handle is a long-lived thing that keeps the loop alive while it is active and ref'd.
type Handle struct {
	Label Label

	loop     *Loop
	serial   int
	state    trace.State
	active   bool
	unref    bool
	closed   bool
	onClosed func()
	// abandon, if set, gives back what the handle holds, when its thread ends with it open.
	abandon func()
}

func (h *Handle) init(l *Loop, label Label) {
	h.loop, h.Label = l, label
	if label.Type == "" {
		return
	}
	l.Machine.handles++
	h.serial = l.Machine.handles
	if l.open == nil {
		l.open = map[*Handle]struct{}{}
	}
	l.open[h] = struct{}{}
}

// Serial is the handle's number in the trace.
func (h *Handle) Serial() int { return h.serial }

// HasRef reports whether the handle keeps the loop alive when it is active.
func (h *Handle) HasRef() bool { return !h.unref }

// Closed reports whether Close has been called.
func (h *Handle) Closed() bool { return h.closed }

// SetRef is ref or unref.
func (h *Handle) SetRef(ref bool) {
	if ref == h.HasRef() {
		return
	}
	h.set(h.active, !ref)
	if h.state != "" && !h.closed {
		h.loop.Record(trace.Event{Kind: trace.KindRef, Handle: h.serial, Unref: h.unref})
	}
}

func (h *Handle) setActive(active bool) { h.set(active, h.unref) }

func (h *Handle) set(active, unref bool) {
	if h.active && !h.unref {
		h.loop.referenced--
	}
	h.active, h.unref = active, unref
	if h.active && !h.unref {
		h.loop.referenced++
	}
}

// show records a change of state.
func (h *Handle) show(state trace.State) {
	if h.serial == 0 || state == h.state {
		return
	}
	h.state = state
	h.loop.Record(trace.Event{
		Kind: trace.KindHandle, Handle: h.serial, State: state, Unref: h.unref,
		API: h.Label.Type, Name: h.Label.Name, Frame: h.Label.Frame,
	})
}

// close has onClosed, which may be nil, called in the close phase.
func (h *Handle) close(onClosed func()) {
	if h.closed {
		return
	}
	h.closed, h.onClosed = true, onClosed
	h.setActive(false)
	h.show(trace.StateClosing)
	h.loop.closing = append(h.loop.closing, h)
}

func (l *Loop) runClosing() {
	l.Enter(trace.PhaseClose)
	batch := l.closing
	l.closing = nil
	for _, h := range slices.Backward(batch) {
		delete(l.open, h)
		h.show(trace.StateClosed)
		if h.onClosed != nil {
			h.onClosed()
		}
	}
}

// OpenHandles counts the traced handles.
func (l *Loop) OpenHandles() int { return len(l.open) }

// Holding lists the traced handles that keep the loop alive, oldest first.
func (l *Loop) Holding() []*Handle {
	held := slices.DeleteFunc(slices.Collect(maps.Keys(l.open)), func(h *Handle) bool { return !h.active || h.unref })
	slices.SortFunc(held, func(a, b *Handle) int { return cmp.Compare(a.serial, b.serial) })
	return held
}

// Idler is libuv's idle handle: while it is started, the poller does not block.
type Idler struct{ Handle }

// NewIdler returns a stopped idle handle.
func (l *Loop) NewIdler() *Idler {
	idler := &Idler{}
	idler.init(l, Label{})
	return idler
}

// SetStarted starts or stops it.
func (i *Idler) SetStarted(started bool) {
	if started == i.active {
		return
	}
	i.setActive(started)
	if started {
		i.loop.idlers++
	} else {
		i.loop.idlers--
	}
}
