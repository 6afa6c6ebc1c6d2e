package binding

import "github.com/dop251/goja"

func init() {
	register("budget", func(env *Env) exports {
		return exports{"charge": func(call goja.FunctionCall) goja.Value {
			env.Realm.Charge(call.Argument(0).ToInteger())
			return goja.Undefined()
		}}
	})
}
