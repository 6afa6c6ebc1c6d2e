// Package compile turns a learner's source into a goja program that counts its steps.
package compile

import (
	"fmt"

	"github.com/dop251/goja"
)

// Transpiler turns TypeScript into JavaScript, with a source map. A fault in the source is a [*SyntaxError].
type Transpiler func(filename, source string) (code string, sourceMap []byte, err error)

// SyntaxError is source that does not compile, in V8's words. Line and Column count from 1.
type SyntaxError struct {
	Filename string
	Line     int
	Column   int
	// Length is how many columns the offending token covers.
	Length  int
	Message string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.Filename, e.Line, e.Column, e.Message)
}

// CommonJS compiles source to a program whose value is Node's module wrapper.
func CommonJS(filename, source string) (*goja.Program, error) {
	return goja.Compile(filename, "(function (exports, require, module, __filename, __dirname) {"+source+"\n})", false)
}
