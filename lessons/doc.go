// Package lessons reads, checks and renders lessons, and holds the built-in course.
//
// A lesson is Markdown. A fenced js, mjs or ts block is an example, and an output block
// after it states what it prints. docs/authoring.md gives the rest of the format.
// Reading never fails: what is wrong with a file is listed in its problems, by line.
package lessons

import (
	"embed"
	"io/fs"
)

// formatVersion is the newest "loopscope" value of the front matter that can be read.
const formatVersion = 1

//go:embed course
var embedded embed.FS

// BuiltIn returns the files of the built-in course.
func BuiltIn() fs.FS {
	// Sub fails only on a malformed name.
	course, _ := fs.Sub(embedded, "course")
	return course
}
