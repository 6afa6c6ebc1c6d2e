package compile

import (
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

var clockCalls = []string{"Date.now", "performance.now", "process.hrtime", "process.hrtime.bigint", "process.uptime", "hrtime", "hrtime.bigint"}

func isClockReading(node ast.Node, clockFunctions map[string]bool) bool {
	switch n := node.(type) {
	case *ast.NewExpression:
		return nameOf(n.Callee) == "Date" && len(n.ArgumentList) == 0
	case *ast.CallExpression:
		callee := describe(n.Callee)
		return clockFunctions[callee] || slices.Contains(clockCalls, callee) || strings.HasSuffix(callee, ".performance.now")
	default:
		return false
	}
}

// findClockFunctions finds helpers such as const elapsed = () => Date.now() - start.
func findClockFunctions(program ast.Node) map[string]bool {
	found := map[string]bool{}
	consider := func(name string, function ast.Node) {
		var body ast.Node
		switch f := function.(type) {
		case *ast.FunctionLiteral:
			body = f.Body
		case *ast.ArrowFunctionLiteral:
			body = f.Body
		}
		if concise, ok := body.(*ast.ExpressionBody); ok {
			body = concise.Expression
		} else if actions := flatten(body); len(actions) == 1 && is[*ast.ReturnStatement](actions[0]) {
			body = actions[0]
		} else {
			return
		}
		if contains(body, func(n ast.Node) bool { return isClockReading(n, found) }) && !contains(body, changesVariable) {
			found[name] = true
		}
	}
	inspect(program, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FunctionDeclaration:
			consider(nameOf(n.Function.Name), n.Function)
		case *ast.Binding:
			consider(nameOf(n.Target), n.Initializer)
		}
		return true
	})
	return found
}

func changesVariable(node ast.Node) bool {
	if unary, ok := node.(*ast.UnaryExpression); ok {
		return unary.Operator == token.INCREMENT || unary.Operator == token.DECREMENT
	}
	return is[*ast.AssignExpression](node)
}

// clockWatch finds where one loop uses the clock.
type clockWatch struct {
	functions map[string]bool
	// variables are those that the loop sets from the clock.
	variables map[string]bool
}

func (w clockWatch) reads(node ast.Node) bool {
	return contains(node, func(n ast.Node) bool { return isClockReading(n, w.functions) || w.variables[nameOf(n)] })
}

// stores gives the target that node sets from the clock, or nil.
func (w clockWatch) stores(node ast.Node) ast.Node {
	switch n := node.(type) {
	case *ast.AssignExpression:
		if n.Operator == token.ASSIGN && w.reads(n.Right) {
			return n.Left
		}
	case *ast.Binding:
		if w.reads(n.Initializer) {
			return n.Target
		}
	}
	return nil
}

func (w clockWatch) compares(test ast.Expression) bool {
	if not, ok := test.(*ast.UnaryExpression); ok && not.Operator == token.NOT {
		return w.compares(not.Operand)
	}
	comparison, ok := test.(*ast.BinaryExpression)
	if !ok {
		return false
	}
	_, isComparison := comparisons[comparison.Operator]
	return isComparison && w.reads(test) && !w.hasOtherEffect(test)
}

func (w clockWatch) hasOtherEffect(test ast.Node) bool {
	return contains(test, func(n ast.Node) bool { return changesVariable(n) && w.stores(n) == nil })
}

// waitsForClock reports whether time alone ends the loop, so that the clock may stride from turn to turn.
func (r *rewriter) waitsForClock(loop loopParts) bool {
	watch := clockWatch{functions: r.clockFunctions, variables: map[string]bool{}}
	actions := loop.actions()
	idle := !watch.hasOtherEffect(loop.test)
	for _, action := range actions {
		target := watch.stores(action)
		idle = idle && target != nil
		inspect(target, func(n ast.Node) bool {
			if name := nameOf(n); name != "" {
				watch.variables[name] = true
			}
			return !is[*ast.DotExpression](n) && !is[*ast.BracketExpression](n)
		})
	}
	if idle {
		// The realm strides only when a turn has really read the clock.
		return true
	}
	exits := countExits(*loop.body, false)
	if !isAlwaysTrue(loop.test) {
		return exits == 0 && watch.compares(loop.test)
	}
	return exits == 1 && slices.ContainsFunc(actions, func(action ast.Node) bool {
		exit, ok := action.(*ast.IfStatement)
		return ok && countExits(exit, false) == 1 && watch.compares(exit.Test)
	})
}

func isAlwaysTrue(test ast.Expression) bool {
	switch literal := test.(type) {
	case *ast.BooleanLiteral:
		return literal.Value
	case *ast.NumberLiteral:
		return literal.Value == int64(1)
	default:
		return test == nil
	}
}

// countExits counts the statements that may leave the loop whose body holds node.
func countExits(node ast.Node, breakStaysInside bool) (exits int) {
	switch n := node.(type) {
	case *ast.ReturnStatement, *ast.ThrowStatement:
		return 1
	case *ast.BranchStatement:
		if n.Label != nil || n.Token == token.BREAK && !breakStaysInside {
			return 1
		}
	case ast.Statement:
		_, isLoop := partsOf(node)
		eachChild(node, func(child ast.Node) {
			exits += countExits(child, breakStaysInside || isLoop || is[*ast.SwitchStatement](node))
		})
	}
	return exits
}
