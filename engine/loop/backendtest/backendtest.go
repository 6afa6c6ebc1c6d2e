// Package backendtest holds every [loop.Backend] to one contract, error codes included.
package backendtest

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"loopscope/engine/loop"
)

// Factory makes a back end whose /app holds what the host's folder appDir holds.
type Factory func(appDir string) (loop.Backend, error)

// patience bounds a wait that should end at once, so that a fault fails instead of hanging.
const patience = 30 * time.Second

// subject is a back end under test, with assertions that stop the test.
type subject struct {
	loop.Backend
	t *testing.T
}

type check struct {
	name string
	run  func(subject)
}

// Run checks the whole contract.
func Run(t *testing.T, factory Factory) {
	groups := map[string][]check{
		"files":     fileChecks,
		"pool":      poolChecks,
		"tcp":       streamChecks(loop.TCP),
		"unix":      streamChecks(loop.Unix),
		"datagrams": datagramChecks,
	}
	for group, checks := range groups {
		for _, each := range checks {
			t.Run(group+"/"+each.name, func(t *testing.T) {
				s := subject{t: t}
				var err error
				s.Backend, err = factory(s.makeAppDir())
				s.ok(err)
				defer func() { s.ok(s.Close()) }()
				each.run(s)
			})
		}
	}
}

// makeAppDir makes a program's folder, with a file beside it that must stay out of reach.
func (s subject) makeAppDir() string {
	outside := s.t.TempDir()
	app := filepath.Join(outside, "project")
	s.ok(os.MkdirAll(filepath.Join(app, "dir"), 0o755))
	s.ok(os.WriteFile(filepath.Join(outside, "secret"), []byte("secret"), 0o644))
	s.ok(os.WriteFile(filepath.Join(app, "file"), []byte("hello"), 0o644))
	s.ok(os.WriteFile(filepath.Join(app, "dir", "inner"), []byte("inner"), 0o644))
	for name, target := range map[string]string{"link": "dir/inner", "escape": "../secret"} {
		if err := os.Symlink(target, filepath.Join(app, name)); err != nil {
			s.t.Skipf("this host cannot make symbolic links: %v", err)
		}
	}
	return app
}

func (s subject) ok(err error) {
	s.t.Helper()
	s.fails(err, nil)
}

func (s subject) fails(got, want error) {
	s.t.Helper()
	if !errors.Is(got, want) {
		s.t.Fatalf("got error %v, want %v", got, want)
	}
}

func equal[T comparable](s subject, got, want T) {
	s.t.Helper()
	if got != want {
		s.t.Fatalf("got %v, want %v", got, want)
	}
}

// errorOf drops a call's value.
func errorOf[T any](_ T, err error) error { return err }

// waitUntil polls until an entry is wanted.
func (s subject) waitUntil(wanted func(loop.Ready) bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		ready, err := s.Wait(time.Second)
		s.ok(err)
		for _, entry := range ready {
			if wanted(entry) {
				return
			}
		}
	}
	s.t.Fatal("the poller never reported what was expected")
}

// await watches a socket until it is ready.
func (s subject) await(socket loop.Socket, interest loop.Interest) {
	s.t.Helper()
	s.ok(s.Watch(socket, interest))
	s.waitUntil(func(entry loop.Ready) bool { return entry == loop.Ready{Socket: socket, Events: interest} })
	s.ok(s.Watch(socket, 0))
}

func (s subject) expectQuiet() {
	s.t.Helper()
	ready, err := s.Wait(0)
	s.ok(err)
	equal(s, len(ready), 0)
}
