package model

import "time"

// The cost of built-ins that block for as long as their input is large.
const (
	// JSONByte is per byte parsed or written: about 10 ms a megabyte.
	JSONByte = 10 * time.Nanosecond
	// SortComparison is charged n·log₂(n) times for n elements, beside the calls of a comparator.
	SortComparison = 10 * time.Nanosecond
	// ElementCopy is per element filled, copied or joined.
	ElementCopy = 2 * time.Nanosecond
)

// The cost of loading the learner's own modules.
var (
	// LoadModule is finding, reading and compiling one file other than the main one.
	LoadModule = named("module.load", 0, 200*time.Microsecond)
	// ReadModuleTrip is one of the pool trips in which Node 20 and older read an ES module.
	ReadModuleTrip = named("module.trip", 0, 30*time.Microsecond)
)
