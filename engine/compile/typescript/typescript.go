// Package typescript turns TypeScript into JavaScript with esbuild.
//
// The engine never imports it: esbuild is large, and the page downloads it only for a
// TypeScript program.
package typescript

import (
	"github.com/evanw/esbuild/pkg/api"

	"loopscope/engine/compile/syntax"
)

// An import of types alone loses its names but stays an import, so the file stays an ES module.
const tsconfig = `{"compilerOptions": {"importsNotUsedAsValues": "preserve", "useDefineForClassFields": true}}`

// Transpile is a [syntax.Transpiler]. It removes types and checks none, as Node does.
func Transpile(filename, source string) (code string, sourceMap []byte, err error) {
	result := api.Transform(source, api.TransformOptions{
		Loader:         api.LoaderTS,
		Sourcefile:     filename,
		Sourcemap:      api.SourceMapExternal,
		SourcesContent: api.SourcesContentExclude,
		Charset:        api.CharsetUTF8,
		LegalComments:  api.LegalCommentsNone,
		TsconfigRaw:    tsconfig,
		// goja parses neither, so esbuild writes them out.
		Supported: map[string]bool{"decorators": false, "using": false},
	})
	if len(result.Errors) > 0 {
		return "", nil, syntaxError(filename, result.Errors[0])
	}
	return string(result.Code), result.Map, nil
}

func syntaxError(filename string, message api.Message) *syntax.Error {
	fault := &syntax.Error{Filename: filename, Line: 1, Column: 1, Message: message.Text}
	if at := message.Location; at != nil {
		start := min(at.Column, len(at.LineText))
		end := min(start+at.Length, len(at.LineText))
		fault.Line, fault.Column, fault.Length = at.Line, syntax.Columns(at.LineText[:start])+1, syntax.Columns(at.LineText[start:end])
	}
	return fault
}
