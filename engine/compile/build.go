package compile

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

func identifier(at file.Idx, name string) *ast.Identifier {
	return &ast.Identifier{Idx: at, Name: unistring.NewFromString(name)}
}

func number(at file.Idx, value int64) ast.Expression {
	return &ast.NumberLiteral{Idx: at, Value: value}
}

func text(at file.Idx, value string) ast.Expression {
	return &ast.StringLiteral{Idx: at, Value: unistring.NewFromString(value)}
}

func call(at file.Idx, callee ast.Expression, arguments ...ast.Expression) *ast.CallExpression {
	return &ast.CallExpression{Callee: callee, LeftParenthesis: at, RightParenthesis: at, ArgumentList: arguments}
}

func member(at file.Idx, object ast.Expression, name string) ast.Expression {
	return &ast.DotExpression{Left: object, Identifier: *identifier(at, name)}
}

func sequence(expressions ...ast.Expression) ast.Expression {
	return &ast.SequenceExpression{Sequence: expressions}
}

func assign(target, value ast.Expression) ast.Statement {
	return statement(&ast.AssignExpression{Operator: token.ASSIGN, Left: target, Right: value})
}

func yield(at file.Idx, value ast.Expression) ast.Expression {
	return &ast.YieldExpression{Yield: at, Argument: value}
}

func statement(expression ast.Expression) ast.Statement {
	return &ast.ExpressionStatement{Expression: expression}
}

func block(at file.Idx, list ...ast.Statement) *ast.BlockStatement {
	return &ast.BlockStatement{LeftBrace: at, RightBrace: at, List: list}
}

func declare(at file.Idx, kind token.Token, target ast.BindingTarget, value ast.Expression) ast.Statement {
	return &ast.LexicalDeclaration{Idx: at, Token: kind, List: []*ast.Binding{{Target: target, Initializer: value}}}
}

func when(at file.Idx, test ast.Expression, list ...ast.Statement) ast.Statement {
	return &ast.IfStatement{If: at, Test: test, Consequent: block(at, list...)}
}

func returning(value ast.Expression) ast.Statement {
	return &ast.ReturnStatement{Return: 1, Argument: value}
}

func function(parameters []string, body ...ast.Statement) *ast.FunctionLiteral {
	list := &ast.ParameterList{Opening: 1, Closing: 1}
	for _, name := range parameters {
		list.List = append(list.List, &ast.Binding{Target: identifier(1, name)})
	}
	return &ast.FunctionLiteral{Function: 1, ParameterList: list, Body: block(1, body...)}
}
