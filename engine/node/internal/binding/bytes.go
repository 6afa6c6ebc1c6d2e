package binding

import (
	"bytes"
	"unicode/utf8"

	"github.com/dop251/goja"

	"loopscope/engine/node/internal/codec"
)

// What turning text into bytes, or back, counts for in the step budget.
const (
	conversionSteps       = 5
	convertedBytesPerStep = 256
)

func init() {
	register("bytes", func(env *Env) exports {
		vm := env.VM
		charge := func(size int) { env.Realm.Charge(conversionSteps + int64(size/convertedBytesPerStep)) }
		return exports{
			"encode": func(call goja.FunctionCall) goja.Value {
				text, isString := call.Argument(0).(goja.String)
				if !isString {
					panic(vm.NewTypeError("argument must be a string"))
				}
				charge(text.Length())
				return vm.ToValue(vm.NewArrayBuffer(codec.Encode(text, call.Argument(1).String())))
			},
			"decode": func(data []byte, encoding string) goja.Value {
				charge(len(data))
				return codec.Decode(vm, data, encoding)
			},
			"compare":     bytes.Compare,
			"indexOf":     bytes.Index,
			"lastIndexOf": bytes.LastIndex,
			"isUtf8":      utf8.Valid,
			"isDetached":  goja.ArrayBuffer.Detached,
			"transfer": func(buffer goja.ArrayBuffer) goja.ArrayBuffer {
				data := buffer.Bytes()
				buffer.Detach()
				return vm.NewArrayBuffer(data)
			},
		}
	})
}
