package sandbox

import (
	"strings"

	"loopscope/engine/loop"
)

// Unlink removes a file or a link.
func (f *Files) Unlink(path string) error { return f.remove(path, false) }

// Rmdir removes an empty folder.
func (f *Files) Rmdir(path string) error { return f.remove(path, true) }

func (f *Files) remove(path string, asDir bool) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	at, err := f.find(path, keepLink)
	if err != nil {
		return err
	}
	if err := checkRemovable(at, asDir); err != nil {
		return err
	}
	if err := at.store.Remove(at.name); err != nil {
		return err
	}
	f.refund(at)
	return nil
}

func checkRemovable(at place, asDir bool) error {
	switch {
	case at.isDir() && !asDir:
		return loop.EISDIR
	case !at.isDir() && asDir:
		return loop.ENOTDIR
	case at.isRoot():
		return loop.EBUSY
	case !asDir:
		return nil
	}
	entries, err := at.store.ReadDir(at.name)
	if len(entries) > 0 {
		return loop.ENOTEMPTY
	}
	return err
}

// refund gives back a removed entry's room. An open file keeps its bytes until it is closed.
func (f *Files) refund(at place) {
	f.used -= entryBytes
	if shared := f.inodes[at.path]; shared != nil {
		shared.path = ""
		delete(f.inodes, at.path)
	} else if at.info.Type == loop.RegularFile {
		f.used -= at.info.Size
	}
}

// Rename moves an entry within its store. The two stores are different devices.
func (f *Files) Rename(from, to string) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	source, err := f.resolve(from, keepLink)
	if err != nil {
		return err
	}
	target, err := f.resolve(to, keepLink)
	if err != nil {
		return err
	}
	if err := checkMovable(source, target); err != nil || source.path == target.path {
		return err
	}
	if err := source.store.Rename(source.name, target.name); err != nil {
		return err
	}
	if target.exists {
		f.refund(target)
	}
	// A renamed entry may be visited again, but never matches twice: the target is not inside the source.
	for name, shared := range f.inodes {
		if name == source.path || isInside(name, source.path) {
			delete(f.inodes, name)
			shared.path = target.path + name[len(source.path):]
			f.inodes[shared.path] = shared
		}
	}
	return nil
}

func checkMovable(source, target place) error {
	switch {
	case !source.exists:
		return loop.ENOENT
	case source.isRoot() || target.isRoot():
		return loop.EBUSY
	case source.store != target.store:
		return loop.EXDEV
	case isInside(target.path, source.path):
		return loop.EINVAL
	case isInside(source.path, target.path):
		return loop.ENOTEMPTY
	case !target.exists || source.path == target.path:
		return nil
	}
	return checkRemovable(target, source.isDir())
}

func isInside(path, folder string) bool { return strings.HasPrefix(path, folder+"/") }
