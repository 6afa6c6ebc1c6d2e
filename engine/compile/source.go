package compile

import (
	"fmt"
	"path"
	"regexp"
	"sort"
	"strings"

	"github.com/go-sourcemap/sourcemap"

	"loopscope/engine/compile/syntax"
)

// Source is a learner's file. It turns the offsets of goja's stack frames into the learner's positions.
type Source struct {
	Filename string

	// code is the JavaScript: the learner's own text, unless that was TypeScript.
	code       string
	lineStarts []int
	sourceMap  *sourcemap.Consumer
	// lead is the length of the wrapper's text before code.
	lead int
}

var lineBreak = regexp.MustCompile("\r\n|[\r\n\u2028\u2029]")

// Line is one line of a file's text, counted from 1, as positions count them.
func Line(text string, line int) string {
	lines := lineBreak.Split(withoutMark(text), line+1)
	if line < 1 || line > len(lines) {
		return ""
	}
	return lines[line-1]
}

func withoutMark(text string) string { return strings.TrimPrefix(text, "\ufeff") }

func readSource(filename, text string, transpile Transpiler) (*Source, error) {
	if len(text) > MaxSourceBytes {
		return nil, &LimitError{fmt.Sprintf("%s is too long: the limit is %d MB of source", path.Base(filename), MaxSourceBytes>>20)}
	}
	if strings.HasPrefix(text, "\xff\xfe") || strings.HasPrefix(text, "\xfe\xff") {
		return nil, &SyntaxError{Filename: filename, Line: 1, Column: 1, Message: invalidToken + " (the file is saved as UTF-16; Node reads UTF-8)"}
	}
	source := &Source{Filename: filename, code: strings.ToValidUTF8(withoutMark(text), "\ufffd")}
	if strings.HasPrefix(source.code, "#!") {
		source.code = "//" + source.code[2:]
	}
	if extension := path.Ext(filename); extension == ".ts" || extension == ".mts" || extension == ".cts" {
		if err := source.transpile(transpile); err != nil {
			return nil, err
		}
	}
	source.lineStarts = []int{0}
	for _, span := range lineBreak.FindAllStringIndex(source.code, -1) {
		source.lineStarts = append(source.lineStarts, span[1])
	}
	return source, nil
}

func (s *Source) transpile(transpile Transpiler) error {
	if transpile == nil {
		return &SyntaxError{Filename: s.Filename, Line: 1, Column: 1, Message: "TypeScript is available only when the main program is TypeScript"}
	}
	code, sourceMap, err := transpile(s.Filename, s.code)
	if err != nil {
		return err
	}
	s.code = restoreNames(code, s.code)
	// A file of types alone has no code, and a map that the library refuses.
	s.sourceMap, _ = sourcemap.Parse("", sourceMap)
	return nil
}

// Position is the learner's line and column, both from 1, for an offset in one of goja's frames.
func (s *Source) Position(offset int) (line, column int) {
	offset = max(0, min(offset-s.lead, len(s.code)))
	line = sort.SearchInts(s.lineStarts, offset+1)
	column = syntax.Columns(s.code[s.lineStarts[line-1]:offset])
	if s.sourceMap != nil {
		if _, _, writtenLine, writtenColumn, found := s.sourceMap.Source(line, column); found {
			line, column = writtenLine, writtenColumn
		}
	}
	return line, column + 1
}

// IsWrapper reports whether an offset comes before the learner's code, as that of the top-level function does.
func (s *Source) IsWrapper(offset int) bool { return offset < s.lead }

var identifierStart = regexp.MustCompile(`^[\pL\pN_$]*`)

// NameAt is the identifier at an offset in one of goja's frames.
func (s *Source) NameAt(offset int) string {
	return identifierStart.FindString(s.code[max(0, min(offset-s.lead, len(s.code))):])
}

// Fault is a syntax error at the name at an offset in one of goja's frames.
func (s *Source) Fault(offset int, message string) *SyntaxError {
	return s.fault(offset-s.lead, s.NameAt(offset), message)
}

// fault is a syntax error at a token, whose start counts from the start of the code.
func (s *Source) fault(start int, token, message string) *SyntaxError {
	line, column := s.Position(start + s.lead)
	return &SyntaxError{Filename: s.Filename, Line: line, Column: column, Length: syntax.Columns(Line(token, 1)), Message: message}
}
