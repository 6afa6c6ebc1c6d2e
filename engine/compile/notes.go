package compile

import (
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
)

// notes keep the expressions that V8 quotes in its messages, by the offset that goja's frames give for them.
type notes struct {
	callees  map[int]ast.Expression
	operands map[int]operand
	// names are those that V8 infers for functions which goja leaves unnamed.
	names map[int]string
}

// operand is a value that is iterated over or, if there is a pattern, taken apart.
type operand struct {
	value   ast.Expression
	pattern ast.Pattern
}

func (n notes) addOperand(value ast.Expression, pattern ast.Pattern) {
	n.operands[int(positionOf(value))-1] = operand{value, pattern}
}

// positionOf is the last position that goja records while it evaluates an expression.
func positionOf(node ast.Expression) file.Idx {
	switch n := node.(type) {
	case *ast.DotExpression:
		return n.Identifier.Idx
	case *ast.BracketExpression:
		return n.LeftBracket
	case *ast.CallExpression:
		return n.LeftParenthesis
	case *ast.AwaitExpression:
		return n.Await
	default:
		return node.Idx0()
	}
}

// Callee is V8's text for what is called or constructed at an offset, or empty.
func (s *Script) Callee(offset int) string { return describe(s.notes.callees[offset]) }

// FunctionName is the name that V8's stacks give to the unnamed function that starts at an offset, or empty.
func (s *Script) FunctionName(offset int) string { return s.notes.names[offset] }

func (n notes) nameFunction(function ast.Expression, name string) {
	n.names[int(function.Idx0())-1] = name
}

// MethodCallAfter is the offset of the next call of a method of this name. goja records none for looking one up.
func (s *Script) MethodCallAfter(offset int, name string) int {
	next := -1
	for at, callee := range s.notes.callees {
		if method, ok := callee.(*ast.DotExpression); ok && at > offset && (next < 0 || at < next) && method.Identifier.Name.String() == name {
			next = at
		}
	}
	return max(next, offset)
}

// Operand is V8's text for what is iterated over or taken apart at an offset, or empty.
// key is the first property that an object pattern takes from it.
func (s *Script) Operand(offset int) (text, key string) {
	operand := s.notes.operands[offset]
	if pattern, ok := operand.pattern.(*ast.ObjectPattern); ok && len(pattern.Properties) > 0 {
		switch first := pattern.Properties[0].(type) {
		case *ast.PropertyShort:
			key = first.Name.Name.String()
		case *ast.PropertyKeyed:
			if name, ok := first.Key.(*ast.StringLiteral); ok {
				key = name.Value.String()
			}
		}
	}
	return describe(operand.value), key
}

const intermediate = "(intermediate value)"

// describe prints an expression as V8 does in a message.
func describe(node ast.Expression) string {
	switch n := node.(type) {
	case nil:
		return ""
	case *ast.Identifier:
		return n.Name.String()
	case *ast.ThisExpression:
		return "this"
	case *ast.NullLiteral:
		return "null"
	case *ast.BooleanLiteral:
		return n.Literal
	case *ast.NumberLiteral:
		return n.Literal
	case *ast.StringLiteral:
		return `"` + n.Value.String() + `"`
	case *ast.ArrayLiteral:
		return "[" + describeAll(n.Value, ",") + "]"
	case *ast.ObjectLiteral:
		return "{" + strings.Repeat(intermediate, len(n.Value)) + "}"
	case *ast.SequenceExpression:
		return "(" + describeAll(n.Sequence, " , ") + ")"
	case *ast.BinaryExpression:
		return "(" + describe(n.Left) + " " + n.Operator.String() + " " + describe(n.Right) + ")"
	case *ast.OptionalChain:
		return describe(n.Expression)
	case *ast.Optional:
		return describe(n.Expression)
	case *ast.DotExpression:
		return describeMember(n.Left, n.Identifier.Name.String())
	case *ast.PrivateDotExpression:
		return describeMember(n.Left, "#"+n.Identifier.Name.String())
	case *ast.BracketExpression:
		if key, ok := n.Member.(*ast.StringLiteral); ok {
			return describeMember(n.Left, key.Value.String())
		}
		return describe(n.Left) + "[" + describe(n.Member) + "]"
	case *ast.CallExpression:
		if callee := describe(n.Callee); !strings.HasPrefix(callee, "%") {
			return callee + "(...)"
		}
	}
	return intermediate
}

func describeMember(object ast.Expression, name string) string {
	if is[*ast.Optional](object) {
		return describe(object) + "?." + name
	}
	return describe(object) + "." + name
}

func describeAll(nodes []ast.Expression, separator string) string {
	parts := make([]string, len(nodes))
	for i, node := range nodes {
		parts[i] = describe(node)
	}
	return strings.Join(parts, separator)
}
