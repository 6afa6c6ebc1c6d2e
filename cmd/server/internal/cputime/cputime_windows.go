package cputime

import (
	"time"

	"golang.org/x/sys/windows"
)

// Used is the processor time that this process has used.
func Used() time.Duration {
	var created, exited, kernel, user windows.Filetime
	// It fails only for a wrong handle.
	_ = windows.GetProcessTimes(windows.CurrentProcess(), &created, &exited, &kernel, &user)
	ticks := func(t windows.Filetime) time.Duration {
		return time.Duration(t.HighDateTime)<<32 | time.Duration(t.LowDateTime)
	}
	return (ticks(kernel) + ticks(user)) * 100 * time.Nanosecond
}
