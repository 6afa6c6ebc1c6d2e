// Package compile turns a learner's source into a goja program that counts its steps.
//
// It rewrites the syntax tree and never the text, so names, toString and positions stay
// the learner's. What goja lacks (ES modules, async generators) is built from generators
// and calls to a [Hook], with the specification's number of microtask hops.
package compile

import (
	"errors"
	"fmt"
	"path"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/parser"

	"loopscope/engine/compile/internal/scan"
	"loopscope/engine/compile/syntax"
)

// The limits on a source file. Parsing and compiling recurse, and a browser's stack is small.
const (
	MaxSourceBytes = 1 << 20
	maxBrackets    = 200
	maxTreeDepth   = 500
)

// Transpiler turns TypeScript into JavaScript, with a source map. A fault in the source is a [*SyntaxError].
type Transpiler = syntax.Transpiler

// SyntaxError is source that does not compile, in V8's words.
type SyntaxError = syntax.Error

// LimitError is source that is too long or too deeply nested.
type LimitError struct{ Message string }

func (e *LimitError) Error() string { return e.Message }

// Format is how a source is to be read.
type Format int

// The formats.
const (
	// Detect reads a source as CommonJS unless it has module syntax.
	Detect Format = iota
	CommonJS
	ESModule
	// Function is the text that the Function constructor puts together.
	Function
)

// Options say how to compile.
type Options struct {
	Format Format
	// Node is the major version whose messages and hop counts are wanted.
	Node       int
	Transpiler Transpiler
}

// Script is a compiled source.
//
// Running Program gives a function that takes an object of imported bindings and then
// the Hooks, in order. That function returns Node's CommonJS wrapper, a [Module]'s generator
// function or, for the format Function, the function itself.
type Script struct {
	*Source
	Program *goja.Program
	// File identifies the script in goja's stack frames.
	File  *file.File
	Hooks []Hook
	// Module is nil unless the source is an ES module.
	Module *Module

	notes notes
}

// The text around the source, by format. The wrapper's own body is the source.
var wrappers = map[Format]struct{ before, after string }{
	CommonJS: {"(function(exports,require,module,__filename,__dirname){", "\n})"},
	ESModule: {"(async function(){'use strict';", "\n})"},
	Function: {"(function(){return ", "\n})"},
}

// Compile compiles the learner's file. The error is a [*SyntaxError] or a [*LimitError].
func Compile(filename, text string, options Options) (*Script, error) {
	source, err := readSource(filename, text, options.Transpiler)
	if err != nil {
		return nil, err
	}
	tokens, err := source.tokens()
	if err != nil {
		return nil, err
	}
	unit := unit{source: *source, tokens: tokens, syntax: tokens.Module(), node: options.Node}
	switch {
	case options.Format != Detect:
		return unit.compile(options.Format)
	case unit.syntax.Keyword != scan.None:
		return unit.compile(ESModule)
	}
	script, err := unit.compile(CommonJS)
	if fault := (*SyntaxError)(nil); errors.As(err, &fault) {
		// Top-level await, or a variable named as one of the wrapper's, also makes a module.
		if module, moduleErr := unit.compile(ESModule); moduleErr == nil || fault.Message == awaitOutsideAsync {
			return module, moduleErr
		}
	}
	return script, err
}

// FormatOf is the format that a file's extension fixes, or Detect.
func FormatOf(filename string) Format {
	switch path.Ext(filename) {
	case ".cjs", ".cts":
		return CommonJS
	case ".mjs", ".mts":
		return ESModule
	default:
		return Detect
	}
}

// unit is one attempt to compile a source. It is passed by value, so that the next starts afresh.
type unit struct {
	source Source
	tokens *scan.Tokens
	syntax *scan.Module
	node   int
}

func (u unit) compile(format Format) (script *Script, err error) {
	defer recoverFault(&err)
	u.checkModuleSyntax(format)
	wrapper := wrappers[format]
	u.source.lead = len(wrapper.before)
	program, function := u.parse(wrapper.before + u.syntax.Masked + wrapper.after)

	script = &Script{Source: &u.source, File: program.File}
	r := newRewriter(&u, script)
	var value ast.Expression = function
	switch format {
	case ESModule:
		script.Module = r.module(function)
	case Function:
		value = call(1, function)
		r.topLevel(function)
	default:
		r.topLevel(function)
		prepend(function.Body, statement(r.hook(1, HookEnter)))
	}
	weights := scales{
		meters:     []Hook{HookEnter, HookTurn, HookWait},
		percent:    100,
		branchHook: func(at file.Idx, weight ast.Expression) ast.Expression { return r.hook(at, HookBranch, weight) },
	}
	weights.weigh(value)
	program.Body = []ast.Statement{statement(r.bindHooks(value))}
	if script.Program, err = goja.CompileAST(program, false); err != nil {
		u.failToCompile(err)
	}
	return script, nil
}

func (u *unit) parse(text string) (*ast.Program, *ast.FunctionLiteral) {
	program, err := parser.ParseFile(nil, u.source.Filename, text, 0, parser.WithDisableSourceMaps)
	if err != nil {
		u.failToParse(err)
	}
	if len(program.Body) == 1 {
		if wrapper, ok := program.Body[0].(*ast.ExpressionStatement); ok {
			if function, ok := wrapper.Expression.(*ast.FunctionLiteral); ok {
				return program, function
			}
		}
	}
	// The source closed the wrapper and opened another.
	panic(u.unexpected(u.tokens.Stray))
}

// recoverFault ends a compilation that panicked with one of this package's errors.
func recoverFault(err *error) {
	switch cause := recover().(type) {
	case nil:
	case *SyntaxError:
		*err = cause
	case *LimitError:
		*err = cause
	default:
		panic(cause)
	}
}

// tokens refuses what would be too deep for the parser, before that sees it.
func (s *Source) tokens() (*scan.Tokens, error) {
	tokens := scan.Read(s.code)
	if tokens.Depth > maxBrackets || tokens.LongestChain > 2*maxTreeDepth {
		return nil, s.tooDeep()
	}
	return tokens, nil
}

func (s *Source) tooDeep() *LimitError {
	return &LimitError{fmt.Sprintf("%s nests too deeply: the limit is %d brackets, or %d expressions and statements, inside one another",
		path.Base(s.Filename), maxBrackets, maxTreeDepth)}
}
