package serve

import "syscall"

// WSAEADDRINUSE, which package syscall does not name.
const errAddressInUse = syscall.Errno(10048)
