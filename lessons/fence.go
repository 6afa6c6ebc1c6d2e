package lessons

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// extensions gives the file extension under which each fence language runs.
var extensions = map[string]string{
	"js": ".js", "javascript": ".js", "node": ".js", "nodejs": ".js", "cjs": ".cjs", "mjs": ".mjs",
	"ts": ".ts", "typescript": ".ts", "cts": ".cts", "mts": ".mts",
}

// The language may be wrapped or followed by another generator's settings: {.js}, js{1,3}, js:line-numbers.
var fenceLanguage = regexp.MustCompile(`^\{?\s*\.?([\w+#-]+)`)

// Code copied from a web page has these where it had spaces.
var plainSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ", "\u2007", " ")

// fence is a fenced block: its info string, taken apart, and its text.
type fence struct {
	node     *ast.FencedCodeBlock
	language string
	words    []string
	text     string
	// line is that of the opening fence.
	line int
}

func (d *Document) readFence(node *ast.FencedCodeBlock) fence {
	block := fence{node: node, text: plainSpaces.Replace(string(node.Lines().Value(d.source)))}
	if node.Info == nil {
		return block
	}
	block.line = d.lineAt(node.Info.Segment.Start)
	info := strings.TrimSpace(plainSpaces.Replace(string(node.Info.Value(d.source))))
	if match := fenceLanguage.FindStringSubmatch(info); match != nil {
		block.language, block.words = strings.ToLower(match[1]), strings.Fields(info[len(match[0]):])
	}
	return block
}

func (f fence) has(word string) bool { return slices.Contains(f.words, word) }

func (f fence) value(key string) string {
	for _, word := range f.words {
		if value, ok := strings.CutPrefix(word, key+"="); ok {
			return strings.Trim(value, `"'`)
		}
	}
	return ""
}
