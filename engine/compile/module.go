package compile

import (
	"fmt"
	"slices"

	"github.com/dop251/goja/ast"

	"loopscope/engine/compile/internal/scan"
)

// Request is a module that another needs.
type Request = scan.Request

// Import is one name taken from a requested module.
type Import = scan.Import

// Module is what a loader needs to link an ES module.
//
// The module's code is a generator function. Its first yield, which comes after hoisting
// and before any of the learner's code, gives a getter for each of Exports. Each later yield is an await.
type Module struct {
	// The offsets in these three are those of goja's frames.
	Requests  []Request
	Imports   []Import
	Reexports []Import
	// Stars are the requests whose every name is exported again.
	Stars   []int
	Exports []string
	// Awaits: the module has a top-level await.
	Awaits bool
}

func (r *rewriter) module(wrapper *ast.FunctionLiteral) *Module {
	module := &Module{
		Requests: slices.Clone(r.syntax.Requests), Stars: r.syntax.Stars,
		Imports: r.inFrames(r.syntax.Imports), Reexports: r.inFrames(r.syntax.Reexports),
	}
	for i := range module.Requests {
		module.Requests[i].Offset += r.source.lead
	}
	declared, exports := r.declarations(wrapper)
	r.imported = map[string]bool{}
	for _, imported := range module.Imports {
		if r.imported[imported.As] || declared[imported.As] != nil {
			at := imported.Offset
			if other := declared[imported.As]; other != nil {
				at = max(at, int(other.Idx)-1)
			}
			panic(r.source.Fault(at, fmt.Sprintf("Identifier '%s' has already been declared", imported.As)))
		}
		r.imported[imported.As] = true
	}
	getters := r.link(module, declared, exports)

	r.kind = moduleBody
	written := len(wrapper.Body.List)
	r.topLevel(wrapper)
	// The directive and the adoptions of hoisted async generators come first.
	hoisted := 1 + len(wrapper.Body.List) - written
	wrapper.Body.List = slices.Insert(wrapper.Body.List, hoisted, statement(yield(1, getters)), statement(r.hook(1, HookEnter)))
	wrapper.Async, wrapper.Generator = false, true
	module.Awaits = r.awaitsAtTop
	return module
}

func (r *rewriter) inFrames(imports []Import) []Import {
	moved := slices.Clone(imports)
	for i := range moved {
		moved[i].Offset += r.source.lead
	}
	return moved
}

// link sorts the exports into the module's own, for which it returns the getters, and those that pass an import on.
func (r *rewriter) link(module *Module, declared map[string]*ast.Identifier, exports []scan.Export) ast.Expression {
	getters := &ast.ArrayLiteral{LeftBracket: 1, RightBracket: 1}
	for _, export := range exports {
		at := r.index(export.Offset)
		isTaken := func(other Import) bool { return other.As == export.As }
		source := slices.IndexFunc(module.Imports, func(imported Import) bool { return imported.As == export.Local })
		switch {
		case slices.Contains(module.Exports, export.As) || slices.ContainsFunc(module.Reexports, isTaken):
			panic(r.source.Fault(int(at)-1, fmt.Sprintf("Duplicate export of '%s'", export.As)))
		case source >= 0:
			passed := module.Imports[source]
			passed.As = export.As
			module.Reexports = append(module.Reexports, passed)
		case declared[export.Local] == nil:
			panic(r.source.Fault(int(at)-1, fmt.Sprintf("Export '%s' is not defined in module", export.Local)))
		default:
			module.Exports = append(module.Exports, export.As)
			getters.Value = append(getters.Value, function(nil, returning(identifier(at, export.Local))))
		}
	}
	return getters
}

// declarations finds the module's top-level variables, and all that it exports of them.
func (r *rewriter) declarations(wrapper *ast.FunctionLiteral) (map[string]*ast.Identifier, []scan.Export) {
	declared := map[string]*ast.Identifier{}
	exports := slices.Clone(r.syntax.Exports)
	for _, s := range wrapper.Body.List {
		for _, name := range declaredNames(s) {
			if unnamed := r.syntax.Unnamed; unnamed != nil && r.offset(name.Idx) == unnamed.Name {
				r.nameDefault(s, name, unnamed.Start)
			}
			declared[nameOf(name)] = name
			if r.syntax.Declarations[r.offset(s.Idx0())] {
				exports = append(exports, scan.Export{Local: nameOf(name), As: nameOf(name), Offset: r.offset(name.Idx)})
			}
		}
	}
	for _, hoisted := range wrapper.DeclarationList {
		for _, name := range declaredNames(&ast.VariableStatement{List: hoisted.List}) {
			declared[nameOf(name)] = name
		}
	}
	slices.SortFunc(exports, func(a, b scan.Export) int { return a.Offset - b.Offset })
	return declared, exports
}

// nameDefault undoes what the mask did to a default export with no name.
func (r *rewriter) nameDefault(declaration ast.Statement, name *ast.Identifier, start int) {
	name.Name = scan.Default
	switch d := declaration.(type) {
	case *ast.FunctionDeclaration:
		d.Function.Source = d.Function.Source[r.index(start)-d.Function.Function:]
		d.Function.Function = r.index(start)
	case *ast.ClassDeclaration:
		d.Class.Source = d.Class.Source[r.index(start)-d.Class.Class:]
		d.Class.Class = r.index(start)
	}
}

func declaredNames(node ast.Node) (names []*ast.Identifier) {
	switch n := node.(type) {
	case *ast.Identifier:
		return []*ast.Identifier{n}
	case *ast.FunctionDeclaration:
		return declaredNames(n.Function.Name)
	case *ast.ClassDeclaration:
		return declaredNames(n.Class.Name)
	case *ast.Binding:
		return declaredNames(n.Target)
	case *ast.AssignExpression:
		return declaredNames(n.Left)
	case *ast.PropertyShort:
		return declaredNames(&n.Name)
	case *ast.PropertyKeyed:
		return declaredNames(n.Value)
	case *ast.VariableStatement, *ast.LexicalDeclaration, *ast.ArrayPattern, *ast.ObjectPattern:
		eachChild(n, func(child ast.Node) { names = append(names, declaredNames(child)...) })
	}
	return names
}

// withoutReceiver keeps the object that holds the imports from becoming an imported function's this.
// It changes nothing for a local variable of the same name.
func (r *rewriter) withoutReceiver(callee ast.Expression) ast.Expression {
	if optional, ok := callee.(*ast.Optional); ok {
		optional.Expression = r.withoutReceiver(optional.Expression)
	} else if r.imported[nameOf(callee)] {
		return sequence(number(callee.Idx0(), 0), callee)
	}
	return callee
}
