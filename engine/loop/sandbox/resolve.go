package sandbox

import (
	"errors"
	"path"
	"strings"

	"loopscope/engine/loop"
)

// Linux's limits.
const (
	maxName  = 255
	maxPath  = 4095
	maxLinks = 40
)

// linkRule says what to do when a path's last part is a symbolic link.
type linkRule bool

const (
	followLink linkRule = true
	keepLink   linkRule = false
)

// place is where a path leads. Its folder exists; the entry itself may not.
type place struct {
	path   string
	store  Store
	name   string
	exists bool
	info   loop.FileInfo
}

func (p place) isDir() bool  { return p.exists && p.info.Type == loop.Directory }
func (p place) isRoot() bool { return p.name == "." }

// find resolves a path that must exist.
func (f *Files) find(name string, final linkRule) (place, error) {
	at, err := f.resolve(name, final)
	if err == nil && !at.exists {
		err = loop.ENOENT
	}
	return at, err
}

// resolve walks a path one part at a time, as the kernel does.
func (f *Files) resolve(name string, final linkRule) (place, error) {
	switch {
	case f.closed:
		return place{}, loop.EBADF
	case len(name) > maxPath:
		return place{}, loop.ENAMETOOLONG
	}
	var at place
	folder, parts, links := "/", strings.Split(name, "/"), 0
	for len(parts) > 0 {
		part := parts[0]
		parts = parts[1:]
		next := path.Join(folder, part)
		if next == "/" {
			// A link may pass through the root on its way from one store to the other.
			at, folder = place{}, next
			continue
		}
		var err error
		if at, err = f.look(next); err != nil {
			return place{}, err
		}
		last := len(parts) == 0
		switch {
		case at.info.Type == loop.SymbolicLink && (!last || final == followLink):
			if links++; links > maxLinks {
				return place{}, loop.ELOOP
			}
			target, err := at.store.Readlink(at.name)
			if err != nil {
				return place{}, err
			}
			if path.IsAbs(target) {
				folder = "/"
			}
			parts = append(strings.Split(target, "/"), parts...)
		case last || at.isDir():
			folder = next
		case at.exists:
			return place{}, loop.ENOTDIR
		default:
			return place{}, loop.ENOENT
		}
	}
	if at.store == nil {
		return place{}, loop.EACCES
	}
	return at, nil
}

// look examines a clean path whose folder is known to be a real one.
func (f *Files) look(name string) (place, error) {
	top, rest, _ := strings.Cut(name[1:], "/")
	at := place{path: name, name: rest}
	switch "/" + top {
	case loop.AppDir:
		at.store = f.app
	case loop.ScratchDir:
		at.store = f.scratch
	default:
		return place{}, loop.EACCES
	}
	if rest == "" {
		at.name, at.exists, at.info.Type = ".", true, loop.Directory
		return at, nil
	}
	if len(path.Base(rest)) > maxName {
		return place{}, loop.ENAMETOOLONG
	}
	info, err := at.store.Lstat(rest)
	if errors.Is(err, loop.ENOENT) {
		return at, nil
	}
	at.exists, at.info = true, info
	return at, err
}
