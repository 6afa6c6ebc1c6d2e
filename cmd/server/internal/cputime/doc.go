// Package cputime reads the processor time of this process, which load on the machine does not stretch.
package cputime
