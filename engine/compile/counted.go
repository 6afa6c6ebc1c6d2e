package compile

import (
	"math"
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// Comparison is the test of a loop that only counts: counter <comparison> bound.
//
// [HookSkip] is given it at the start of a turn, with the bound, the lag (how far the test sees
// the counter behind, as in i++ < n), and each variable's value and step, the counter first.
// The step [AddsCounter] stands for sum += counter.
type Comparison int64

// The comparisons.
const (
	Less Comparison = iota
	AtMost
	Greater
	AtLeast
	Unequal
	// NotMultiple is counter % bound != 0, with which a long count is split into batches.
	NotMultiple
)

// AddsCounter is no real step, since a variable that does not change is never listed.
const AddsCounter = 0

var comparisons = map[token.Token]Comparison{
	token.LESS: Less, token.LESS_OR_EQUAL: AtMost, token.GREATER: Greater, token.GREATER_OR_EQUAL: AtLeast,
	token.NOT_EQUAL: Unequal, token.STRICT_NOT_EQUAL: Unequal, token.REMAINDER: NotMultiple,
}

// bareRemainder turns the test a % b != 0 into a % b, and leaves any other as it is.
func bareRemainder(test ast.Expression) ast.Expression {
	if outer, ok := test.(*ast.BinaryExpression); ok && comparisons[outer.Operator] == Unequal {
		remainder, isBinary := outer.Left.(*ast.BinaryExpression)
		zero, isNumber := outer.Right.(*ast.NumberLiteral)
		if isBinary && remainder.Operator == token.REMAINDER && isNumber && zero.Literal == "0" {
			return remainder
		}
	}
	return test
}

// count is a variable that changes by a fixed step each turn, or by the variable addend.
type count struct {
	variable *ast.Identifier
	step     int64
	addend   string
}

func countOf(node ast.Node) (count, bool) {
	var target, amount ast.Expression
	operator := token.PLUS
	switch n := node.(type) {
	case *ast.UnaryExpression:
		if !changesVariable(n) {
			return count{}, false
		}
		if target, amount = n.Operand, number(n.Idx, 1); n.Operator == token.DECREMENT {
			operator = token.MINUS
		}
	case *ast.AssignExpression:
		target, operator, amount = n.Left, n.Operator, n.Right
		if sum, ok := amount.(*ast.BinaryExpression); ok && operator == token.ASSIGN && nameOf(sum.Left) == nameOf(target) {
			operator, amount = sum.Operator, sum.Right
		}
	}
	variable, ok := target.(*ast.Identifier)
	step := wholeNumber(amount)
	switch {
	case ok && operator == token.PLUS:
		return count{variable, step, nameOf(amount)}, step != 0 || nameOf(amount) != ""
	case ok && operator == token.MINUS:
		return count{variable: variable, step: -step}, step != 0
	default:
		return count{}, false
	}
}

// wholeNumber is the value of a small integer literal, and 0 for any other node.
func wholeNumber(node ast.Node) int64 {
	literal, ok := node.(*ast.NumberLiteral)
	if !ok {
		return 0
	}
	value, ok := literal.Value.(float64)
	if whole, isWhole := literal.Value.(int64); isWhole {
		value, ok = float64(whole), true
	}
	if !ok || value != math.Trunc(value) || value > math.MaxInt32 {
		return 0
	}
	return int64(value)
}

// countingLoop is a loop that does nothing but count. counts[0] is the counter that its test reads.
type countingLoop struct {
	comparison Comparison
	bound      ast.Expression
	lag        int64
	counts     []count
}

func asCountingLoop(loop loopParts) (result countingLoop, ok bool) {
	tested := bareRemainder(loop.test)
	result = countingLoop{comparison: Unequal, bound: number(loop.at, 0)}
	if test, isBinary := tested.(*ast.BinaryExpression); isBinary {
		if result.comparison, ok = comparisons[test.Operator]; !ok {
			return result, false
		}
		tested, result.bound = test.Left, test.Right
	}
	actions := loop.actions()
	update, updates := tested.(*ast.UnaryExpression)
	if updates {
		actions, tested = append(actions, update), update.Operand
	}
	counter := nameOf(tested)
	for _, action := range actions {
		next, isCount := countOf(action)
		if !isCount || result.changes(nameOf(next.variable)) {
			return result, false
		}
		isCounter := nameOf(next.variable) == counter
		// A sum must add the counter as it is at the start of the turn.
		if next.addend != "" && (next.addend != counter || isCounter || result.changes(counter)) {
			return result, false
		}
		if result.counts = append(result.counts, next); isCounter {
			slices.Reverse(result.counts)
		}
	}
	if !result.changes(counter) {
		return result, false
	}
	if updates && update.Postfix {
		result.lag = result.counts[0].step
	}
	return result, !contains(result.bound, result.mayVary)
}

func (c countingLoop) changes(name string) bool {
	return slices.ContainsFunc(c.counts, func(other count) bool { return nameOf(other.variable) == name })
}

func (c countingLoop) mayVary(node ast.Node) bool {
	switch node.(type) {
	case *ast.Identifier:
		return c.changes(nameOf(node))
	case *ast.NumberLiteral, *ast.BinaryExpression:
		return false
	case *ast.UnaryExpression:
		return changesVariable(node)
	default:
		return true
	}
}

// skipCounting is the statement that lets the realm skip all but the last turn, if the loop only counts.
func (r *rewriter) skipCounting(loop loopParts) []ast.Statement {
	counting, ok := asCountingLoop(loop)
	if !ok {
		return nil
	}
	at := loop.at
	arguments := []ast.Expression{number(at, int64(counting.comparison)), counting.bound, number(at, counting.lag)}
	var updates []ast.Statement
	for i, count := range counting.counts {
		arguments = append(arguments, count.variable, number(at, count.step))
		updates = append(updates, assign(count.variable, r.hook(at, HookSkipped, number(at, int64(i)))))
	}
	var skips ast.Expression = r.hook(at, HookSkip, arguments...)
	// Reading the bound once more must not call an object's valueOf.
	inspect(counting.bound, func(node ast.Node) bool {
		if variable, isVariable := node.(*ast.Identifier); isVariable {
			kind := &ast.UnaryExpression{Operator: token.TYPEOF, Idx: at, Operand: variable}
			isNumber := &ast.BinaryExpression{Operator: token.STRICT_EQUAL, Left: kind, Right: text(at, "number"), Comparison: true}
			skips = &ast.BinaryExpression{Operator: token.LOGICAL_AND, Left: isNumber, Right: skips}
		}
		return true
	})
	return []ast.Statement{when(at, skips, updates...)}
}
