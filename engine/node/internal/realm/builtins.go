package realm

import (
	"strings"

	"github.com/dop251/goja"
)

// arrivals lists built-ins by the first modelled Node that has them. The library runs under
// every version, so it must not use these.
var arrivals = map[int][]string{
	18: {"Promise.allSettled", "Promise.any"},
	20: {"Array.prototype.toReversed", "Array.prototype.toSorted", "Array.prototype.toSpliced", "Array.prototype.with"},
	22: {
		"Array.fromAsync", "Object.groupBy", "Map.groupBy", "Promise.withResolvers",
		"Set.prototype.union", "Set.prototype.intersection", "Set.prototype.difference", "Set.prototype.symmetricDifference",
		"Set.prototype.isSubsetOf", "Set.prototype.isSupersetOf", "Set.prototype.isDisjointFrom",
	},
	24: {"Promise.try", "RegExp.escape", "Math.f16round"},
}

func (r *Realm) installBuiltins() {
	r.installDynamicCode()
	r.installJSON()
	r.installSizedBuiltins()
	r.installBounds()
	r.installLocale()
	wrapCall(r.builtin("Promise", "any"), r.promiseAny)
	r.define(r.builtin("Array"), "fromAsync", 1, r.lazily("internal/language/async_iteration.js", "fromAsync"))
	for _, name := range []string{"dispose", "asyncDispose"} {
		_ = r.builtin("Symbol").DefineDataProperty(name, goja.NewSymbol("Symbol."+name), goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE)
	}
	_ = r.VM.GlobalObject().Delete("GoError")
	for since, names := range arrivals {
		for _, name := range names {
			if path := strings.Split(name, "."); r.config.Profile.Major < since {
				_ = r.builtin(path[:len(path)-1]...).Delete(path[len(path)-1])
			}
		}
	}
}

// define adds a built-in method.
func (r *Realm) define(owner *goja.Object, name string, length int, body nativeCall) {
	_ = owner.DefineDataProperty(name, NamedFunction(r.VM, name, length, body), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE)
}

// installLocale prints numbers and dates as Node does in the United States, in UTC.
func (r *Realm) installLocale() {
	const file = "internal/language/locale.js"
	forward := func(builtin goja.Value, name string) {
		format := r.lazily(file, name)
		wrapCall(builtin, func(call goja.FunctionCall, _ nativeCall) goja.Value { return format(call) })
	}
	forward(r.builtin("Number", "prototype", "toLocaleString"), "formatNumber")
	r.define(r.builtin("BigInt", "prototype"), "toLocaleString", 0, r.lazily(file, "formatNumber"))
	date := r.builtin("Date", "prototype")
	forward(date.Get("toLocaleString"), "formatDateTime")
	forward(date.Get("toLocaleDateString"), "formatDate")
	forward(date.Get("toLocaleTimeString"), "formatTime")
	for _, builtin := range []goja.Value{date.Get("toString"), date.Get("toTimeString"), r.builtin("Date")} {
		wrapCall(builtin, func(call goja.FunctionCall, original nativeCall) goja.Value {
			return r.VM.ToValue(strings.Replace(original(call).String(), "(UTC)", "(Coordinated Universal Time)", 1))
		})
	}
}

// promiseAny lends goja's Promise.any a constructor of ours, because goja makes its
// AggregateError without calling the error's own constructor, and gives it no message.
func (r *Realm) promiseAny(call goja.FunctionCall, original nativeCall) goja.Value {
	class, isObject := call.This.(*goja.Object)
	if !isObject {
		return original(call)
	}
	standIn := r.VM.ToValue(func(made goja.ConstructorCall) *goja.Object {
		promise, err := r.VM.New(class, r.VM.ToValue(func(settlers goja.FunctionCall) goja.Value {
			reject := rawCall(settlers.Argument(1))
			finishing := r.VM.ToValue(func(rejection goja.FunctionCall) goja.Value {
				if reason, ok := rejection.Argument(0).(*goja.Object); ok && reason.ClassName() == "Error" && r.captureOf(reason) == nil {
					_ = reason.DefineDataProperty("message", r.VM.ToValue("All promises were rejected"), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE)
					r.finishError(reason, reason, point{})
				}
				return reject(rejection)
			})
			return rawCall(made.Argument(0))(goja.FunctionCall{Arguments: []goja.Value{settlers.Argument(0), finishing}})
		}))
		if err != nil {
			panic(err)
		}
		return promise
	}).ToObject(r.VM)
	resolve, callable := goja.AssertFunction(class.Get("resolve"))
	if callable {
		_ = standIn.Set("resolve", func(item goja.Value) (goja.Value, error) { return resolve(class, item) })
	}
	return original(goja.FunctionCall{This: standIn, Arguments: call.Arguments})
}
