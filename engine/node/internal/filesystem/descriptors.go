package filesystem

import (
	"cmp"
	"errors"
	"math"
	"strings"

	"loopscope/engine/loop"
)

// Linux's flags for open.
const (
	accessMode    = 0o3
	writeOnly     = 0o1
	flagCreate    = 0o100
	flagExclusive = 0o200
	flagTruncate  = 0o1000
	flagAppend    = 0o2000
	flagDirectory = 0o200000
	flagNoFollow  = 0o400000
)

// firstDescriptor leaves room for those that Node itself holds.
const firstDescriptor = 17

type descriptor struct {
	file     loop.File
	path     string
	inode    *inode
	position int64
	appends  bool
}

func onDescriptor(operation func(*System, *Request, *descriptor) (any, error)) func(*System, *Request) (any, error) {
	return func(s *System, request *Request) (any, error) {
		open := s.descriptors[request.FD]
		if open == nil {
			return nil, loop.EBADF
		}
		return operation(s, request, open)
	}
}

func (s *System) open(request *Request) (any, error) {
	open, err := s.openFile(request, request.Path, request.Flags, request.Mode)
	if err != nil {
		return nil, err
	}
	return s.number(open), nil
}

// number gives an open file the lowest free descriptor.
func (s *System) number(open *descriptor) int {
	fd := max(firstDescriptor, s.takenBelow)
	for s.descriptors[fd] != nil {
		fd++
	}
	s.descriptors[fd], s.takenBelow = open, fd+1
	return fd
}

func (s *System) openFile(request *Request, name string, bits, mode int) (*descriptor, error) {
	flags := loop.OpenFlags{
		Read: bits&accessMode != writeOnly, Write: bits&accessMode != 0,
		Create: bits&flagCreate != 0, Exclusive: bits&flagExclusive != 0, Truncate: bits&flagTruncate != 0,
	}
	resolved, err := s.resolve(request, name, bits&flagNoFollow == 0 && !flags.Exclusive)
	if err != nil {
		return nil, err
	}
	open := &descriptor{path: resolved, appends: bits&flagAppend != 0}
	info, err := s.files.Lstat(resolved)
	switch exists := err == nil; {
	case flags.Create && strings.HasSuffix(name, "/"):
		return nil, loop.EISDIR
	case exists && flags.Create && flags.Exclusive:
		return nil, loop.EEXIST
	case exists && info.Type == loop.SymbolicLink:
		return nil, loop.ELOOP
	case exists && info.Type != loop.Directory && bits&flagDirectory != 0:
		return nil, loop.ENOTDIR
	case exists:
		open.inode = s.inodeOf(resolved, info.Type)
		if err := open.inode.permits([...]int{mayRead, mayWrite, mayRead | mayWrite, mayRead | mayWrite}[bits&accessMode]); err != nil {
			return nil, err
		}
	}
	if open.file, err = s.files.Open(resolved, flags); err != nil {
		return nil, err
	}
	if open.inode == nil {
		open.inode = s.created(request, resolved, mode&^umask)
	} else if flags.Truncate {
		open.inode.touch(request)
	}
	return open, nil
}

func (s *System) close(request *Request, open *descriptor) (any, error) {
	delete(s.descriptors, request.FD)
	s.takenBelow = min(s.takenBelow, request.FD)
	return nil, open.file.Close()
}

func (*System) read(request *Request, open *descriptor) (any, error) {
	return open.read(request.Length, request.Position)
}

func (d *descriptor) read(length, position int64) ([]byte, error) {
	info, err := d.file.Stat()
	if err != nil {
		return nil, err
	}
	offset := position
	if position < 0 {
		offset = d.position
	}
	data := make([]byte, max(0, min(length, info.Size-offset)))
	count, err := d.file.ReadAt(data, offset)
	if position < 0 {
		d.position += int64(count)
	}
	return data[:count], err
}

func (*System) write(request *Request, open *descriptor) (any, error) {
	return nil, open.write(request, request.Data, request.Position)
}

func (d *descriptor) write(request *Request, data []byte, position int64) error {
	offset := position
	if d.appends {
		info, err := d.file.Stat()
		if err != nil {
			return err
		}
		offset = info.Size
	} else if position < 0 {
		offset = d.position
	}
	count, err := d.file.WriteAt(data, offset)
	if count > 0 {
		d.inode.touch(request)
		if position < 0 {
			d.position = offset + int64(count)
		}
	}
	return err
}

func (*System) fstat(_ *Request, open *descriptor) (any, error) {
	info, err := open.file.Stat()
	return open.inode.describe(info), err
}

func (*System) ftruncate(request *Request, open *descriptor) (any, error) {
	err := open.file.Truncate(request.Length)
	if err == nil {
		open.inode.touch(request)
	}
	return nil, err
}

// fsync has nothing to wait for: the model's disk does not lose power.
func (*System) fsync(*Request, *descriptor) (any, error) { return nil, nil }

func (*System) fchmod(request *Request, open *descriptor) (any, error) {
	open.inode.setMode(request)
	return nil, nil
}

func (*System) futime(request *Request, open *descriptor) (any, error) {
	open.inode.setTimes(request)
	return nil, nil
}

// readFile gives the data of a file of up to Length bytes. It leaves a longer one open, and gives its descriptor and size.
func (s *System) readFile(request *Request) (any, error) {
	open, err := s.openFile(request, request.Path, request.Flags, request.Mode)
	if err != nil {
		return nil, failed("open", err)
	}
	if info, err := open.file.Stat(); err == nil && info.Size > request.Length {
		return map[string]any{"fd": s.number(open), "size": info.Size}, nil
	}
	data, err := open.read(request.Length, 0)
	return map[string]any{"data": data}, failed("read", cmp.Or(err, open.file.Close()))
}

func (s *System) writeFile(request *Request) (any, error) {
	open, err := s.openFile(request, request.Path, request.Flags, request.Mode)
	if err != nil {
		return nil, failed("open", err)
	}
	return nil, failed("write", cmp.Or(open.write(request, request.Data, -1), open.file.Close()))
}

// copyFile takes COPYFILE_EXCL in Flags.
func (s *System) copyFile(request *Request) (any, error) {
	source, err := s.openFile(request, request.Path, 0, 0)
	if err != nil {
		return nil, err
	}
	data, err := source.read(math.MaxInt64, 0)
	if err := errors.Join(err, source.file.Close()); err != nil {
		return nil, err
	}
	flags := writeOnly | flagCreate | flagTruncate | request.Flags&1*flagExclusive
	target, err := s.openFile(request, request.Dest, flags, source.inode.mode)
	if err != nil {
		return nil, err
	}
	target.inode.mode = source.inode.mode
	return nil, errors.Join(target.write(request, data, 0), target.file.Close())
}
