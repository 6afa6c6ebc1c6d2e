//go:build darwin || freebsd

package nativepoller

import (
	"errors"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"loopscope/engine/loop"
)

// Name is the kernel's poller.
const Name = "kqueue"

const (
	wakeIdent = 0
	// maxTimeout is below the bound past which macOS answers EINVAL.
	maxTimeout = 1_000_000 * time.Second
)

var filters = [...]struct {
	interest loop.Interest
	filter   int
}{{loop.Readable, unix.EVFILT_READ}, {loop.Writable, unix.EVFILT_WRITE}}

type poller struct {
	fd     int
	events []unix.Kevent_t
}

// openPoller needs no close-on-exec flag: a child process never inherits a kqueue.
func openPoller() (*poller, error) {
	fd, err := unix.Kqueue()
	if err != nil {
		return nil, err
	}
	p := &poller{fd: fd}
	if err := p.change(wakeIdent, unix.EVFILT_USER, unix.EV_ADD|unix.EV_CLEAR, 0); err != nil {
		return nil, errors.Join(err, p.close())
	}
	return p, nil
}

func (p *poller) change(ident, filter, flags int, filterFlags uint32) error {
	changes := []unix.Kevent_t{{Fflags: filterFlags}}
	unix.SetKevent(&changes[0], ident, filter, flags)
	_, err := unix.Kevent(p.fd, changes, nil, nil)
	if errors.Is(err, unix.EINTR) {
		// kevent applies its changes before it can be interrupted.
		return nil
	}
	return err
}

func (p *poller) watch(fd int, before, after loop.Interest) error {
	for _, each := range filters {
		if (before^after)&each.interest == 0 {
			continue
		}
		flags := unix.EV_DELETE
		if after&each.interest != 0 {
			flags = unix.EV_ADD
		}
		if err := p.change(fd, each.filter, flags, 0); err != nil {
			return err
		}
	}
	return nil
}

// wait reports a descriptor once for each of its filters.
func (p *poller) wait(timeout time.Duration, room int, into []loop.Ready) ([]loop.Ready, error) {
	var limit *unix.Timespec
	if timeout >= 0 {
		limit = new(unix.NsecToTimespec(min(timeout, maxTimeout).Nanoseconds()))
	}
	room *= len(filters)
	p.events = slices.Grow(p.events, room)
	events := p.events[:room]
	count, err := unix.Kevent(p.fd, nil, events, limit)
	if err != nil {
		return into, err
	}
	for _, event := range events[:count] {
		switch event.Filter {
		case unix.EVFILT_USER:
			into = append(into, loop.Ready{Wakeup: true})
		case unix.EVFILT_READ:
			into = append(into, loop.Ready{Socket: loop.Socket(event.Ident), Events: loop.Readable})
		case unix.EVFILT_WRITE:
			into = append(into, loop.Ready{Socket: loop.Socket(event.Ident), Events: loop.Writable})
		}
	}
	return into, nil
}

func (p *poller) wake() error { return p.change(wakeIdent, unix.EVFILT_USER, 0, unix.NOTE_TRIGGER) }

func (p *poller) close() error { return unix.Close(p.fd) }
