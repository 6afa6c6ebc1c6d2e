package compile

import "github.com/dop251/goja/ast"

// visitor is given each child of a node, and may replace it. Where the tree allows only
// one type of node, such as a try's block or a method's function, it must change the child in place.
type visitor struct {
	onExpression func(ast.Expression) ast.Expression
	onStatement  func(ast.Statement) ast.Statement
}

func (v visitor) expressions(children ...*ast.Expression) {
	for _, child := range children {
		if *child != nil {
			*child = v.onExpression(*child)
		}
	}
}

func (v visitor) statements(children ...*ast.Statement) {
	for _, child := range children {
		if *child != nil {
			*child = v.onStatement(*child)
		}
	}
}

func (v visitor) expressionList(list []ast.Expression) {
	for i := range list {
		v.expressions(&list[i])
	}
}

func (v visitor) statementList(list []ast.Statement) {
	for i := range list {
		v.statements(&list[i])
	}
}

func inPlace[Node ast.Expression](v visitor, nodes ...Node) {
	for _, node := range nodes {
		if ast.Expression(node) != nil {
			v.onExpression(node)
		}
	}
}

// children visits the direct children of an expression or statement, in source order.
func (v visitor) children(node ast.Node) {
	if _, isStatement := node.(ast.Statement); isStatement {
		v.statementChildren(node)
	} else {
		v.expressionChildren(node)
	}
}

func (v visitor) expressionChildren(node ast.Node) {
	switch n := node.(type) {
	case *ast.ArrayLiteral:
		v.expressionList(n.Value)
	case *ast.ArrayPattern:
		v.expressionList(n.Elements)
		v.expressions(&n.Rest)
	case *ast.ArrowFunctionLiteral:
		v.parameters(n.ParameterList)
		if body, isConcise := n.Body.(*ast.ExpressionBody); isConcise {
			v.expressions(&body.Expression)
		} else if body, ok := n.Body.(*ast.BlockStatement); ok {
			v.onStatement(body)
		}
	case *ast.AssignExpression:
		v.expressions(&n.Left, &n.Right)
	case *ast.AwaitExpression:
		v.expressions(&n.Argument)
	case *ast.BinaryExpression:
		v.expressions(&n.Left, &n.Right)
	case *ast.Binding:
		inPlace(v, n.Target)
		v.expressions(&n.Initializer)
	case *ast.BracketExpression:
		v.expressions(&n.Left, &n.Member)
	case *ast.CallExpression:
		v.expressions(&n.Callee)
		v.expressionList(n.ArgumentList)
	case *ast.ClassLiteral:
		v.expressions(&n.SuperClass)
		v.classElements(n.Body)
	case *ast.ConditionalExpression:
		v.expressions(&n.Test, &n.Consequent, &n.Alternate)
	case *ast.DotExpression:
		v.expressions(&n.Left)
	case *ast.FunctionLiteral:
		v.parameters(n.ParameterList)
		v.onStatement(n.Body)
	case *ast.NewExpression:
		v.expressions(&n.Callee)
		v.expressionList(n.ArgumentList)
	case *ast.ObjectLiteral:
		inPlace(v, n.Value...)
	case *ast.ObjectPattern:
		inPlace(v, n.Properties...)
		v.expressions(&n.Rest)
	case *ast.Optional:
		v.expressions(&n.Expression)
	case *ast.OptionalChain:
		v.expressions(&n.Expression)
	case *ast.PrivateDotExpression:
		v.expressions(&n.Left)
	case *ast.PropertyKeyed:
		v.expressions(&n.Key, &n.Value)
	case *ast.PropertyShort:
		inPlace(v, &n.Name)
		v.expressions(&n.Initializer)
	case *ast.SequenceExpression:
		v.expressionList(n.Sequence)
	case *ast.SpreadElement:
		v.expressions(&n.Expression)
	case *ast.TemplateLiteral:
		v.expressions(&n.Tag)
		v.expressionList(n.Expressions)
	case *ast.UnaryExpression:
		v.expressions(&n.Operand)
	case *ast.YieldExpression:
		v.expressions(&n.Argument)
	}
}

func (v visitor) parameters(list *ast.ParameterList) {
	inPlace(v, list.List...)
	v.expressions(&list.Rest)
}

func (v visitor) classElements(elements []ast.ClassElement) {
	for _, element := range elements {
		switch e := element.(type) {
		case *ast.FieldDefinition:
			v.expressions(&e.Key, &e.Initializer)
		case *ast.MethodDefinition:
			v.expressions(&e.Key)
			inPlace(v, e.Body)
		case *ast.ClassStaticBlock:
			v.onStatement(e.Block)
		}
	}
}

func (v visitor) statementChildren(node ast.Node) {
	switch n := node.(type) {
	case *ast.BlockStatement:
		v.statementList(n.List)
	case *ast.CaseStatement:
		v.expressions(&n.Test)
		v.statementList(n.Consequent)
	case *ast.ClassDeclaration:
		inPlace(v, n.Class)
	case *ast.DoWhileStatement:
		v.statements(&n.Body)
		v.expressions(&n.Test)
	case *ast.ExpressionStatement:
		v.expressions(&n.Expression)
	case *ast.ForInStatement:
		v.loopHead(n.Into)
		v.expressions(&n.Source)
		v.statements(&n.Body)
	case *ast.ForOfStatement:
		v.loopHead(n.Into)
		v.expressions(&n.Source)
		v.statements(&n.Body)
	case *ast.ForStatement:
		v.loopHead(n.Initializer)
		v.expressions(&n.Test, &n.Update)
		v.statements(&n.Body)
	case *ast.FunctionDeclaration:
		inPlace(v, n.Function)
	case *ast.IfStatement:
		v.expressions(&n.Test)
		v.statements(&n.Consequent, &n.Alternate)
	case *ast.LabelledStatement:
		v.statements(&n.Statement)
	case *ast.LexicalDeclaration:
		inPlace(v, n.List...)
	case *ast.ReturnStatement:
		v.expressions(&n.Argument)
	case *ast.SwitchStatement:
		v.expressions(&n.Discriminant)
		for _, clause := range n.Body {
			v.onStatement(clause)
		}
	case *ast.ThrowStatement:
		v.expressions(&n.Argument)
	case *ast.TryStatement:
		v.onStatement(n.Body)
		if n.Catch != nil {
			inPlace(v, n.Catch.Parameter)
			v.onStatement(n.Catch.Body)
		}
		if n.Finally != nil {
			v.onStatement(n.Finally)
		}
	case *ast.VariableStatement:
		inPlace(v, n.List...)
	case *ast.WhileStatement:
		v.expressions(&n.Test)
		v.statements(&n.Body)
	case *ast.WithStatement:
		v.expressions(&n.Object)
		v.statements(&n.Body)
	}
}

func (v visitor) loopHead(head ast.Node) {
	switch n := head.(type) {
	case *ast.ForLoopInitializerExpression:
		v.expressions(&n.Expression)
	case *ast.ForLoopInitializerVarDeclList:
		inPlace(v, n.List...)
	case *ast.ForLoopInitializerLexicalDecl:
		inPlace(v, n.LexicalDeclaration.List...)
	case *ast.ForIntoVar:
		inPlace(v, n.Binding)
	case *ast.ForDeclaration:
		inPlace(v, n.Target)
	case *ast.ForIntoExpression:
		v.expressions(&n.Expression)
	}
}
