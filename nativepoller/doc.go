// Package nativepoller is the back end on the kernel: non-blocking loopback sockets in
// epoll (Linux) or kqueue (macOS, FreeBSD), real files, and pool jobs on OS threads.
//
// A file per system supplies [Name] and a poller with five operations:
//
//	openPoller() (*poller, error)
//	watch(fd, before, after)  change what is reported for a descriptor
//	wait(timeout, room, into) append what is ready; a negative timeout has no bound
//	wake()                    make wait report one wake-up; safe from any thread
//	close()
//
// Those files translate system calls and hold no policy.
package nativepoller
