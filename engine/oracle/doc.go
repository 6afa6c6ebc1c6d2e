// Package oracle compares the engine with real Node on seeded random programs. It holds only tests.
//
// go test runs a quick sample. make oracle adds the build tag "oracle", which runs them
// all, and points LOOPSCOPE_NODES at a folder with 10/bin/node, 18/bin/node and so on.
package oracle
