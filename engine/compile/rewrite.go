package compile

import (
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/tdewolff/parse/v2/js"
)

// functionKind says what await, yield and return must become in a function.
type functionKind int

const (
	ordinary functionKind = iota
	// The other kinds compile to generators, whose yields stand for awaits.
	asyncGenerator
	moduleBody
)

type rewriter struct {
	*unit
	visitor
	script *Script
	kind   functionKind
	// imported holds the names of a module's imports.
	imported map[string]bool
	// clockFunctions holds the names of the learner's functions that only read the clock.
	clockFunctions map[string]bool
	// inferredNames holds what an anonymous async generator is assigned to.
	inferredNames map[*ast.FunctionLiteral]string
	// metaProperties counts the uses of new.target so far.
	metaProperties int
	// awaitsAtTop: the module has a top-level await.
	awaitsAtTop bool
}

func newRewriter(u *unit, script *Script) *rewriter {
	r := &rewriter{unit: u, script: script, inferredNames: map[*ast.FunctionLiteral]string{}}
	r.visitor = visitor{onExpression: r.expression, onStatement: r.statement}
	script.notes = notes{callees: map[int]ast.Expression{}, operands: map[int]operand{}, names: map[int]string{}}
	return r
}

// offset turns a position in the tree into one in the code.
func (r *rewriter) offset(at file.Idx) int { return int(at) - 1 - r.source.lead }

func (r *rewriter) index(offset int) file.Idx { return file.Idx(offset + 1 + r.source.lead) }

// written is the learner's own text for a node's Source, which the parser took from the masked code.
func (r *rewriter) written(start file.Idx, masked string) string {
	return r.source.code[r.offset(start):][:len(masked)]
}

func (r *rewriter) topLevel(wrapper *ast.FunctionLiteral) {
	if deeperThan(wrapper, maxTreeDepth) {
		panic(r.source.tooDeep())
	}
	r.clockFunctions = findClockFunctions(wrapper)
	r.statement(wrapper.Body)
}

func (r *rewriter) expression(node ast.Expression) ast.Expression {
	switch n := node.(type) {
	case *ast.FunctionLiteral:
		return r.function(n)
	case *ast.ArrowFunctionLiteral:
		r.arrow(n)
	case *ast.ClassLiteral:
		r.class(n)
	case *ast.ObjectLiteral:
		return r.object(n)
	case *ast.CallExpression:
		return r.call(n)
	case *ast.AwaitExpression:
		return r.await(n.Await, r.expression(n.Argument))
	case *ast.YieldExpression:
		return r.yield(n)
	case *ast.DotExpression:
		if keyword, ok := n.Left.(*ast.Identifier); ok && r.syntax.Metas[r.offset(keyword.Idx)] {
			return r.hook(keyword.Idx, HookMeta)
		}
		r.children(n)
	case *ast.Binding:
		r.assignment(n, n.Target, &n.Initializer)
	case *ast.AssignExpression:
		r.assignment(n, n.Left, &n.Right)
	case *ast.NewExpression:
		r.children(n)
		r.script.notes.callees[int(n.New)-1] = n.Callee
	case *ast.SpreadElement:
		r.children(n)
		r.script.notes.addOperand(n.Expression, nil)
		n.Expression = r.hook(positionOf(n.Expression), HookSpread, n.Expression)
	case *ast.MetaProperty:
		r.metaProperties++
	case *ast.OptionalChain:
		return r.optionalChain(n)
	case *ast.TemplateLiteral:
		r.children(n)
		n.Tag = r.withoutReceiver(n.Tag)
	default:
		r.children(n)
	}
	return node
}

