// Package measure holds the tests and benchmarks of what a run may cost: limits, leaks and speed.
// Each benchmark reports its baseline from the same run.
package measure
