package binding

import (
	"slices"
	"strconv"

	"github.com/dop251/goja"
)

// copyData gives exported data buffers of its own, for one more receiver.
func copyData(data any) any {
	switch data := data.(type) {
	case []any:
		items := make([]any, len(data))
		for i, item := range data {
			items[i] = copyData(item)
		}
		return items
	case []byte:
		return slices.Clone(data)
	default:
		return data
	}
}

// exportData turns a serialized value into one that belongs to no runtime. It holds only
// primitives, arrays, ArrayBuffers and the engine's own tokens.
func exportData(value goja.Value) any {
	object, isObject := value.(*goja.Object)
	switch {
	case !isObject:
		return value
	case object.ClassName() == "Array":
		items := make([]any, object.Get("length").ToInteger())
		for i := range items {
			items[i] = exportData(object.Get(strconv.Itoa(i)))
		}
		return items
	}
	if buffer, ok := object.Export().(goja.ArrayBuffer); ok {
		return buffer.Bytes()
	}
	return object.Export()
}

func importData(vm *goja.Runtime, data any) goja.Value {
	switch data := data.(type) {
	case []any:
		items := slices.Clone(data)
		for i, item := range items {
			items[i] = importData(vm, item)
		}
		return vm.NewArray(items...)
	case []byte:
		return vm.ToValue(vm.NewArrayBuffer(data))
	default:
		return vm.ToValue(data)
	}
}