func (r *rewriter) assignment(node, target ast.Expression, value *ast.Expression) {
	r.inferName(target, *value)
	if isFunction(*value) {
		r.script.notes.nameFunction(*value, strings.ReplaceAll(strings.TrimPrefix(describe(target), "this."), ".prototype.", "."))
	}
	r.children(node)
	if pattern, ok := target.(ast.Pattern); ok && *value != nil {
		r.script.notes.addOperand(*value, pattern)
	} else if ok {
		// A parameter or a loop's variable: the value has no text.
		r.script.notes.operands[int(pattern.Idx0())-1] = operand{pattern: pattern}
	}
}

func (r *rewriter) statement(node ast.Statement) ast.Statement {
	if loop := r.loop(node); loop != nil {
		return loop
	}
	switch n := node.(type) {
	case *ast.BlockStatement:
		adoptions := r.adoptDeclarations(n.List)
		r.children(n)
		prepend(n, adoptions...)
	case *ast.SwitchStatement:
		r.switchStatement(n)
	case *ast.ThrowStatement:
		n.Argument = r.hook(n.Throw, HookThrow, r.expression(n.Argument))
	case *ast.ReturnStatement:
		r.children(n)
		if r.kind == moduleBody {
			panic(r.source.Fault(int(n.Return)-1, "Illegal return statement"))
		}
		if r.kind == asyncGenerator && n.Argument != nil {
			n.Argument = r.await(n.Return, n.Argument)
		}
	default:
		r.children(n)
	}
	return node
}

// prepend adds statements to the start of a block, after its directives.
func prepend(body *ast.BlockStatement, statements ...ast.Statement) {
	at := slices.IndexFunc(body.List, func(s ast.Statement) bool { return !isDirective(s) })
	if at < 0 {
		at = len(body.List)
	}
	body.List = slices.Insert(body.List, at, statements...)
}

func isDirective(node ast.Statement) bool {
	s, ok := node.(*ast.ExpressionStatement)
	if ok {
		_, ok = s.Expression.(*ast.StringLiteral)
	}
	return ok
}

// checkDirectives makes up for goja, which takes a rest parameter for a simple one.
func (r *rewriter) checkDirectives(parameters *ast.ParameterList, body *ast.BlockStatement) {
	for _, directive := range body.List {
		if parameters.Rest == nil || !isDirective(directive) {
			return
		}
		if contains(directive, isUseStrict) {
			panic(r.source.fault(r.offset(directive.Idx0()), "'use strict'", "Illegal 'use strict' directive in function with non-simple parameter list"))
		}
	}
}

func isUseStrict(node ast.Node) bool {
	literal, ok := node.(*ast.StringLiteral)
	return ok && (literal.Literal == `'use strict'` || literal.Literal == `"use strict"`)
}

func (r *rewriter) insideFunction(node ast.Node, parameters *ast.ParameterList, kind functionKind) {
	outer := r.kind
	r.kind = kind
	r.children(node)
	r.kind = outer
	for _, parameter := range parameters.List {
		inspect(parameter.Target, func(part ast.Node) bool {
			switch withDefault := part.(type) {
			case *ast.PropertyShort:
				r.countInitialiser(&withDefault.Initializer)
			case *ast.AssignExpression:
				r.countInitialiser(&withDefault.Right)
			default:
				return !isFunction(part)
			}
			return false
		})
		r.countInitialiser(&parameter.Initializer)
	}
}

// countInitialiser guards against recursion that enters no function's body.
// It leaves functions and classes alone, which take their name from their place.
func (r *rewriter) countInitialiser(value *ast.Expression) {
	calls := func(node ast.Node) bool {
		switch node.(type) {
		case *ast.CallExpression, *ast.NewExpression:
			return true
		default:
			return false
		}
	}
	if _, isClass := (*value).(*ast.ClassLiteral); !isClass && contains(*value, calls) {
		*value = sequence(r.hook((*value).Idx0(), HookStep), *value)
	}
}

