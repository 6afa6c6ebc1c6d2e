//go:build !windows

package serve

import "syscall"

const errAddressInUse = syscall.EADDRINUSE
