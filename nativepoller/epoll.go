//go:build linux

package nativepoller

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"loopscope/engine/loop"
)

// Name is the kernel's poller.
const Name = "epoll"

type poller struct {
	fd, wakeFD int
	events     []unix.EpollEvent
}

func openPoller() (*poller, error) {
	fd, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	wakeFD, err := unix.Eventfd(0, unix.EFD_CLOEXEC|unix.EFD_NONBLOCK)
	if err != nil {
		return nil, errors.Join(err, unix.Close(fd))
	}
	p := &poller{fd: fd, wakeFD: wakeFD}
	if err := p.watch(wakeFD, 0, loop.Readable); err != nil {
		return nil, errors.Join(err, p.close())
	}
	return p, nil
}

func (p *poller) watch(fd int, before, after loop.Interest) error {
	event := unix.EpollEvent{Fd: int32(fd)}
	if after&loop.Readable != 0 {
		event.Events |= unix.EPOLLIN
	}
	if after&loop.Writable != 0 {
		event.Events |= unix.EPOLLOUT
	}
	operation := unix.EPOLL_CTL_MOD
	if before == 0 {
		operation = unix.EPOLL_CTL_ADD
	} else if after == 0 {
		operation = unix.EPOLL_CTL_DEL
	}
	return unix.EpollCtl(p.fd, operation, fd, &event)
}

func (p *poller) wait(timeout time.Duration, room int, into []loop.Ready) ([]loop.Ready, error) {
	milliseconds := -1
	if timeout >= 0 {
		// Rounded up: waking early would make the loop spin.
		milliseconds = int((min(timeout, math.MaxInt32*time.Millisecond) + time.Millisecond - 1) / time.Millisecond)
	}
	p.events = slices.Grow(p.events, room)
	events := p.events[:room]
	count, err := unix.EpollWait(p.fd, events, milliseconds)
	if err != nil {
		return into, err
	}
	for _, event := range events[:count] {
		if int(event.Fd) == p.wakeFD {
			if _, err := unix.Read(p.wakeFD, make([]byte, 8)); err != nil {
				return into, err
			}
			into = append(into, loop.Ready{Wakeup: true})
			continue
		}
		ready := loop.Ready{Socket: loop.Socket(event.Fd)}
		if event.Events&(unix.EPOLLIN|unix.EPOLLERR|unix.EPOLLHUP) != 0 {
			ready.Events |= loop.Readable
		}
		if event.Events&(unix.EPOLLOUT|unix.EPOLLERR|unix.EPOLLHUP) != 0 {
			ready.Events |= loop.Writable
		}
		into = append(into, ready)
	}
	return into, nil
}

func (p *poller) wake() error {
	_, err := unix.Write(p.wakeFD, binary.NativeEndian.AppendUint64(nil, 1))
	return err
}

func (p *poller) close() error { return errors.Join(unix.Close(p.wakeFD), unix.Close(p.fd)) }
