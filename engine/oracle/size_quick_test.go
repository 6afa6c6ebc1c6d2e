//go:build !oracle

package oracle_test

const (
	fullOracle   = false
	racyPrograms = 6
	racyRepeats  = 2
)

// sample is how many programs run, of those that make oracle runs.
func sample(full int) int { return max(full/40, 5) }
