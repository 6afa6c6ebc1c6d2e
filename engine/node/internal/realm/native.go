package realm

import "github.com/dop251/goja"

// NamedFunction makes a built-in function with the name and length that Node gives it.
func NamedFunction(vm *goja.Runtime, name string, length int, body func(goja.FunctionCall) goja.Value) *goja.Object {
	function := vm.ToValue(body).ToObject(vm)
	_ = function.DefineDataProperty("length", vm.ToValue(length), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE)
	_ = function.DefineDataProperty("name", vm.ToValue(name), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE)
	return function
}

// PeekJob looks at a waiting microtask, counting from the oldest.
func (r *Realm) PeekJob(index int) func() { return (*r.jobs)[index] }
