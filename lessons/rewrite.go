package lessons

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// edit is what an output block should be.
type edit struct {
	output    Output
	text      string
	markOneOf bool
}

var (
	lineWithBreak = regexp.MustCompile(`[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+`)
	fenceLine     = regexp.MustCompile("^(.*?)(`{3,}|~{3,})")
	outputWord    = regexp.MustCompile(`(?i)output`)
	notQuoteMark  = regexp.MustCompile(`[^>\s]`)
)

// Rewrite corrects the output blocks that problems name, in the content that was checked.
// All other bytes stay as they are. It also says how many blocks it mended.
func Rewrite(content []byte, problems []Problem) (rewritten []byte, mended int, err error) {
	lines := lineWithBreak.FindAllString(string(content), -1)
	// From the end, so that the lines still to be edited keep their numbers.
	for _, problem := range slices.Backward(problems) {
		switch {
		case problem.edit == nil:
		case !utf8.Valid(content):
			return content, 0, errors.New("only UTF-8 files can be rewritten: save it as UTF-8")
		default:
			lines = problem.edit.apply(lines)
			mended++
		}
	}
	return []byte(strings.Join(lines, "")), mended, nil
}

func (e *edit) apply(lines []string) []string {
	opening := e.output.Line - 1
	match := fenceLine.FindStringSubmatch(lines[opening])
	// Inside a list or a quote, each line repeats the indentation but not the list's marker.
	indent, marker := notQuoteMark.ReplaceAllString(match[1], " "), match[2]
	lineEnd := lineBreak.FindString(lines[opening])
	if lineEnd == "" {
		lineEnd = cmp.Or(lineBreak.FindString(lines[0]), "\n")
		lines[opening] += lineEnd
	}
	if word := outputWord.FindStringIndex(lines[opening]); e.markOneOf && word != nil {
		lines[opening] = lines[opening][:word[1]] + "-one-of" + lines[opening][word[1]:]
	}
	var body []string
	for line := range strings.Lines(e.text) {
		body = append(body, strings.TrimRight(indent+line, " \t\n")+lineEnd)
	}
	// A printed line must not close the block.
	longer := marker
	for strings.Contains(e.text, longer) {
		longer += marker[:1]
	}
	closing := opening + 1 + e.output.lines
	lines[opening] = strings.Replace(lines[opening], marker, longer, 1)
	if closing < len(lines) && !strings.Contains(lines[closing], longer) {
		lines[closing] = strings.Replace(lines[closing], marker, longer, 1)
	}
	return slices.Replace(lines, opening+1, closing, body...)
}
