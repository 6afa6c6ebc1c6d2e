// Package syntax describes source that does not compile. It imports nothing of goja's, so
// that the TypeScript transpiler can be built without it.
package syntax

import (
	"fmt"
	"unicode/utf16"
)

// Transpiler turns TypeScript into JavaScript, with a source map. A fault in the source is an [*Error].
type Transpiler func(filename, source string) (code string, sourceMap []byte, err error)

// Error is a fault in the source. Line and Column count from 1.
type Error struct {
	Filename string
	Line     int
	Column   int
	// Length is how many columns the offending token covers.
	Length  int
	Message string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.Filename, e.Line, e.Column, e.Message)
}

// Columns is the width of text in UTF-16 code units, as V8 and editors count.
func Columns(text string) int {
	width := 0
	for _, char := range text {
		width += utf16.RuneLen(char)
	}
	return width
}
