package sandbox

import "loopscope/engine/loop"

// inode is what every open handle of one file shares.
type inode struct {
	// path is empty once the file is removed.
	path    string
	handles int
}

type file struct {
	files *Files
	inode *inode
	// stored is nil for a folder.
	stored             loop.File
	readable, writable bool
}

// Open opens a file, or a folder for reading.
func (f *Files) Open(path string, flags loop.OpenFlags) (loop.File, error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if len(f.open) >= MaxOpenFiles {
		return nil, loop.EMFILE
	}
	mustBeNew := flags.Create && flags.Exclusive
	at, err := f.resolve(path, linkRule(!mustBeNew))
	if err != nil {
		return nil, err
	}
	opened := &file{files: f, readable: flags.Read || !flags.Write, writable: flags.Write}
	openStored := func() (err error) {
		opened.stored, err = at.store.Open(at.name,
			loop.OpenFlags{Read: opened.readable, Write: flags.Write || flags.Truncate, Create: !at.exists})
		return err
	}
	switch {
	case at.exists && mustBeNew:
		err = loop.EEXIST
	case at.isDir():
		if flags.Write || flags.Create || flags.Truncate {
			err = loop.EISDIR
		}
	case at.exists:
		err = openStored()
	case flags.Create:
		err = f.spend(entryBytes, openStored)
	default:
		err = loop.ENOENT
	}
	if err != nil {
		return nil, err
	}
	if opened.inode = f.inodes[at.path]; opened.inode == nil {
		opened.inode = &inode{path: at.path}
		f.inodes[at.path] = opened.inode
	}
	opened.inode.handles++
	f.open[opened] = struct{}{}
	if flags.Truncate {
		if err := opened.resize(0); err != nil {
			_ = opened.release() // The first failure is the one to report.
			return nil, err
		}
	}
	return opened, nil
}

func (f *file) isOpen() bool {
	_, open := f.files.open[f]
	return open
}

func (f *file) ReadAt(into []byte, offset int64) (int, error) {
	f.files.mutex.Lock()
	defer f.files.mutex.Unlock()
	switch {
	case !f.isOpen() || !f.readable:
		return 0, loop.EBADF
	case f.stored == nil:
		return 0, loop.EISDIR
	case offset < 0:
		return 0, loop.EINVAL
	}
	return f.stored.ReadAt(into, offset)
}

func (f *file) WriteAt(data []byte, offset int64) (written int, err error) {
	f.files.mutex.Lock()
	defer f.files.mutex.Unlock()
	switch {
	case !f.isOpen() || !f.writable:
		return 0, loop.EBADF
	case offset < 0:
		return 0, loop.EINVAL
	case len(data) == 0:
		return 0, nil
	}
	info, err := f.stored.Stat()
	if err != nil {
		return 0, err
	}
	// The gap is capped first, so that the sum cannot overflow.
	growth := max(0, min(offset-info.Size, 1<<62)+int64(len(data)))
	err = f.files.spend(growth, func() (err error) {
		written, err = f.stored.WriteAt(data, offset)
		return err
	})
	return written, err
}

func (f *file) Truncate(size int64) error {
	f.files.mutex.Lock()
	defer f.files.mutex.Unlock()
	switch {
	case !f.isOpen():
		return loop.EBADF
	case !f.writable || size < 0:
		return loop.EINVAL
	}
	return f.resize(size)
}

func (f *file) resize(size int64) error {
	info, err := f.stored.Stat()
	if err != nil {
		return err
	}
	return f.files.spend(size-info.Size, func() error { return f.stored.Truncate(size) })
}

func (f *file) Stat() (loop.FileInfo, error) {
	f.files.mutex.Lock()
	defer f.files.mutex.Unlock()
	switch {
	case !f.isOpen():
		return loop.FileInfo{}, loop.EBADF
	case f.stored == nil:
		return loop.FileInfo{Type: loop.Directory}, nil
	}
	return f.stored.Stat()
}

func (f *file) Close() error {
	f.files.mutex.Lock()
	defer f.files.mutex.Unlock()
	if !f.isOpen() {
		return loop.EBADF
	}
	return f.release()
}

func (f *file) release() error {
	delete(f.files.open, f)
	if f.inode.handles--; f.inode.handles == 0 {
		delete(f.files.inodes, f.inode.path)
	}
	if f.stored == nil {
		return nil
	}
	if f.inode.handles == 0 && f.inode.path == "" {
		if info, err := f.stored.Stat(); err == nil {
			f.files.used -= info.Size
		}
	}
	return f.stored.Close()
}
