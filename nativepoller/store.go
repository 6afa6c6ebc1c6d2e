//go:build linux || darwin || freebsd

package nativepoller

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"

	"loopscope/engine/loop"
	"loopscope/engine/loop/sandbox"
)

// tempFolder is a private folder that exists only once it is asked for.
type tempFolder struct{ made string }

func (t *tempFolder) path() (_ string, err error) {
	if t.made == "" {
		t.made, err = os.MkdirTemp("", "loopscope-")
	}
	return t.made, err
}

func (t *tempFolder) remove() error { return os.RemoveAll(t.made) }

// store is a host's folder as a [sandbox.Store]. Without a root it makes a temporary one.
type store struct {
	root *os.Root
	temp tempFolder
}

// with runs an operation on the root. The root confines it even if another process
// swaps a folder for a link after the sandbox has looked.
func (s *store) with(operation func(*os.Root) error) error {
	if s.root == nil {
		path, err := s.temp.path()
		if err != nil {
			return errnoOf(err)
		}
		if s.root, err = os.OpenRoot(path); err != nil {
			return errnoOf(err)
		}
	}
	return errnoOf(operation(s.root))
}

func (s *store) close() (err error) {
	if s.root != nil {
		err = s.root.Close()
	}
	return errors.Join(err, s.temp.remove())
}

func (s *store) Lstat(name string) (loop.FileInfo, error) {
	if s.root == nil {
		return loop.FileInfo{}, loop.ENOENT
	}
	return describe(s.root.Lstat(name))
}

func describe(info fs.FileInfo, err error) (loop.FileInfo, error) {
	if err != nil {
		return loop.FileInfo{}, errnoOf(err)
	}
	return sandbox.InfoOf(info), nil
}

func (s *store) Readlink(name string) (target string, err error) {
	err = s.with(func(root *os.Root) (err error) {
		target, err = root.Readlink(name)
		return err
	})
	return target, err
}

func (s *store) ReadDir(name string) (infos []loop.FileInfo, err error) {
	err = s.with(func(root *os.Root) error {
		folder, err := root.Open(name)
		if err != nil {
			return err
		}
		entries, err := folder.ReadDir(-1)
		for _, entry := range entries {
			// An entry may have been removed since it was listed.
			if info, err := describe(entry.Info()); err == nil {
				info.Name = entry.Name()
				infos = append(infos, info)
			}
		}
		return errors.Join(err, folder.Close())
	})
	return infos, err
}

func (s *store) Open(name string, flags loop.OpenFlags) (opened loop.File, err error) {
	mode := os.O_RDONLY
	if flags.Write && flags.Read {
		mode = os.O_RDWR
	} else if flags.Write {
		mode = os.O_WRONLY
	}
	if flags.Create {
		mode |= os.O_CREATE
	}
	err = s.with(func(root *os.Root) error {
		// Opening a named pipe or a device could block, or have effects of its own.
		if info, err := root.Lstat(name); err == nil && !info.Mode().IsRegular() {
			return unix.EACCES
		}
		host, err := root.OpenFile(name, mode, 0o666)
		if err == nil {
			opened = file{host}
		}
		return err
	})
	return opened, err
}

func (s *store) Mkdir(name string) error {
	return s.with(func(root *os.Root) error { return root.Mkdir(name, 0o777) })
}

func (s *store) Symlink(target, name string) error {
	return s.with(func(root *os.Root) error { return root.Symlink(target, name) })
}

func (s *store) Remove(name string) error {
	return s.with(func(root *os.Root) error { return root.Remove(name) })
}

func (s *store) Rename(from, to string) error {
	return s.with(func(root *os.Root) error {
		// Unlike the system call, Go's rename never replaces a folder.
		if info, err := root.Lstat(to); err == nil && info.IsDir() {
			if err := root.Remove(to); err != nil {
				return err
			}
		}
		return root.Rename(from, to)
	})
}

type file struct{ host *os.File }

func (f file) ReadAt(into []byte, offset int64) (int, error) {
	count, err := f.host.ReadAt(into, offset)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return count, errnoOf(err)
}

func (f file) WriteAt(data []byte, offset int64) (int, error) {
	count, err := f.host.WriteAt(data, offset)
	return count, errnoOf(err)
}

func (f file) Truncate(size int64) error    { return errnoOf(f.host.Truncate(size)) }
func (f file) Stat() (loop.FileInfo, error) { return describe(f.host.Stat()) }
func (f file) Close() error                 { return errnoOf(f.host.Close()) }
