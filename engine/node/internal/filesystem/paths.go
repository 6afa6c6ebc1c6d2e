package filesystem

import (
	"errors"
	"maps"
	"math/rand/v2"
	"strings"

	"loopscope/engine/loop"
)

// entry is something that exists.
type entry struct {
	*inode
	path string
	info loop.FileInfo
}

func (s *System) find(request *Request, followLast bool) (entry, error) {
	resolved, err := s.resolve(request, request.Path, followLast)
	if err != nil {
		return entry{}, err
	}
	info, err := s.files.Lstat(resolved)
	if err != nil {
		return entry{}, err
	}
	return entry{s.inodeOf(resolved, info.Type), resolved, info}, nil
}

// onPath makes an operation on what a path leads to.
func onPath(operation func(*Request, entry) (any, error)) func(*System, *Request) (any, error) {
	return func(s *System, request *Request) (any, error) {
		found, err := s.find(request, request.Op != "lstat")
		if err != nil {
			return nil, err
		}
		return operation(request, found)
	}
}

func stat(_ *Request, found entry) (any, error)         { return found.describe(found.info), nil }
func access(request *Request, found entry) (any, error) { return nil, found.permits(request.Mode) }
func realpath(_ *Request, found entry) (any, error)     { return found.path, nil }

func chmod(request *Request, found entry) (any, error) {
	found.setMode(request)
	return nil, nil
}

func utime(request *Request, found entry) (any, error) {
	found.setTimes(request)
	return nil, nil
}

// direntTypes holds libuv's numbers.
var direntTypes = map[loop.FileType]int{loop.RegularFile: 1, loop.Directory: 2, loop.SymbolicLink: 3}

func (s *System) scandir(request *Request) (any, error) {
	resolved, err := s.resolve(request, request.Path, true)
	if err != nil {
		return nil, err
	}
	entries, err := s.files.ReadDir(resolved)
	names, types := make([]any, len(entries)), make([]any, len(entries))
	for i, each := range entries {
		names[i], types[i] = each.Name, direntTypes[each.Type]
	}
	return map[string]any{"names": names, "types": types}, err
}

func (s *System) readlink(request *Request) (any, error) {
	found, err := s.find(request, false)
	if err != nil {
		return nil, err
	}
	return s.files.Readlink(found.path)
}

// create makes a folder or a link.
func (s *System) create(request *Request, name string, mode int, add func(resolved string) error) error {
	resolved, err := s.resolve(request, name, false)
	if err != nil {
		return err
	}
	if err := add(resolved); err != nil {
		return err
	}
	s.created(request, resolved, mode)
	return nil
}

func (s *System) symlink(request *Request) (any, error) {
	return nil, s.create(request, request.Dest, 0o777, func(resolved string) error { return s.files.Symlink(request.Path, resolved) })
}

func (s *System) mkdir(request *Request) (any, error) {
	return nil, s.create(request, request.Path, request.Mode&^umask, s.files.Mkdir)
}

func (s *System) mkdtemp(request *Request) (any, error) {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	for {
		s.tempNames++
		random, name := rand.NewPCG(uint64(s.tempNames), 1), request.Path
		for range 6 {
			name += string(letters[random.Uint64()%uint64(len(letters))])
		}
		if err := s.create(request, name, 0o700, s.files.Mkdir); !errors.Is(err, loop.EEXIST) {
			return name, err
		}
	}
}

func (s *System) remove(request *Request) (any, error) {
	found, err := s.find(request, false)
	if err != nil {
		return nil, err
	}
	remove := s.files.Unlink
	if request.Op == "rmdir" {
		remove = s.files.Rmdir
	}
	if err := remove(found.path); err != nil {
		return nil, err
	}
	delete(s.inodes, found.path)
	s.touchFolderOf(request, found.path)
	return nil, nil
}

func (s *System) rename(request *Request) (any, error) {
	source, err := s.find(request, false)
	if err != nil {
		return nil, err
	}
	target, err := s.resolve(request, request.Dest, false)
	if err != nil {
		return nil, err
	}
	if err := s.files.Rename(source.path, target); err != nil {
		return nil, err
	}
	moved := map[string]*inode{target: source.inode}
	delete(s.inodes, source.path)
	if source.info.Type == loop.Directory {
		for name, node := range s.inodes {
			if below, inside := strings.CutPrefix(name, source.path+"/"); inside {
				moved[target+"/"+below] = node
				delete(s.inodes, name)
			}
		}
	}
	maps.Copy(s.inodes, moved)
	s.touchFolderOf(request, source.path)
	s.touchFolderOf(request, target)
	return nil, nil
}
