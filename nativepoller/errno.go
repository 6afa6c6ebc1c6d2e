//go:build linux || darwin || freebsd

package nativepoller

import (
	"errors"

	"golang.org/x/sys/unix"

	"loopscope/engine/loop"
)

// errnoOf keeps only a failure's code: the rest of it names the host's paths.
func errnoOf(err error) error {
	if err == nil {
		return nil
	}
	code, ok := errors.AsType[unix.Errno](err)
	if !ok {
		// This is how os.Root refuses a path that escapes.
		return loop.EACCES
	}
	if name := unix.ErrnoName(code); name != "" {
		return loop.Errno(name)
	}
	return loop.EIO
}
