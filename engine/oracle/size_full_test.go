//go:build oracle

package oracle_test

const (
	fullOracle   = true
	racyPrograms = 1000
	// racyRepeats is how often each runs on Node, once idle and once more under load.
	racyRepeats = 10
)

func sample(full int) int { return full }
