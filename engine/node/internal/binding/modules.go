package binding

import "github.com/dop251/goja"

func init() {
	register("modules", func(env *Env) exports {
		return exports{
			"builtin": func(name string) goja.Value {
				if module, found := env.Thread.Builtin(name); found {
					return module
				}
				return goja.Undefined()
			},
			"compile": func(filename, source string) goja.Value {
				wrapper, thrown := env.Realm.LoadCommonJS(filename, source)
				if thrown != nil {
					panic(thrown.Value)
				}
				return wrapper
			},
		}
	})
}
