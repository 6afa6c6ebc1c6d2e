// Package model holds what stands in for a real machine: a virtual clock, the cost of
// each operation, the step budget, the chooser that decides races, and the rules of each
// Node version. Nothing here depends on the host, so a run repeats exactly.
package model
