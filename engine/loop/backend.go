package loop

import (
	"io"
	"time"
)

// Backend does a run's I/O. It never decides order: the loop does.
//
// A back end serves one run, and all its methods are called from one goroutine at a
// time. Only the work handed to [Pool.Run] may run elsewhere. Failures that a program
// can see are [Errno] values, the same on every back end.
type Backend interface {
	Poller
	Pool
	Sockets
	Files
	// Close releases every socket, file, thread and scratch folder. It does not wait for running jobs.
	Close() error
}

// Socket names an open socket. The value is the back end's own and never reaches a trace.
type Socket int

// Interest is a set of the things a socket can be ready for.
type Interest uint8

// A listener is readable while a connection waits. End of file and errors count as both.
const (
	Readable Interest = 1 << iota
	Writable
)

// Ready is one entry of a poller's answer: a socket, or the pool's wake-up.
type Ready struct {
	Socket Socket
	Events Interest
	// Wakeup marks the one entry that stands for every job finished since the last such entry.
	Wakeup bool
}

// Poller reports readiness, level-triggered.
type Poller interface {
	// Watch replaces what Wait reports for a socket. Zero stops watching it.
	Watch(socket Socket, interest Interest) error
	// Wait returns what is ready, blocking for at most timeout if nothing is. A negative
	// timeout has no bound. A back end in which nothing can become ready while it waits
	// returns at once. The slice is valid until the next call.
	Wait(timeout time.Duration) ([]Ready, error)
}

// Job names one piece of pool work.
type Job int

// Pool runs work away from the loop's thread. The loop owns the queue and picks the thread.
type Pool interface {
	// Run starts work on a thread (from 0), after whatever that thread was given before.
	// When work returns, the poller reports a wake-up.
	Run(thread int, job Job, work func())
	// Finished takes the jobs whose wake-up Wait has reported.
	Finished() []Job
}

// Network is a kind of socket.
type Network string

// The networks. TCP and UDP are on 127.0.0.1 only.
const (
	TCP Network = "tcp"
	// Unix is a stream socket with a path. The loop keeps the paths; to a back end such a
	// listener has a port number of its own, like any other.
	Unix Network = "unix"
	UDP  Network = "udp"
)

// MaxDatagram is the most that fits in a UDP packet. Sending more fails with [EMSGSIZE].
const MaxDatagram = 65507

// Sockets are non-blocking loopback sockets. A call that would block fails with [EAGAIN].
type Sockets interface {
	// Listen binds a stream listener or a UDP socket to a port, or to a free one if port
	// is 0, and returns the port it got.
	Listen(network Network, port int) (Socket, int, error)
	// Connect starts to connect. The socket turns writable when the outcome is known,
	// and ConnectError then gives it. The port returned is the socket's own, or 0 if it is
	// refused. Only the back end's own listeners can be reached. A backlog never fills.
	Connect(network Network, port int) (Socket, int, error)
	ConnectError(socket Socket) error
	// Accept takes the oldest waiting connection, and returns its peer's port.
	Accept(listener Socket) (Socket, int, error)
	// Read returns 0 and [io.EOF] once the peer has shut down and all its data is read.
	Read(socket Socket, into []byte) (int, error)
	// Write takes as much of data as fits. How much that is depends on the host: a kernel
	// may fill up after a few hundred small writes that nobody reads.
	Write(socket Socket, data []byte) (int, error)
	// SendTo sends one datagram. Nobody listening is no error. A kernel drops datagrams
	// once a few hundred, or about 200 kB, are unread.
	SendTo(socket Socket, data []byte, port int) error
	// ReceiveFrom takes one datagram, and returns its length and its sender's port.
	ReceiveFrom(socket Socket, into []byte) (int, int, error)
	// Shutdown ends the writing side.
	Shutdown(socket Socket) error
	// CloseSocket also stops watching it. If unread data is thrown away, the peer's
	// next read fails with [ECONNRESET].
	CloseSocket(socket Socket) error
}

// The two folders a program may use.
const (
	AppDir     = "/app"
	ScratchDir = "/tmp"
)

// Files is the program's file system: [AppDir] and [ScratchDir]. Paths are absolute, clean
// and slash-separated. A path or symbolic link that leads anywhere else fails with [EACCES].
// The methods may be called from pool work, one call at a time.
type Files interface {
	Open(path string, flags OpenFlags) (File, error)
	// Stat follows a final symbolic link, and Lstat does not.
	Stat(path string) (FileInfo, error)
	Lstat(path string) (FileInfo, error)
	// ReadDir lists a folder in byte order of the names.
	ReadDir(path string) ([]FileInfo, error)
	Mkdir(path string) error
	Rmdir(path string) error
	Unlink(path string) error
	Rename(from, to string) error
	// Symlink stores target as given; it is checked when followed.
	Symlink(target, path string) error
	Readlink(path string) (string, error)
}

// OpenFlags say how a file is opened. With neither Read nor Write, it is opened for reading.
type OpenFlags struct {
	Read, Write, Create, Exclusive, Truncate bool
}

// File is an open file or folder. It has no position: the caller keeps one.
// ReadAt returns a short count and no error at the end of the file.
type File interface {
	ReadAt(into []byte, offset int64) (int, error)
	WriteAt(data []byte, offset int64) (int, error)
	Truncate(size int64) error
	Stat() (FileInfo, error)
	io.Closer
}

// FileType is what a path names.
type FileType uint8

// The file types. Anything else on a host's disk is reported as a regular file that cannot be opened.
const (
	RegularFile FileType = iota
	Directory
	SymbolicLink
)

// FileInfo is all that a back end tells of a file. Times, modes and inode numbers come
// from the model, so that nothing of the host shows. Size is 0 for a folder.
type FileInfo struct {
	// Name is set by ReadDir only.
	Name string
	Type FileType
	Size int64
}
