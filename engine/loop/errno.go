package loop

// Errno is a failed system call, under libuv's name for it.
type Errno string

// The failures that back ends and the loop report.
const (
	EACCES        Errno = "EACCES"
	EADDRINUSE    Errno = "EADDRINUSE"
	EADDRNOTAVAIL Errno = "EADDRNOTAVAIL"
	EAGAIN        Errno = "EAGAIN"
	EBADF         Errno = "EBADF"
	EBUSY         Errno = "EBUSY"
	ECANCELED     Errno = "ECANCELED"
	ECONNREFUSED  Errno = "ECONNREFUSED"
	ECONNRESET    Errno = "ECONNRESET"
	EEXIST        Errno = "EEXIST"
	EINVAL        Errno = "EINVAL"
	EIO           Errno = "EIO"
	EISDIR        Errno = "EISDIR"
	ELOOP         Errno = "ELOOP"
	EMFILE        Errno = "EMFILE"
	EMSGSIZE      Errno = "EMSGSIZE"
	ENAMETOOLONG  Errno = "ENAMETOOLONG"
	ENOENT        Errno = "ENOENT"
	ENOSPC        Errno = "ENOSPC"
	ENOTCONN      Errno = "ENOTCONN"
	ENOTDIR       Errno = "ENOTDIR"
	ENOTEMPTY     Errno = "ENOTEMPTY"
	EPERM         Errno = "EPERM"
	EPIPE         Errno = "EPIPE"
	EXDEV         Errno = "EXDEV"
)

func (e Errno) Error() string { return string(e) }