func (r *rewriter) function(n *ast.FunctionLiteral) ast.Expression {
	kind := ordinary
	if isAsyncGenerator(n) {
		kind, n.Async = asyncGenerator, false
		if end := n.Body.RightBrace; r.node == 10 {
			// There an async generator also awaits when it runs off its end.
			n.Body.List = append(n.Body.List, &ast.ReturnStatement{Return: end, Argument: orUndefined(end, nil)})
		}
	}
	n.Source = r.written(n.Function, n.Source)
	r.checkDirectives(n.ParameterList, n.Body)
	metaProperties := r.metaProperties
	if r.insideFunction(n, n.ParameterList, kind); r.metaProperties > metaProperties {
		prepend(n.Body, statement(r.hook(n.Function, HookNewTarget)))
	}
	prepend(n.Body, statement(r.hook(n.Function, HookEnter)))
	if kind == asyncGenerator {
		return r.hook(n.Function, HookAdopt, n, text(n.Function, r.inferredNames[n]))
	}
	return n
}

func (r *rewriter) arrow(n *ast.ArrowFunctionLiteral) {
	n.Source = r.written(n.Start, n.Source)
	r.insideFunction(n, n.ParameterList, ordinary)
	switch body := n.Body.(type) {
	case *ast.BlockStatement:
		r.checkDirectives(n.ParameterList, body)
		prepend(body, statement(r.hook(n.Start, HookEnter)))
	case *ast.ExpressionBody:
		body.Expression = sequence(r.hook(n.Start, HookEnter), body.Expression)
	}
}

func (r *rewriter) class(n *ast.ClassLiteral) {
	n.Source = r.written(n.Class, n.Source)
	adoptions := r.adoptMethods(n)
	for _, element := range n.Body {
		if field, ok := element.(*ast.FieldDefinition); ok && !field.Computed {
			r.inferName(field.Key, field.Initializer)
		}
		if method, ok := element.(*ast.MethodDefinition); ok && n.Name != nil && describe(method.Key) == `"constructor"` {
			r.script.notes.nameFunction(method.Body, nameOf(n.Name))
		}
	}
	r.children(n)
	for _, element := range n.Body {
		if field, ok := element.(*ast.FieldDefinition); ok {
			r.countInitialiser(&field.Initializer)
		}
	}
	n.Body = append(adoptions, n.Body...)
}

func (r *rewriter) call(n *ast.CallExpression) ast.Expression {
	r.children(n)
	// goja places a call at its parenthesis, and V8 at the name before it, unless that is a keyword.
	switch callee := n.Callee.(type) {
	case *ast.Identifier:
		n.LeftParenthesis = callee.Idx
		if r.syntax.Calls[r.offset(callee.Idx)] {
			return r.hook(callee.Idx, HookImport, n.ArgumentList...)
		}
		if callee.Name == "eval" && len(n.ArgumentList) > 0 {
			if _, isSpread := n.ArgumentList[0].(*ast.SpreadElement); !isSpread {
				n.ArgumentList[0] = r.hook(callee.Idx, HookEval, n.ArgumentList[0], identifier(callee.Idx, "eval"))
			}
		}
	case *ast.DotExpression:
		if !js.IsReservedWord(js.Keywords[nameOf(&callee.Identifier)]) {
			n.LeftParenthesis = callee.Identifier.Idx
		}
	case *ast.SuperExpression:
		n.LeftParenthesis = callee.Idx
	}
	r.script.notes.callees[int(n.LeftParenthesis)-1] = n.Callee
	n.Callee = r.withoutReceiver(n.Callee)
	return n
}

// optionalChain works around a fault of goja's: a chain that skips a call with a spread leaves
// a marker on the stack. Returning from a function clears it.
func (r *rewriter) optionalChain(n *ast.OptionalChain) ast.Expression {
	isolate := contains(n, is[*ast.SpreadElement]) && !contains(n, suspends)
	if r.children(n); !isolate {
		return n
	}
	at := n.Idx0()
	return call(at, &ast.ArrowFunctionLiteral{Start: at, End: at, ParameterList: &ast.ParameterList{}, Body: &ast.ExpressionBody{Expression: n}})
}
