//go:build linux || darwin || freebsd

package nativepoller

import (
	"errors"
	"fmt"
	"os"
	"time"

	"golang.org/x/sys/unix"

	"loopscope/engine/loop"
	"loopscope/engine/loop/sandbox"
)

type backend struct {
	*sandbox.Files
	*pool

	poller *poller
	ready  []loop.Ready
	waits  int
	closed bool

	app, scratch *store
	// socketFolder holds the paths of Unix sockets, out of the program's reach.
	socketFolder tempFolder

	sockets      map[loop.Socket]*socket
	bound        map[address]*socket
	lastUnixPort int
}

// New returns a back end whose /app is the host's folder appDir, or an empty temporary
// folder if appDir is "". Threads and temporary folders are made when first needed.
func New(appDir string) (loop.Backend, error) {
	b := &backend{
		app:     &store{},
		scratch: &store{},
		sockets: map[loop.Socket]*socket{},
		bound:   map[address]*socket{},
	}
	var err error
	if appDir != "" {
		if b.app.root, err = os.OpenRoot(appDir); err != nil {
			return nil, fmt.Errorf("opening the program's folder: %w", err)
		}
	}
	if b.poller, err = openPoller(); err != nil {
		return nil, errors.Join(fmt.Errorf("starting %s: %w", Name, err), b.app.close())
	}
	b.Files = sandbox.New(b.app, b.scratch)
	b.pool = newPool(b.poller.wake)
	return b, nil
}

func (b *backend) Close() error {
	if b.closed {
		return nil
	}
	b.closed = true
	b.stop()
	b.CloseFiles()
	var err error
	for id := range b.sockets {
		err = errors.Join(err, b.CloseSocket(id))
	}
	return errors.Join(err, b.poller.close(), b.app.close(), b.scratch.close(), b.socketFolder.remove())
}

func (b *backend) Watch(id loop.Socket, interest loop.Interest) error {
	s, ok := b.sockets[id]
	if !ok {
		return loop.EBADF
	}
	if s.interest == interest {
		return nil
	}
	if err := b.poller.watch(s.fd, s.interest, interest); err != nil {
		return errnoOf(err)
	}
	s.interest = interest
	return nil
}

func (b *backend) Wait(timeout time.Duration) ([]loop.Ready, error) {
	deadline := time.Now().Add(timeout)
	for {
		var err error
		b.ready, err = b.poller.wait(timeout, len(b.sockets)+1, b.ready[:0])
		if err == nil {
			return b.merge(b.ready), nil
		}
		if !errors.Is(err, unix.EINTR) {
			return nil, fmt.Errorf("waiting in %s: %w", Name, err)
		}
		if timeout > 0 {
			timeout = max(0, time.Until(deadline))
		}
	}
}

// merge turns the kernel's answer into one entry a socket, holding only what was asked for.
func (b *backend) merge(reported []loop.Ready) []loop.Ready {
	b.waits++
	merged := reported[:0]
	for _, entry := range reported {
		if entry.Wakeup {
			if b.collect() {
				merged = append(merged, entry)
			}
			continue
		}
		s := b.sockets[entry.Socket]
		if s.lastWait != b.waits {
			s.lastWait, s.readyIndex = b.waits, len(merged)
			merged = append(merged, loop.Ready{Socket: entry.Socket})
		}
		merged[s.readyIndex].Events |= entry.Events & s.interest
	}
	return merged
}
