package compile

import (
	"cmp"
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
)

// StepWeight is the weight of the code that one step pays for. A weight of 1 is about what
// goja takes over a variable or an operator, and the others were measured against that.
const StepWeight = 20

const (
	callWeight     = 5
	objectWeight   = 7
	propertyWeight = 9
	arrayWeight    = 28
	newWeight      = 44
	closureWeight  = 34
	iteratorWeight = 60
	promiseWeight  = 80
	keysWeight     = 200
)

// scales give each function and each loop turn its weight, as the argument of the hook that
// starts it. A heavy branch gets a hook of its own, so that it counts only when it runs.
type scales struct {
	// meters are the hooks that start a function or a turn.
	meters []Hook
	// branchHook makes the call that counts a branch.
	branchHook func(at file.Idx, weight ast.Expression) ast.Expression
	// percent scales every weight.
	percent int
	// meter is that of the innermost function or loop, once it has been met.
	meter *ast.CallExpression
}

// weigh returns the weight of running node once, less what hooks inside it count.
func (s *scales) weigh(node ast.Node) int {
	if loop, isLoop := partsOf(node); isLoop {
		return s.loop(node, loop)
	}
	switch n := node.(type) {
	case nil:
		return 0
	case *ast.FunctionLiteral:
		return s.function(n, n.ParameterList, n.Async, n.Generator)
	case *ast.ArrowFunctionLiteral:
		return s.function(n, n.ParameterList, n.Async, false)
	case *ast.BlockStatement:
		return s.list(&n.List)
	case *ast.IfStatement:
		return s.weigh(n.Test) + max(s.branchStatement(&n.Consequent), s.branchStatement(&n.Alternate))
	case *ast.SwitchStatement:
		weight, heaviest := s.weigh(n.Discriminant), 0
		for _, clause := range n.Body {
			weight, heaviest = weight+s.weigh(clause.Test), max(heaviest, s.branch(&clause.Consequent))
		}
		return weight + heaviest
	case *ast.TryStatement:
		return s.try(n)
	case *ast.ThrowStatement:
		// An error has a charge of its own, and most checks never throw.
		s.weigh(n.Argument)
		return 0
	case *ast.ConditionalExpression:
		return 1 + s.weigh(n.Test) + (s.weigh(n.Consequent)+s.weigh(n.Alternate))/2
	case *ast.CallExpression:
		if slices.Contains(s.meters, Hook(nameOf(n.Callee))) {
			s.meter = n
		}
	}
	return ownWeight(node) + s.children(node)
}

func ownWeight(node ast.Node) int {
	switch n := node.(type) {
	case *ast.CallExpression, *ast.TemplateLiteral, *ast.YieldExpression:
		return callWeight
	case *ast.ObjectLiteral:
		return objectWeight + propertyWeight*len(n.Value)
	case *ast.ArrayLiteral, *ast.ArrayPattern:
		return arrayWeight
	case *ast.NewExpression, *ast.RegExpLiteral:
		return newWeight
	case *ast.SpreadElement, *ast.ClassLiteral:
		return iteratorWeight
	case *ast.Identifier:
		if n.Name == "arguments" {
			return arrayWeight
		}
	case *ast.ExpressionStatement, *ast.SequenceExpression, *ast.Binding, *ast.LexicalDeclaration, *ast.VariableStatement:
		return 0
	}
	return 1
}

func (s *scales) children(node ast.Node) (weight int) {
	eachChild(node, func(child ast.Node) { weight += s.weigh(child) })
	return weight
}

// metered gives what weigh returns to the first meter that it meets. With none, it returns that weight.
func (s *scales) metered(weigh func() int) (unmetered int) {
	outer := s.meter
	defer func() { s.meter = outer }()
	s.meter = nil
	weight := weigh()
	if s.meter == nil {
		return weight
	}
	s.meter.ArgumentList = []ast.Expression{number(s.meter.LeftParenthesis, int64(max(weight*s.percent/100, StepWeight)))}
	return 0
}

func (s *scales) function(node ast.Node, parameters *ast.ParameterList, async, generator bool) int {
	s.metered(func() int {
		weight := s.children(node)
		if parameters.Rest != nil || generator {
			weight += closureWeight
		}
		if async {
			weight += promiseWeight
		}
		return weight
	})
	return closureWeight
}

func (s *scales) loop(node ast.Node, loop loopParts) (start int) {
	eachChild(node, func(child ast.Node) {
		if child != loop.test && child != loop.update && child != *loop.body {
			start += s.weigh(child)
		}
	})
	perTurn := 0
	switch node.(type) {
	case *ast.ForOfStatement:
		start, perTurn = start+iteratorWeight, objectWeight+propertyWeight
	case *ast.ForInStatement:
		start += keysWeight
	}
	return start + s.metered(func() int { return perTurn + s.weigh(loop.test) + s.weigh(loop.update) + s.weigh(*loop.body) })
}

func (s *scales) try(n *ast.TryStatement) int {
	weight := s.weigh(n.Body)
	if n.Catch != nil {
		s.branch(&n.Catch.Body.List)
	}
	if n.Finally != nil {
		weight += s.weigh(n.Finally)
	}
	return weight
}

// list takes what follows a statement that may leave, such as a fast path, for a branch.
func (s *scales) list(statements *[]ast.Statement) (weight int) {
	var (
		counted []ast.Statement
		start   int
	)
	for i, next := range *statements {
		if i+1 < len(*statements) && !mayLeave(next) {
			continue
		}
		stretch := slices.Clone((*statements)[start : i+1])
		if start == 0 {
			weight += s.sum(stretch)
		} else {
			weight += s.countApart(&stretch, s.sum(stretch))
		}
		counted, start = append(counted, stretch...), i+1
	}
	*statements = counted
	return weight
}

func (s *scales) sum(statements []ast.Statement) (weight int) {
	for _, next := range statements {
		weight += s.weigh(next)
	}
	return weight
}

func mayLeave(node ast.Statement) bool {
	return is[*ast.IfStatement](node) && contains(node, func(inner ast.Node) bool {
		return is[*ast.ReturnStatement](inner) || is[*ast.BranchStatement](inner)
	})
}

func (s *scales) branch(statements *[]ast.Statement) int {
	return s.countApart(statements, s.list(statements))
}

func (s *scales) branchStatement(slot *ast.Statement) int {
	// Sloppy code may declare a function as the whole of a branch.
	if *slot == nil || is[*ast.FunctionDeclaration](*slot) {
		return s.weigh(*slot)
	}
	if body, ok := (*slot).(*ast.BlockStatement); ok {
		return s.branch(&body.List)
	}
	statements := []ast.Statement{*slot}
	weight := s.branch(&statements)
	if len(statements) > 1 {
		*slot = block(statements[0].Idx0(), statements...)
	}
	return weight
}

// countApart returns the part of a branch's weight that is left to the code around it. A light one is not worth a hook.
func (s *scales) countApart(statements *[]ast.Statement, weight int) int {
	if weight <= StepWeight || s.meter == nil {
		return weight
	}
	at := cmp.Or((*statements)[0].Idx0(), s.meter.LeftParenthesis)
	*statements = slices.Insert(*statements, 0, statement(s.branchHook(at, number(at, int64(weight*s.percent/100+callWeight)))))
	return 0
}
