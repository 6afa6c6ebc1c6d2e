//go:build linux || darwin || freebsd

package nativepoller_test

import (
	"errors"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"loopscope/engine/loop"
	"loopscope/engine/loop/backendtest"
	"loopscope/nativepoller"
)

func TestContract(t *testing.T) { backendtest.Run(t, nativepoller.New) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, appDir string) loop.Backend {
	t.Helper()
	backend, err := nativepoller.New(appDir)
	must(t, err)
	t.Cleanup(func() { must(t, backend.Close()) })
	return backend
}

// Only the kernel knows of a client that the back end did not open.
func TestWaitBlocksUntilAnOutsideClientConnects(t *testing.T) {
	backend := open(t, "")
	listener, port, err := backend.Listen(loop.TCP, 0)
	must(t, err)
	must(t, backend.Watch(listener, loop.Readable))
	dialled := make(chan net.Conn, 1)
	time.AfterFunc(20*time.Millisecond, func() {
		client, _ := net.Dial("tcp", "127.0.0.1:"+strconv.Itoa(port))
		dialled <- client
	})
	ready, err := backend.Wait(-1)
	must(t, err)
	if len(ready) != 1 || ready[0] != (loop.Ready{Socket: listener, Events: loop.Readable}) {
		t.Errorf("one wait returned %v, want the listener", ready)
	}
	must(t, (<-dialled).Close())
}

func TestJobsRunSideBySide(t *testing.T) {
	const threads = 4
	backend := open(t, "")
	var started sync.WaitGroup
	started.Add(threads)
	for thread := range threads {
		backend.Run(thread, loop.Job(thread), func() { started.Done(); started.Wait() })
	}
	for finished := 0; finished < threads; finished += len(backend.Finished()) {
		ready, err := backend.Wait(time.Minute)
		must(t, err)
		if len(ready) == 0 {
			t.Fatal("the jobs wait for each other, so they do not have a thread each")
		}
	}
}

func TestAnotherListenerOfTheHostIsRefused(t *testing.T) {
	other, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer func() { must(t, other.Close()) }()
	backend := open(t, "")
	socket, _, err := backend.Connect(loop.TCP, other.Addr().(*net.TCPAddr).Port)
	must(t, err)
	if err := backend.ConnectError(socket); !errors.Is(err, loop.ECONNREFUSED) {
		t.Errorf("got %v, want ECONNREFUSED", err)
	}
}

func TestNamedPipeIsNotOpened(t *testing.T) {
	app := t.TempDir()
	must(t, unix.Mkfifo(filepath.Join(app, "pipe"), 0o600))
	if _, err := open(t, app).Open("/app/pipe", loop.OpenFlags{}); !errors.Is(err, loop.EACCES) {
		t.Errorf("got %v, want EACCES", err)
	}
}

func TestCloseLeavesNothingAndWaitsForNoJob(t *testing.T) {
	temp, err := os.MkdirTemp("", "") // Shorter than t.TempDir: a socket's path is limited.
	must(t, err)
	defer func() { must(t, os.RemoveAll(temp)) }()
	t.Setenv("TMPDIR", temp)
	release := make(chan struct{})
	defer close(release)
	use := func() {
		backend := open(t, "")
		_, err := backend.Open("/tmp/left-open", loop.OpenFlags{Create: true})
		must(t, err)
		_, port, err := backend.Listen(loop.Unix, 0)
		must(t, err)
		for range 150 {
			_, _, err = backend.Connect(loop.Unix, port)
			must(t, err)
		}
		backend.Run(0, 1, func() { <-release })
		must(t, backend.Close())
	}
	use() // Go opens descriptors of its own on first use.
	before := countDescriptors()
	use()
	if after := countDescriptors(); after != before {
		t.Errorf("%d descriptors are open, %d were before", after, before)
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left in the temporary folder: %v", left)
	}
}

func countDescriptors() (count int) {
	for fd := range uintptr(1024) {
		if _, err := unix.FcntlInt(fd, unix.F_GETFD, 0); err == nil {
			count++
		}
	}
	return count
}

func BenchmarkNewAndClose(b *testing.B) {
	for b.Loop() {
		backend, err := nativepoller.New(".")
		if err != nil {
			b.Fatal(err)
		}
		if err := backend.Close(); err != nil {
			b.Fatal(err)
		}
	}
}
