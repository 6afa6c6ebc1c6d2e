package compile

import (
	"strings"

	"loopscope/engine/compile/internal/scan"
)

// restoreNames undoes esbuild's habit of numbering a name that shadows another, as in
// tick2, which would show in fn.name and in messages. Spaces keep the source map true.
func restoreNames(code, written string) string {
	own := map[string]bool{}
	for _, token := range scan.Read(written).List {
		own[token.Text] = token.IsIdentifier()
	}
	tokens, restored := scan.Read(code), []byte(code)
	originalOf := func(name string) string {
		for !own[name] && name != strings.TrimRight(name, "0123456789") {
			name = name[:len(name)-1]
		}
		return name
	}
	for i, token := range tokens.List {
		// A function in a block becomes "let f2 = function () {}; var f = f2", which needs both names.
		if tokens.At(i-3).Text == "var" && tokens.At(i-1).Text == "=" && tokens.At(i-2).Text == originalOf(token.Text) {
			own[token.Text] = true
		}
	}
	for _, token := range tokens.List {
		// esbuild's own temporaries start with an underscore.
		if original := originalOf(token.Text); token.IsIdentifier() && own[original] && original[0] != '_' {
			copy(restored[token.Start:token.End()], original+strings.Repeat(" ", len(token.Text)))
		}
	}
	return string(restored)
}
