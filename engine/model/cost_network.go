package model

import "time"

// The cost of HTTP's own work. A first use is when Node loads and compiles that part.
var (
	_ = named("http.client", 2*time.Millisecond, 40*time.Microsecond)
	_ = named("http.request", time.Millisecond, 25*time.Microsecond)
	_ = named("http.response", time.Millisecond, 20*time.Microsecond)
	_ = named("fetch", 20*time.Millisecond, 150*time.Microsecond)
)

// The cost of socket calls.
var (
	Listen  = named("net.listen", time.Millisecond, 30*time.Microsecond)
	Connect = named("net.connect", 2*time.Millisecond, 100*time.Microsecond)
	Accept  = named("net.accept", 0, 40*time.Microsecond)
	// SocketCall is one read or write, besides its SocketCopy.
	SocketCall = named("net.call", 0, 6*time.Microsecond)
)

// SocketCopy is the time to move bytes into or out of the kernel, at 2 GB a second.
func SocketCopy(size int) time.Duration { return time.Duration(size / 2) }
