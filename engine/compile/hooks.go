package compile

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
)

// Hook is a value that compiled code expects from the realm. No program can spell its name.
type Hook string

// The hooks that count steps. A weight is in parts of [StepWeight].
const (
	// HookEnter(weight) starts each function.
	HookEnter Hook = "%enter"
	// HookStep() comes before each field's or parameter's initialiser.
	HookStep Hook = "%step"
	// HookBegin() and HookEnd() surround each loop that holds no await or yield.
	HookBegin Hook = "%begin"
	HookEnd   Hook = "%end"
	// HookTurn(weight) starts each turn of a loop, and HookWait(weight) each turn of a loop that waits for the clock.
	HookTurn Hook = "%turn"
	HookWait Hook = "%wait"
	// HookBranch(weight) starts a branch that its function's or loop's weight leaves out.
	HookBranch Hook = "%branch"
	// HookSkip(comparison, bound, lag, value, step, ...) may skip turns of a loop that only
	// counts: see [Comparison]. If it returns true, HookSkipped(n) is the nth variable's new value.
	HookSkip    Hook = "%skip"
	HookSkipped Hook = "%skipped"
)

// The hooks that pass their argument through.
const (
	HookThrow Hook = "%throw"
	// HookSpread takes the operand of ..., which may be long.
	HookSpread Hook = "%spread"
	// HookAwait takes the operand of an await in an async function.
	HookAwait Hook = "%await"
	// HookSuspend and HookDelegate mark the next yield as standing for await or for yield*.
	HookSuspend  Hook = "%suspend"
	HookDelegate Hook = "%delegate"
)

// The hooks that stand in for syntax.
const (
	// HookAdopt(generatorFunction, name) makes it an async generator function, if it was written as one.
	HookAdopt Hook = "%adopt"
	// HookAdoptMembers(object) adopts the object's own methods.
	HookAdoptMembers Hook = "%adoptMembers"
	// HookIterate(iterable, text) starts a for await loop.
	HookIterate Hook = "%iterate"
	// HookNewTarget() starts each function that reads new.target, which goja leaves set in a plain call.
	HookNewTarget Hook = "%newTarget"
	// HookEval(source) returns the source that a direct eval is to run.
	HookEval   Hook = "%eval"
	HookImport Hook = "%import"
	// HookMeta() returns import.meta.
	HookMeta Hook = "%meta"
)

// hook is a call of a hook, which stack frames place at the position given.
func (r *rewriter) hook(at file.Idx, hook Hook, arguments ...ast.Expression) *ast.CallExpression {
	if !slices.Contains(r.script.Hooks, hook) {
		r.script.Hooks = append(r.script.Hooks, hook)
	}
	return call(at, identifier(at, string(hook)), arguments...)
}

// bindHooks is function (imports, ...hooks) { return value }. For a module it is
//
//	function (imports) { with (imports) return ((...hooks) => value)(...) }
//
// with the hooks inside the with statement, where goja finds them without a search.
func (r *rewriter) bindHooks(value ast.Expression) ast.Expression {
	const imports = "%imports"
	outer, inner := []string{imports}, []string{}
	var passed []ast.Expression
	for _, hook := range r.script.Hooks {
		outer, inner = append(outer, string(hook)), append(inner, string(hook))
		passed = append(passed, identifier(1, string(hook)))
	}
	if r.script.Module == nil || len(r.script.Module.Imports) == 0 {
		return function(outer, returning(value))
	}
	bound := call(1, function(inner, returning(value)), passed...)
	return function(outer, &ast.WithStatement{With: 1, Object: identifier(1, imports), Body: returning(bound)})
}
