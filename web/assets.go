// Package web holds the playground, the browser engine and the embed, as built by "npm run build".
package web

import (
	"embed"
	"io/fs"
)

// The folder is never empty, so that this package compiles before the first web build.
//
//go:embed all:built
var built embed.FS

// Assets returns the files of dist/. Those below assets/ have a hash of their content in their
// name, and never change. Before the first web build, no file exists.
func Assets() fs.FS {
	dist, _ := fs.Sub(built, "built/dist") // fails only for a malformed path
	return dist
}
