package compile

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
)

// loopParts is any kind of loop. Those that go over a collection have no test.
type loopParts struct {
	at           file.Idx
	test, update ast.Expression
	body         *ast.Statement
	iterates     bool
}

func partsOf(node ast.Node) (loop loopParts, isLoop bool) {
	switch n := node.(type) {
	case *ast.ForStatement:
		return loopParts{at: n.For, test: n.Test, update: n.Update, body: &n.Body}, true
	case *ast.WhileStatement:
		return loopParts{at: n.While, test: n.Test, body: &n.Body}, true
	case *ast.DoWhileStatement:
		return loopParts{at: n.Do, test: n.Test, body: &n.Body}, true
	case *ast.ForInStatement:
		return loopParts{at: n.For, body: &n.Body, iterates: true}, true
	case *ast.ForOfStatement:
		return loopParts{at: n.For, body: &n.Body, iterates: true}, true
	default:
		return loopParts{}, false
	}
}

func suspends(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.AwaitExpression, *ast.YieldExpression:
		return true
	case *ast.ForOfStatement:
		return n.Await
	default:
		return false
	}
}

// loop rewrites a loop together with its labels, which must stay next to it. For any other statement it returns nil.
func (r *rewriter) loop(labelled ast.Statement) ast.Statement {
	slot := &labelled
	for {
		label, ok := (*slot).(*ast.LabelledStatement)
		if !ok {
			break
		}
		slot = &label.Statement
	}
	node := *slot
	loop, isLoop := partsOf(node)
	if !isLoop {
		return nil
	}
	// In an async generator, return awaits.
	holdsThread := !contains(node, suspends) && (r.kind != asyncGenerator || !contains(node, is[*ast.ReturnStatement]))
	turn := []ast.Statement{statement(r.hook(loop.at, HookTurn))}
	switch {
	case !holdsThread || loop.iterates:
	case r.waitsForClock(loop):
		turn[0] = statement(r.hook(loop.at, HookWait))
	default:
		turn = append(turn, r.skipCounting(loop)...)
	}

	r.children(node)
	if forOf, ok := node.(*ast.ForOfStatement); ok {
		if forOf.Await {
			return r.forAwait(forOf, func(turns ast.Statement) ast.Statement { *slot = turns; return labelled })
		}
		r.script.notes.addOperand(forOf.Source, nil)
	}
	if declaration, ok := (*loop.body).(*ast.FunctionDeclaration); ok {
		panic(r.source.Fault(int(declaration.Idx0())-1, "A function cannot be declared as the body of a loop"))
	}
	*loop.body = block(loop.at, append(turn, *loop.body)...)
	if !holdsThread {
		return labelled
	}
	return block(loop.at,
		statement(r.hook(loop.at, HookBegin)),
		&ast.TryStatement{Try: loop.at, Body: block(loop.at, labelled), Finally: block(loop.at, statement(r.hook(loop.at, HookEnd)))})
}

// flatten lists what a loop's body or update does, without its blocks, commas and empty statements.
func flatten(node ast.Node) (actions []ast.Node) {
	switch node.(type) {
	case nil, *ast.EmptyStatement:
	case *ast.BlockStatement, *ast.ExpressionStatement, *ast.SequenceExpression, *ast.LexicalDeclaration, *ast.VariableStatement:
		eachChild(node, func(child ast.Node) { actions = append(actions, flatten(child)...) })
	default:
		actions = append(actions, node)
	}
	return actions
}

// actions is what a turn does between two tests.
func (loop loopParts) actions() []ast.Node {
	return append(flatten(*loop.body), flatten(loop.update)...)
}

func is[Type ast.Node](node ast.Node) bool {
	_, ok := node.(Type)
	return ok
}

// nameOf is the name of a variable, and empty for any other node.
func nameOf(node ast.Node) string {
	if variable, ok := node.(*ast.Identifier); ok {
		return variable.Name.String()
	}
	return ""
}
