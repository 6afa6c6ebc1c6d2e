package compile

import (
	"maps"
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"

	"loopscope/engine/compile/internal/scan"
)

// EvalStep is the global function that code from [Eval] calls for each step. It must return false.
const EvalStep = "$loopscope$step"

// Eval makes a source for eval count its steps. goja compiles such a source itself, from
// text, so this is the one place where text is changed, and toString shows it.
func Eval(text string, node int) (counted string, err error) {
	defer recoverFault(&err)
	source, err := readSource("eval", text, nil)
	if err != nil {
		return "", err
	}
	u := unit{source: *source, node: node}
	if u.tokens, err = source.tokens(); err != nil {
		return "", err
	}
	program, err := parser.ParseFile(nil, "", source.code, 0, parser.WithDisableSourceMaps)
	if err != nil {
		u.failToParse(err)
	}
	code := block(1, program.Body...)
	if deeperThan(code, maxTreeDepth) {
		return "", source.tooDeep()
	}
	insertions := u.stepsIn(code)
	var result strings.Builder
	copied := 0
	for _, start := range slices.Sorted(maps.Keys(insertions)) {
		result.WriteString(source.code[copied:start] + insertions[start])
		copied = start
	}
	return result.String() + source.code[copied:], nil
}

// stepsIn maps offsets to the text that goes there.
func (u *unit) stepsIn(code ast.Node) map[int]string {
	const step = EvalStep + "()"
	insertions := map[int]string{}
	startBody := func(body *ast.BlockStatement) {
		end := body.LeftBrace + 1
		for i := 0; i < len(body.List) && isDirective(body.List[i]); i++ {
			end = body.List[i].Idx1()
		}
		insertions[int(end)-1] = ";" + step + ";"
	}
	inspect(code, func(node ast.Node) bool {
		if loop, isLoop := partsOf(node); isLoop {
			if last := u.endOfHead(node, int(loop.at)-1); last != scan.None {
				// The if has an else of its own, so that it cannot take one that follows the loop.
				insertions[u.tokens.At(last).End()] = " if(" + step + ");else "
			}
		} else if isFunction(node) {
			eachChild(node, func(child ast.Node) {
				if body, ok := child.(*ast.BlockStatement); ok {
					startBody(body)
				}
			})
		}
		return true
	})
	for i, token := range u.tokens.List {
		if token.Text == "=>" && u.tokens.At(i+1).Text != "{" {
			insertions[token.End()] = step + "?0:"
		}
	}
	return insertions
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
