package compile

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
)

// An async generator compiles to a plain generator, which the realm adopts as soon as it
// exists. That keeps this, super, arguments and the parameters as they were written.

func isAsyncGenerator(node ast.Node) bool {
	function, ok := node.(*ast.FunctionLiteral)
	return ok && function.Async && function.Generator
}

func (r *rewriter) await(at file.Idx, operand ast.Expression) ast.Expression {
	if r.kind == ordinary {
		return &ast.AwaitExpression{Await: at, Argument: r.hook(at, HookAwait, operand)}
	}
	r.awaitsAtTop = r.awaitsAtTop || r.kind == moduleBody
	return yield(at, r.hook(at, HookSuspend, operand))
}

func (r *rewriter) yield(n *ast.YieldExpression) ast.Expression {
	r.children(n)
	switch {
	case r.kind != asyncGenerator:
		return n
	case n.Delegate:
		return yield(n.Yield, r.hook(n.Yield, HookDelegate, n.Argument))
	default:
		return yield(n.Yield, r.await(n.Yield, orUndefined(n.Yield, n.Argument)))
	}
}

func orUndefined(at file.Idx, value ast.Expression) ast.Expression {
	if value == nil {
		return &ast.UnaryExpression{Operator: token.VOID, Idx: at, Operand: number(at, 0)}
	}
	return value
}

// inferName remembers the name that value would take if no hook stood between it and its target.
func (r *rewriter) inferName(target, value ast.Expression) {
	function, ok := value.(*ast.FunctionLiteral)
	if !ok || !isAsyncGenerator(function) || function.Name != nil {
		return
	}
	switch name := target.(type) {
	case *ast.Identifier:
		r.inferredNames[function] = name.Name.String()
	case *ast.PrivateIdentifier:
		r.inferredNames[function] = "#" + name.Name.String()
	case *ast.StringLiteral:
		r.inferredNames[function] = name.Value.String()
	}
}

// adoptDeclarations must run before the list is rewritten, and its result goes where hoisting puts them.
func (r *rewriter) adoptDeclarations(list []ast.Statement) (adoptions []ast.Statement) {
	for _, s := range list {
		if declaration, ok := s.(*ast.FunctionDeclaration); ok && isAsyncGenerator(declaration.Function) {
			name := *declaration.Function.Name
			adoptions = append(adoptions, statement(r.hook(name.Idx, HookAdopt, &name)))
		}
	}
	return adoptions
}

// A switch is one scope that may be entered at any clause.
func (r *rewriter) switchStatement(n *ast.SwitchStatement) {
	var adoptions []ast.Statement
	for _, clause := range n.Body {
		adoptions = append(adoptions, r.adoptDeclarations(clause.Consequent)...)
	}
	r.children(n)
	for _, clause := range n.Body {
		clause.Consequent = slices.Concat(adoptions, clause.Consequent)
	}
}

func (r *rewriter) object(n *ast.ObjectLiteral) ast.Expression {
	adopts := false
	for _, property := range n.Value {
		keyed, ok := property.(*ast.PropertyKeyed)
		if !ok || !isAsyncGenerator(keyed.Value) {
			inPlace(r.visitor, property)
			continue
		}
		// Left in place, the function keeps its home object and takes its name from the key.
		adopts = true
		r.expressions(&keyed.Key)
		inPlace(r.visitor, keyed.Value)
	}
	if adopts {
		return r.hook(n.LeftBrace, HookAdoptMembers, n)
	}
	return n
}

// adoptMethods makes the class elements that adopt its methods, before any of its own code runs.
func (r *rewriter) adoptMethods(class *ast.ClassLiteral) (elements []ast.ClassElement) {
	at := class.Class
	this := &ast.ThisExpression{Idx: at}
	var static []ast.Statement
	for _, element := range class.Body {
		method, ok := element.(*ast.MethodDefinition)
		if !ok || !isAsyncGenerator(method.Body) {
			continue
		}
		private, isPrivate := method.Key.(*ast.PrivateIdentifier)
		switch {
		case isPrivate:
			// Only an object that has a private method can reach it.
			elements = append(elements, &ast.FieldDefinition{
				Idx: at, Static: method.Static,
				Key:         &ast.PrivateIdentifier{Identifier: *identifier(at, "%"+private.Name.String())},
				Initializer: r.hook(at, HookAdopt, &ast.PrivateDotExpression{Left: this, Identifier: *private}),
			})
		case method.Static:
			static = append(static, statement(r.hook(at, HookAdoptMembers, this)))
		default:
			static = append(static, statement(r.hook(at, HookAdoptMembers, member(at, this, "prototype"))))
		}
	}
	if static != nil {
		elements = append(elements, &ast.ClassStaticBlock{Static: at, Block: block(at, static...)})
	}
	return elements
}

// forAwait writes the loop out, since goja runs it only in an async function:
//
//	const loop = iterate(source);
//	try {
//	  labels: while (loop.accept(await loop.next())) { target = loop.value; body }
//	} catch (error) {
//	  try { if (loop.close()) await loop.closing } catch {}
//	  throw error;
//	} finally {
//	  if (loop.close()) loop.check(await loop.closing);
//	}
func (r *rewriter) forAwait(n *ast.ForOfStatement, relabel func(ast.Statement) ast.Statement) ast.Statement {
	at := n.For
	loop, thrown := identifier(at, "%loop"), identifier(at, "%error")
	method := func(name string, arguments ...ast.Expression) ast.Expression {
		return call(at, member(at, loop, name), arguments...)
	}
	closing := member(at, loop, "closing")
	turns := &ast.WhileStatement{
		While: at,
		Test:  method("accept", r.await(at, method("next"))),
		Body:  block(at, statement(r.hook(at, HookTurn)), bindTurn(at, n.Into, member(at, loop, "value")), n.Body),
	}
	closeQuietly := &ast.TryStatement{
		Try:   at,
		Body:  block(at, when(at, method("close"), statement(r.await(at, closing)))),
		Catch: &ast.CatchStatement{Catch: at, Body: block(at)},
	}
	start := r.hook(positionOf(n.Source), HookIterate, n.Source, text(at, describe(n.Source)))
	return block(at,
		declare(at, token.CONST, loop, start),
		&ast.TryStatement{
			Try:     at,
			Body:    block(at, relabel(turns)),
			Catch:   &ast.CatchStatement{Catch: at, Parameter: thrown, Body: block(at, closeQuietly, &ast.ThrowStatement{Throw: at, Argument: thrown})},
			Finally: block(at, when(at, method("close"), statement(method("check", r.await(at, closing))))),
		})
}

func bindTurn(at file.Idx, into ast.ForInto, value ast.Expression) ast.Statement {
	switch target := into.(type) {
	case *ast.ForDeclaration:
		if target.IsConst {
			return declare(at, token.CONST, target.Target, value)
		}
		return declare(at, token.LET, target.Target, value)
	case *ast.ForIntoVar:
		return &ast.VariableStatement{Var: at, List: []*ast.Binding{{Target: target.Binding.Target, Initializer: value}}}
	case *ast.ForIntoExpression:
		return assign(target.Expression, value)
	default:
		return block(at)
	}
}
