package compile

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/parser"
)

// hookLibrary(weight) starts each function, loop turn and heavy branch of the engine's own library.
const hookLibrary = "%library"

// Library compiles a file of the engine's own library, which needs no rewriting beyond the
// counting of its steps. The program gives a function of the parameters and then a hook,
// which it calls with the weight of the code that it is about to run.
func Library(name, parameters, source string) (*goja.Program, error) {
	tree, err := goja.Parse(name, "(function ("+parameters+") {"+source+"\n})", parser.WithDisableSourceMaps)
	if err != nil {
		return nil, err
	}
	var v visitor
	count := func(node ast.Node) ast.Expression { return call(node.Idx0(), identifier(node.Idx0(), hookLibrary)) }
	v.onExpression = func(node ast.Expression) ast.Expression {
		v.expressionChildren(node)
		switch n := node.(type) {
		case *ast.FunctionLiteral:
			prepend(n.Body, statement(count(n)))
		case *ast.ArrowFunctionLiteral:
			if body, isConcise := n.Body.(*ast.ExpressionBody); isConcise {
				body.Expression = sequence(count(n), body.Expression)
			} else if body, ok := n.Body.(*ast.BlockStatement); ok {
				prepend(body, statement(count(n)))
			}
		}
		return node
	}
	v.onStatement = func(node ast.Statement) ast.Statement {
		v.statementChildren(node)
		if loop, isLoop := partsOf(node); isLoop {
			*loop.body = block(loop.at, statement(count(node)), *loop.body)
		}
		return node
	}
	weights := scales{
		meters: []Hook{hookLibrary},
		// Its objects have many properties and long prototype chains, which make each lookup slower.
		percent: 160,
		branchHook: func(at file.Idx, weight ast.Expression) ast.Expression {
			return call(at, identifier(at, hookLibrary), weight)
		},
	}
	eachChild(tree.Body[0], func(node ast.Node) {
		wrapper, _ := node.(*ast.FunctionLiteral)
		v.onStatement(wrapper.Body)
		weights.weigh(wrapper)
		wrapper.ParameterList.List = append(wrapper.ParameterList.List, &ast.Binding{Target: identifier(1, hookLibrary)})
	})
	return goja.CompileAST(tree, true)
}
