package lessons

import (
	"bytes"
	"fmt"
	"html"
	"regexp"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxDocumentBytes = 2 << 20

// Problem is something wrong with a lesson.
type Problem struct {
	File    string
	Line    int
	Message string
	// Detail is a diff or an error's text, on lines of its own.
	Detail string
	// Warning marks a problem that fails nothing.
	Warning bool

	edit *edit
}

func (p Problem) String() string {
	message := p.Message
	if p.Warning {
		message = "warning: " + message
	}
	return strings.TrimRight(fmt.Sprintf("%s:%d: %s\n%s", p.File, p.Line, message, p.Detail), "\n")
}

// Document is one Markdown file.
type Document struct {
	File    string
	Title   string
	Summary string
	// Language is that of the front matter, or empty.
	Language string
	// Examples lists the programs written in this file, not those it borrows.
	Examples []*Example
	Problems []Problem

	source     []byte
	lineStarts []int
	root       ast.Node
	original   *Document
}

var (
	lineBreak   = regexp.MustCompile(`\r\n|\r|\n`)
	frontMatter = regexp.MustCompile(`\A(?s:---[ \t]*\n(.*?\n)??(?:---|\.\.\.)|\+\+\+[ \t]*\n.*?\n\+\+\+)[ \t]*(?:\n|\z)`)
)

// Parse reads a Markdown file. A translation borrows programs from its original, which is nil otherwise.
func Parse(file string, content []byte, original *Document) *Document {
	doc := &Document{File: file, original: original}
	doc.decode(content)
	doc.readFrontMatter()
	doc.lineStarts = []int{0}
	for offset, b := range doc.source {
		if b == '\n' {
			doc.lineStarts = append(doc.lineStarts, offset+1)
		}
	}
	doc.root = newMarkdown(&lessonExtension{doc: doc}).Parser().Parse(text.NewReader(doc.source))
	if heading, ok := doc.root.FirstChild().(*ast.Heading); ok && heading.Level == 1 {
		doc.Title = plainText(heading, doc.source)
		doc.root.RemoveChild(doc.root, heading)
	}
	return doc
}

func newMarkdown(lesson *lessonExtension) goldmark.Markdown {
	return goldmark.New(
		goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList,
			extension.NewCJK(extension.WithEastAsianLineBreaks()), lesson),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()),
	)
}

func (d *Document) decode(content []byte) {
	if len(content) > maxDocumentBytes {
		d.report(1, "the file is over %d MiB, so it is not read", maxDocumentBytes>>20)
		return
	}
	// The decoders replace what they cannot read, and never fail.
	content, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	content = lineBreak.ReplaceAll(content, []byte("\n"))
	for index, line := range bytes.Split(content, []byte("\n")) {
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			d.report(index+1, "the file is not UTF-8 text: save it as UTF-8")
			return
		}
	}
	d.source = content
}

// readFrontMatter leaves blank lines in its place, so that line numbers hold.
func (d *Document) readFrontMatter() {
	match := frontMatter.FindSubmatch(d.source)
	if match == nil {
		return
	}
	var fields struct {
		Version                  int `yaml:"loopscope"`
		Title, Description, Lang string
	}
	err := yaml.Unmarshal(match[1], &fields)
	switch {
	case err != nil && bytes.Contains(match[1], []byte("\n```")):
		// Two thematic breaks with the article between them.
		return
	case err != nil:
		// Other generators accept more than YAML does, and the examples do not depend on it.
		d.Problems = append(d.Problems, Problem{File: d.File, Line: 1, Warning: true, Message: "the front matter is ignored: " + err.Error()})
	case fields.Version > formatVersion:
		d.report(1, "this lesson is in format %d, and this release reads up to %d: update loopscope", fields.Version, formatVersion)
		d.source = nil
		return
	}
	d.Title, d.Summary, d.Language = fields.Title, fields.Description, fields.Lang
	d.source = append(bytes.Repeat([]byte("\n"), bytes.Count(match[0], []byte("\n"))), d.source[len(match[0]):]...)
}

func (d *Document) report(line int, format string, args ...any) {
	d.Problems = append(d.Problems, Problem{File: d.File, Line: line, Message: fmt.Sprintf(format, args...)})
}

func (d *Document) lineAt(offset int) int {
	return max(1, sort.SearchInts(d.lineStarts, offset+1))
}

func plainText(node ast.Node, source []byte) string {
	if leaf, ok := node.(*ast.Text); ok {
		if leaf.IsRaw() {
			return string(leaf.Value(source))
		}
		return html.UnescapeString(string(util.UnescapePunctuations(leaf.Value(source))))
	}
	var all strings.Builder
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all.WriteString(plainText(child, source))
	}
	return all.String()
}

// descendants lists the nodes below root in document order, so that the caller may move them.
func descendants(root ast.Node) []ast.Node {
	var nodes []ast.Node
	// The visitor returns no error.
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			nodes = append(nodes, node)
		}
		return ast.WalkContinue, nil
	})
	return nodes
}
