// Package sandbox builds a program's file system from two plain stores.
//
// It follows symbolic links, confines paths, enforces the limits and picks every error
// code by Linux's rules. A store is only asked for what must succeed, so back ends agree
// with each other whatever the host is.
package sandbox

import (
	"slices"
	"strings"
	"sync"

	"loopscope/engine/loop"
)

const (
	// MaxBytes is how much a run may add to its files. Past it, writing fails with ENOSPC.
	MaxBytes = 64 << 20
	// MaxOpenFiles is how many files may be open at once. Past it, opening fails with EMFILE.
	MaxOpenFiles = 10_000
	// entryBytes is the price of a name, so that empty files are bounded too.
	entryBytes = 1024
)

// Store is one folder tree. Names are relative, as in [io/fs], and none leads through a
// symbolic link. Failures are [loop.Errno] values.
type Store interface {
	Lstat(name string) (loop.FileInfo, error)
	Readlink(name string) (string, error)
	// ReadDir lists a folder in any order.
	ReadDir(name string) ([]loop.FileInfo, error)
	// Open opens a regular file. Create is set only if it does not exist; Truncate never is.
	Open(name string, flags loop.OpenFlags) (loop.File, error)
	Mkdir(name string) error
	Symlink(target, name string) error
	// Remove deletes a file, a link or an empty folder.
	Remove(name string) error
	// Rename moves an entry, replacing whatever has the new name.
	Rename(from, to string) error
}

// Files implements [loop.Files].
type Files struct {
	// mutex lets CloseFiles run while a pool job is still at work.
	mutex        sync.Mutex
	app, scratch Store
	closed       bool
	used         int64
	open         map[*file]struct{}
	// inodes holds the open files that still have a name.
	inodes map[string]*inode
}

// New returns a file system with the given stores at [loop.AppDir] and [loop.ScratchDir].
func New(app, scratch Store) *Files {
	return &Files{app: app, scratch: scratch, open: map[*file]struct{}{}, inodes: map[string]*inode{}}
}

// CloseFiles closes what the program left open. No store is used after it returns.
func (f *Files) CloseFiles() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	for open := range f.open {
		_ = open.release() // The run is over: nobody is left to tell.
	}
	f.closed = true
}

// Stat describes what a path leads to.
func (f *Files) Stat(path string) (loop.FileInfo, error) { return f.stat(path, followLink) }

// Lstat describes a path without following a final link.
func (f *Files) Lstat(path string) (loop.FileInfo, error) { return f.stat(path, keepLink) }

func (f *Files) stat(path string, final linkRule) (loop.FileInfo, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	at, err := f.find(path, final)
	return at.info, err
}

// ReadDir lists a folder in byte order.
func (f *Files) ReadDir(path string) ([]loop.FileInfo, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	at, err := f.find(path, followLink)
	if err != nil {
		return nil, err
	}
	if !at.isDir() {
		return nil, loop.ENOTDIR
	}
	entries, err := at.store.ReadDir(at.name)
	slices.SortFunc(entries, func(a, b loop.FileInfo) int { return strings.Compare(a.Name, b.Name) })
	return entries, err
}

// Readlink returns a link's target as it was stored.
func (f *Files) Readlink(path string) (string, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	at, err := f.find(path, keepLink)
	if err != nil {
		return "", err
	}
	if at.info.Type != loop.SymbolicLink {
		return "", loop.EINVAL
	}
	return at.store.Readlink(at.name)
}

// Mkdir makes one folder.
func (f *Files) Mkdir(path string) error {
	return f.create(path, func(at place) error { return at.store.Mkdir(at.name) })
}

// Symlink makes a link. Its target is checked only when it is followed.
func (f *Files) Symlink(target, path string) error {
	if target == "" {
		return loop.ENOENT
	}
	if len(target) > maxPath {
		return loop.ENAMETOOLONG
	}
	return f.create(path, func(at place) error { return at.store.Symlink(target, at.name) })
}

func (f *Files) create(path string, add func(place) error) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	at, err := f.resolve(path, keepLink)
	if err != nil {
		return err
	}
	if at.exists {
		return loop.EEXIST
	}
	return f.spend(entryBytes, func() error { return add(at) })
}

// spend runs a change that takes room, if there is room.
func (f *Files) spend(bytes int64, change func() error) error {
	if bytes > MaxBytes-f.used {
		return loop.ENOSPC
	}
	if err := change(); err != nil {
		return err
	}
	f.used += bytes
	return nil
}
