package compile

import "github.com/dop251/goja/ast"

// eachChild calls visit for the direct children of node.
func eachChild(node ast.Node, visit func(ast.Node)) {
	visitor{
		onExpression: func(e ast.Expression) ast.Expression { visit(e); return e },
		onStatement:  func(s ast.Statement) ast.Statement { visit(s); return s },
	}.children(node)
}

// inspect calls visit for node and all below it, leaving out what is below a node for which it returns false.
func inspect(node ast.Node, visit func(ast.Node) bool) {
	if node != nil && visit(node) {
		eachChild(node, func(child ast.Node) { inspect(child, visit) })
	}
}

// contains reports whether match holds for any node that runs as part of this one, so not inside a function.
func contains(node ast.Node, match func(ast.Node) bool) (found bool) {
	inspect(node, func(n ast.Node) bool {
		found = found || match(n)
		return !found && !isFunction(n)
	})
	return found
}

func isFunction(node ast.Node) bool {
	switch node.(type) {
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
		return true
	default:
		return false
	}
}

// deeperThan reports whether the tree below node has more than limit levels. It descends no further than that.
func deeperThan(node ast.Node, limit int) bool {
	found := limit == 0
	if !found {
		eachChild(node, func(child ast.Node) { found = found || deeperThan(child, limit-1) })
	}
	return found
}
