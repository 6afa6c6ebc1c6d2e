package model

import "time"

// The cost of HTTP's own work. A first use is when Node loads and compiles that part.
var (
	_ = named("http.client", 2*time.Millisecond, 40*time.Microsecond)
	_ = named("http.request", time.Millisecond, 25*time.Microsecond)
	_ = named("http.response", time.Millisecond, 20*time.Microsecond)
	_ = named("fetch", 20*time.Millisecond, 150*time.Microsecond)
)
