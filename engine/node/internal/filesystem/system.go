// Package filesystem is the kernel as Node's fs module sees it: descriptors with
// positions, and the times, modes and inode numbers that back ends do not keep.
//
// Everything comes from the model, so results are the same on every back end.
package filesystem

import (
	"errors"
	"path"
	"strings"
	"time"

	"loopscope/engine/loop"
	"loopscope/engine/model"
)

// Request is one operation, under libuv's name for it. Which fields count depends on Op.
type Request struct {
	Op         string
	Path, Dest string
	FD         int
	Flags      int
	Mode       int
	Length     int64
	// Position is -1 for the descriptor's own.
	Position int64
	Data     []byte
	// Times are the access and modification times to set, in milliseconds.
	Times [2]float64
	// Folder is where relative paths start, and Now is when the operation takes effect.
	Folder string
	Now    time.Time
}

// Failure is a failed operation. A compound one names the system call within it that failed.
type Failure struct {
	Code    loop.Errno
	Syscall string
}

func (f *Failure) Error() string { return f.Syscall + ": " + string(f.Code) }

// failed attributes an error to a system call, unless it already is.
func failed(syscall string, err error) error {
	if code, ok := errors.AsType[loop.Errno](err); ok {
		return &Failure{code, syscall}
	}
	return err
}

// System is the file state of one run. Its methods must be called one at a time.
type System struct {
	files       loop.Files
	descriptors map[int]*descriptor
	// takenBelow is where the search for a free descriptor starts.
	takenBelow int
	// inodes is keyed by real path, and filled as files are first seen.
	inodes    map[string]*inode
	lastInode int
	tempNames int
}

// New returns a system in which only the standard streams are open.
func New(files loop.Files) *System {
	s := &System{files: files, descriptors: map[int]*descriptor{}, inodes: map[string]*inode{}}
	for fd := range 3 {
		s.descriptors[fd] = &descriptor{file: standardStream{}, inode: &inode{mode: 0o600}}
	}
	return s
}

var operations = map[string]func(*System, *Request) (any, error){
	"open": (*System).open, "close": onDescriptor((*System).close),
	"read": onDescriptor((*System).read), "write": onDescriptor((*System).write),
	"fstat": onDescriptor((*System).fstat), "ftruncate": onDescriptor((*System).ftruncate),
	"fsync": onDescriptor((*System).fsync), "fdatasync": onDescriptor((*System).fsync),
	"fchmod": onDescriptor((*System).fchmod), "futime": onDescriptor((*System).futime),
	"readFile": (*System).readFile, "writeFile": (*System).writeFile, "copyfile": (*System).copyFile,
	"stat": onPath(stat), "lstat": onPath(stat), "access": onPath(access),
	"chmod": onPath(chmod), "utime": onPath(utime),
	"mkdir": (*System).mkdir, "mkdtemp": (*System).mkdtemp,
	"scandir": (*System).scandir, "rmdir": (*System).remove, "unlink": (*System).remove,
	"rename": (*System).rename, "symlink": (*System).symlink,
	"readlink": (*System).readlink, "realpath": onPath(realpath),
}

// Do performs a request. Its result is nil, a number, a string, bytes, or a map of those
// and of lists. Its error is a [*Failure].
func (s *System) Do(request *Request) (any, error) {
	result, err := operations[request.Op](s, request)
	if err != nil {
		return nil, failed(request.Op, err)
	}
	return result, nil
}

// Subject is the absolute path that a request is about, or "".
func (s *System) Subject(request *Request) string {
	switch open := s.descriptors[request.FD]; {
	case path.IsAbs(request.Path):
		return path.Clean(request.Path)
	case request.Path != "":
		return path.Join(request.Folder, request.Path)
	case open != nil:
		return open.path
	}
	return ""
}

const maxLinks = 40

// resolve gives the path with no link, "." or ".." that a name stands for. Its last part need not exist.
func (s *System) resolve(request *Request, name string, followLast bool) (string, error) {
	if name == "" {
		return "", loop.ENOENT
	}
	if !path.IsAbs(name) {
		name = request.Folder + "/" + name
	}
	resolved, links := "/", 0
	for rest, more := name, true; more; {
		var part string
		part, rest, more = strings.Cut(rest, "/")
		next := path.Join(resolved, part)
		if part == "" || part == "." || part == ".." {
			resolved = next
			continue
		}
		info, err := s.files.Lstat(next)
		switch {
		case errors.Is(err, loop.ENOENT) && strings.Trim(rest, "/") == "":
			return next, nil
		case err != nil:
			return "", err
		case info.Type == loop.SymbolicLink && (more || followLast):
			target, err := s.files.Readlink(next)
			if links++; err != nil || links > maxLinks {
				return "", loop.ELOOP
			}
			if path.IsAbs(target) {
				resolved = "/"
			}
			if more {
				target += "/" + rest
			}
			rest, more = target, true
		case more && info.Type != loop.Directory:
			return "", loop.ENOTDIR
		default:
			resolved = next
		}
	}
	return resolved, nil
}

// Mode bits, as on Linux.
const (
	umask       = 0o022
	permissions = 0o7777
	mayRead     = 4
	mayWrite    = 2
)

var (
	typeBits     = map[loop.FileType]int{loop.RegularFile: 0o100000, loop.Directory: 0o040000, loop.SymbolicLink: 0o120000}
	defaultModes = map[loop.FileType]int{loop.RegularFile: 0o644, loop.Directory: 0o755, loop.SymbolicLink: 0o777}
	// beforeTheRun is the time of every file that the program did not make.
	beforeTheRun = milliseconds(model.Epoch.Add(-time.Hour))
)

type inode struct {
	number, mode                      int
	accessed, modified, changed, born float64
}

func milliseconds(t time.Time) float64 { return float64(t.UnixMicro()) / 1000 }

func (s *System) addInode(resolved string, mode int, at float64) *inode {
	s.lastInode++
	node := &inode{1000 + s.lastInode, mode, at, at, at, at}
	s.inodes[resolved] = node
	return node
}

func (s *System) inodeOf(resolved string, kind loop.FileType) *inode {
	if node := s.inodes[resolved]; node != nil {
		return node
	}
	return s.addInode(resolved, defaultModes[kind], beforeTheRun)
}

// created notes a new entry.
func (s *System) created(request *Request, resolved string, mode int) *inode {
	s.touchFolderOf(request, resolved)
	return s.addInode(resolved, mode&permissions, milliseconds(request.Now))
}

func (s *System) touchFolderOf(request *Request, resolved string) {
	s.inodeOf(path.Dir(resolved), loop.Directory).touch(request)
}

func (n *inode) touch(request *Request) {
	n.modified = milliseconds(request.Now)
	n.changed = n.modified
}

// permits checks the owner's bits: the program owns every file, and is not root.
func (n *inode) permits(access int) error {
	if n.mode>>6&access != access {
		return loop.EACCES
	}
	return nil
}

func (n *inode) setMode(request *Request) {
	n.mode, n.changed = request.Mode&permissions, milliseconds(request.Now)
}

func (n *inode) setTimes(request *Request) {
	n.accessed, n.modified, n.changed = request.Times[0], request.Times[1], milliseconds(request.Now)
}

func (n *inode) describe(info loop.FileInfo) map[string]any {
	if info.Type == loop.Directory {
		info.Size = 4096
	}
	return map[string]any{
		"mode": typeBits[info.Type] | n.mode, "ino": n.number, "size": info.Size,
		"times": []any{n.accessed, n.modified, n.changed, n.born},
	}
}
