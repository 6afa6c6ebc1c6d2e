package emulated

import (
	"io/fs"
	"path"
	"strings"

	"loopscope/engine/loop"
	"loopscope/engine/loop/sandbox"
)

// store is a folder tree in memory. It implements [sandbox.Store].
type store struct{ root *entry }

// entry is a file, folder or link. An open file is its entry, so it outlives its name.
type entry struct {
	kind loop.FileType
	// data is a file's content or a link's target.
	data     []byte
	children map[string]*entry

	// While seed is set, the content is still to be read from there.
	seed     fs.FS
	seedName string
}

func newStore(seed fs.FS) *store {
	root := newFolder()
	root.seed, root.seedName = seed, "."
	return &store{root}
}

func newFolder() *entry { return &entry{kind: loop.Directory, children: map[string]*entry{}} }

// load copies an entry's content from the seed.
func (e *entry) load() (err error) {
	if e.seed == nil {
		return nil
	}
	switch e.kind {
	case loop.Directory:
		err = e.loadChildren()
	case loop.SymbolicLink:
		var target string
		target, err = fs.ReadLink(e.seed, e.seedName)
		e.data = []byte(target)
	case loop.RegularFile:
		// Reading a named pipe or a device could block for ever.
		if info, err := fs.Lstat(e.seed, e.seedName); err != nil || !info.Mode().IsRegular() {
			return loop.EACCES
		}
		e.data, err = fs.ReadFile(e.seed, e.seedName)
	}
	if err != nil {
		return loop.EACCES
	}
	e.seed = nil
	return nil
}

func (e *entry) loadChildren() error {
	listed, err := fs.ReadDir(e.seed, e.seedName)
	for _, item := range listed {
		child := &entry{kind: sandbox.TypeOf(item.Type())}
		if child.kind == loop.Directory {
			child = newFolder()
		}
		child.seed, child.seedName = e.seed, path.Join(e.seedName, item.Name())
		e.children[item.Name()] = child
	}
	return err
}

// find returns the entry with a name, its content not yet loaded.
func (s *store) find(name string) (*entry, error) {
	at := s.root
	if name == "." {
		return at, nil
	}
	for part := range strings.SplitSeq(name, "/") {
		if err := at.load(); err != nil {
			return nil, err
		}
		if at = at.children[part]; at == nil {
			return nil, loop.ENOENT
		}
	}
	return at, nil
}

func (s *store) loaded(name string) (*entry, error) {
	found, err := s.find(name)
	if err != nil {
		return nil, err
	}
	return found, found.load()
}

// put gives an entry a name. A nil entry removes the name.
func (s *store) put(name string, e *entry) error {
	folder, err := s.loaded(path.Dir(name))
	if err != nil {
		return err
	}
	if e == nil {
		delete(folder.children, path.Base(name))
	} else {
		folder.children[path.Base(name)] = e
	}
	return nil
}

func (s *store) Lstat(name string) (loop.FileInfo, error) {
	found, err := s.find(name)
	if err != nil {
		return loop.FileInfo{}, err
	}
	return found.Stat()
}

func (s *store) Readlink(name string) (string, error) {
	link, err := s.loaded(name)
	if err != nil {
		return "", err
	}
	return string(link.data), nil
}

func (s *store) ReadDir(name string) ([]loop.FileInfo, error) {
	folder, err := s.loaded(name)
	if err != nil {
		return nil, err
	}
	infos := make([]loop.FileInfo, 0, len(folder.children))
	for childName, child := range folder.children {
		// A seed's entry may have been removed since it was listed.
		if info, err := child.Stat(); err == nil {
			info.Name = childName
			infos = append(infos, info)
		}
	}
	return infos, nil
}

func (s *store) Open(name string, flags loop.OpenFlags) (loop.File, error) {
	if flags.Create {
		created := &entry{}
		return created, s.put(name, created)
	}
	return s.loaded(name)
}

func (s *store) Mkdir(name string) error  { return s.put(name, newFolder()) }
func (s *store) Remove(name string) error { return s.put(name, nil) }

func (s *store) Symlink(target, name string) error {
	return s.put(name, &entry{kind: loop.SymbolicLink, data: []byte(target)})
}

func (s *store) Rename(from, to string) error {
	moved, err := s.find(from)
	if err != nil {
		return err
	}
	if err := s.put(to, moved); err != nil {
		return err
	}
	return s.put(from, nil)
}

func (e *entry) Stat() (loop.FileInfo, error) {
	if e.seed == nil || e.kind == loop.Directory {
		return loop.FileInfo{Type: e.kind, Size: int64(len(e.data))}, nil
	}
	info, err := fs.Lstat(e.seed, e.seedName)
	if err != nil {
		return loop.FileInfo{}, loop.ENOENT
	}
	return sandbox.InfoOf(info), nil
}

func (e *entry) ReadAt(into []byte, offset int64) (int, error) {
	return copy(into, e.data[min(offset, int64(len(e.data))):]), nil
}

func (e *entry) WriteAt(data []byte, offset int64) (int, error) {
	e.extend(int(offset) + len(data))
	return copy(e.data[offset:], data), nil
}

func (e *entry) Truncate(size int64) error {
	if int(size) < len(e.data) {
		// A copy, so that the memory is given back along with the quota.
		e.data = append([]byte(nil), e.data[:size]...)
	}
	e.extend(int(size))
	return nil
}

func (e *entry) extend(size int) {
	e.data = append(e.data, make([]byte, max(0, size-len(e.data)))...)
}

func (e *entry) Close() error { return nil }
