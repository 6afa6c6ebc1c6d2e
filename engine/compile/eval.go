package compile

import (
	"maps"
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"

	"loopscope/engine/compile/internal/scan"
)

// EvalTurn is the global function that code from [Eval] calls in each turn of a loop. It must return false.
const EvalTurn = "$loopscope$turn"

// Eval makes the loops in a source for eval count their turns. goja compiles such a source
// itself, from text, so this is the one place where text is changed.
func Eval(text string, node int) (counted string, err error) {
	defer recoverFault(&err)
	source, err := readSource("eval", text, nil)
	if err != nil {
		return "", err
	}
	u := unit{source: *source, tokens: scan.Read(source.code), node: node}
	if u.tokens.Depth > maxBrackets {
		return "", source.tooDeep()
	}
	program, err := parser.ParseFile(nil, "", source.code, 0, parser.WithDisableSourceMaps)
	if err != nil {
		u.failToParse(err)
	}
	code := block(1, program.Body...)
	if deeperThan(code, maxTreeDepth) {
		return "", source.tooDeep()
	}
	bodies := map[int]bool{}
	inspect(code, func(node ast.Node) bool {
		if loop, isLoop := partsOf(node); isLoop {
			if last := u.endOfHead(node, int(loop.at)-1); last != scan.None {
				bodies[u.tokens.At(last).End()] = true
			}
		}
		return true
	})
	var result strings.Builder
	copied := 0
	for _, start := range slices.Sorted(maps.Keys(bodies)) {
		// The if has an else of its own, so that it cannot take one that follows the loop.
		result.WriteString(source.code[copied:start] + " if(" + EvalTurn + "());else ")
		copied = start
	}
	return result.String() + source.code[copied:], nil
}

// endOfHead is the last token before a loop's body.
func (u *unit) endOfHead(loop ast.Node, offset int) int {
	keyword := u.tokens.Find(offset)
	switch {
	case is[*ast.DoWhileStatement](loop):
		return keyword
	case u.tokens.At(keyword+1).Text == "await":
		return u.tokens.At(keyword + 2).Closer
	default:
		return u.tokens.At(keyword + 1).Closer
	}
}
