package scan

import (
	"strconv"
	"strings"
)

// Import takes one name from another module.
type Import struct {
	// Request is an index into [Module.Requests].
	Request int
	// Name is what the other module exports, or Namespace.
	Name string
	// As is the local variable or, for a re-export, the exported name.
	As string
	// Offset is where the name is written.
	Offset int
}

// Export gives out a local variable.
type Export struct {
	Local, As string
	Offset    int
}

// Request is a module that this one needs.
type Request struct {
	Specifier string
	// Type is the import attribute of that name.
	Type string
	// Offset is where the specifier is written.
	Offset int
}

// Names that no program can spell as a variable.
const (
	Namespace = "*"
	Default   = "default"
)

// Module is the module syntax of a source.
type Module struct {
	// Masked is the source with plain JavaScript of the same length in place of that syntax, so that offsets hold.
	Masked string
	// Keyword is the first token that only a module may contain.
	Keyword int

	Requests  []Request
	Imports   []Import
	Reexports []Import
	// Stars are the requests of "export * from".
	Stars   []int
	Exports []Export
	// Declarations holds the offset of each declaration that follows "export".
	Declarations map[int]bool
	// Calls and Metas hold the offsets of the keyword in import() and import.meta.
	Calls, Metas map[int]bool
	// Unnamed is the default export, if it has no name of its own.
	Unnamed *Unnamed
	// Fault is the first token that breaks the syntax of an import or export.
	Fault int
}

// Unnamed says where the mask has put a made-up name, and where the exported code starts.
type Unnamed struct{ Name, Start int }

type moduleReader struct {
	*Tokens
	module *Module
	masked []byte
	next   int
}

// Module finds and masks the module syntax.
func (t *Tokens) Module() *Module {
	module := &Module{Keyword: None, Fault: None, Declarations: map[int]bool{}, Calls: map[int]bool{}, Metas: map[int]bool{}}
	r := &moduleReader{Tokens: t, module: module, masked: []byte(t.source)}
	for r.next < len(t.List) && module.Fault == None {
		index := r.next
		token := r.take()
		if token.Text != "import" && token.Text != "export" || t.IsProperty(index) {
			continue
		}
		switch {
		case token.Text == "import" && r.peek().Text == "(":
			// A method named import has its body on the same line.
			if after := t.At(r.peek().Closer + 1); after.Text != "{" || after.StartsLine {
				r.rename(token, module.Calls)
			}
			continue
		case token.Text == "import" && r.peek().Text == "." && t.At(r.next+1).Text == "meta":
			r.rename(token, module.Metas)
		case token.Inside != None:
			continue
		case token.Text == "import":
			r.importDeclaration()
			r.finishStatement(token)
		default:
			r.exportDeclaration(token)
		}
		if module.Keyword == None {
			module.Keyword = index
		}
	}
	module.Masked = string(r.masked)
	return module
}

func (r *moduleReader) peek() Token { return r.At(r.next) }

func (r *moduleReader) take() Token {
	r.next++
	return r.At(r.next - 1)
}

func (r *moduleReader) accept(text string) bool {
	found := r.peek().Text == text
	if found {
		r.next++
	}
	return found
}

// require notes a fault at the next token unless ok, and takes that token.
func (r *moduleReader) require(ok bool) Token {
	if !ok && r.module.Fault == None {
		r.module.Fault = r.next
	}
	return r.take()
}

func (r *moduleReader) expect(text string) { r.require(r.peek().Text == text) }

func (r *moduleReader) variable() Token { return r.require(r.peek().IsIdentifier()) }

// name reads an exported name, which may be a keyword or a string.
func (r *moduleReader) name() string {
	if r.peek().IsString() {
		return r.text()
	}
	return r.require(r.peek().IsName()).Text
}

func (r *moduleReader) text() string {
	literal := r.require(r.peek().IsString()).Text
	if len(literal) < 2 {
		return ""
	}
	inner := literal[1 : len(literal)-1]
	if text, err := strconv.Unquote(`"` + inner + `"`); err == nil {
		return text
	}
	return inner
}

func (r *moduleReader) rename(keyword Token, offsets map[int]bool) {
	r.masked[keyword.Start] = '$'
	offsets[keyword.Start] = true
}

// mask overwrites the source from start up to end with text, padded with spaces.
func (r *moduleReader) mask(start, end int, text string) {
	copy(r.masked[start:end], text+strings.Repeat(" ", end-start))
}

func (r *moduleReader) finishStatement(keyword Token) {
	if !r.accept(";") && r.next < len(r.List) && !r.peek().StartsLine {
		r.require(false)
	}
	r.mask(keyword.Start, r.At(r.next-1).End(), ";")
}

// list reads items up to a closing brace.
func (r *moduleReader) list(item func()) {
	r.expect("{")
	for r.module.Fault == None && !r.accept("}") {
		item()
		if r.peek().Text != "}" {
			r.expect(",")
		}
	}
}

// request reads a specifier and its attributes.
func (r *moduleReader) request() {
	request := Request{Offset: r.peek().Start}
	request.Specifier = r.text()
	if r.accept("with") || !r.peek().StartsLine && r.accept("assert") {
		r.list(func() {
			key := r.name()
			r.expect(":")
			if value := r.text(); key == "type" {
				request.Type = value
			}
		})
	}
	r.module.Requests = append(r.module.Requests, request)
}

func (r *moduleReader) importDeclaration() {
	if !r.peek().IsString() {
		r.importClause()
		r.expect("from")
	}
	r.request()
}

func (r *moduleReader) importClause() {
	add := func(name string, offset int) {
		r.module.Imports = append(r.module.Imports,
			Import{Request: len(r.module.Requests), Name: name, As: r.variable().Text, Offset: offset})
	}
	if r.peek().IsIdentifier() {
		add(Default, r.peek().Start)
		if !r.accept(",") {
			return
		}
	}
	if r.accept("*") {
		r.expect("as")
		add(Namespace, r.peek().Start)
		return
	}
	r.list(func() {
		first := r.peek()
		name := first.Text
		if r.At(r.next+1).Text == "as" {
			name = r.name()
			r.next++
		}
		add(name, first.Start)
	})
}
