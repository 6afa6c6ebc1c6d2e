package binding

import (
	"unicode"

	"github.com/dop251/goja"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"loopscope/engine/node/internal/reveal"
)

var promiseStates = map[goja.PromiseState]string{
	goja.PromiseStatePending:   "pending",
	goja.PromiseStateFulfilled: "fulfilled",
	goja.PromiseStateRejected:  "rejected",
}

func init() {
	register("values", func(env *Env) exports {
		vm := env.VM
		return exports{
			"kindOf": func(call goja.FunctionCall) goja.Value { return vm.ToValue(reveal.Kind(call.Argument(0))) },
			"promiseState": func(promise *goja.Promise) goja.Value {
				return vm.NewArray(promiseStates[promise.State()], promise.Result())
			},
			"proxyParts": func(proxy goja.Proxy) goja.Value {
				if proxy.Target() == nil {
					return vm.NewArray(nil, nil)
				}
				return vm.NewArray(proxy.Target(), proxy.Handler())
			},
			"previewIterator": func(iterator *goja.Object) goja.Value {
				items, entries := reveal.Remaining(iterator)
				return vm.NewArray(arrayOfValues(vm, items), entries)
			},
			"namedKeys":   func(list *goja.Object) goja.Value { return arrayOfValues(vm, reveal.NamedKeys(list)) },
			"stringWidth": stringWidth,
		}
	})
}

// arrayOfValues makes a true array, where goja would wrap the slice.
func arrayOfValues[T any](vm *goja.Runtime, items []T) *goja.Object {
	values := make([]any, len(items))
	for i, item := range items {
		values[i] = item
	}
	return vm.NewArray(values...)
}

func stringWidth(text string) int {
	const softHyphen = '\u00ad'
	columns := 0
	for _, r := range norm.NFC.String(text) {
		switch kind := width.LookupRune(r).Kind(); {
		case r != softHyphen && unicode.In(r, unicode.Cc, unicode.Cf, unicode.Me, unicode.Mn):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}
