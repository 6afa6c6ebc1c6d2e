// Package reveal reads what goja keeps private about a value and util.inspect must show.
// It changes nothing and runs no JavaScript. Its test fails if goja renames a field.
package reveal

import (
	"reflect"
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/unistring"
)

// kinds maps goja's implementation types to the kinds that the library tells apart.
var kinds = map[string]string{
	"argumentsObject":           "Arguments",
	"arrayBufferObject":         "ArrayBuffer",
	"asyncArrowFuncObject":      "AsyncFunction",
	"asyncFuncObject":           "AsyncFunction",
	"asyncMethodFuncObject":     "AsyncFunction",
	"classFuncObject":           "Class",
	"dataViewObject":            "DataView",
	"dateObject":                "Date",
	"errorObject":               "Error",
	"generatorFuncObject":       "GeneratorFunction",
	"generatorMethodFuncObject": "GeneratorFunction",
	"generatorObject":           "Generator",
	"mapIterObject":             "MapIterator",
	"mapObject":                 "Map",
	"Promise":                   "Promise",
	"proxyObject":               "Proxy",
	"regexpObject":              "RegExp",
	"setIterObject":             "SetIterator",
	"setObject":                 "Set",
	"stringObject":              "String",
	"typedArrayObject":          "TypedArray",
	"weakMapObject":             "WeakMap",
	"weakSetObject":             "WeakSet",
}

// Kind says what a value is, whatever its prototype and tags claim. The names are those of
// ValueKind in the library's types.
func Kind(value goja.Value) string {
	object, isObject := value.(*goja.Object)
	if !isObject {
		return "primitive"
	}
	self := implementation(object)
	if kind, found := kinds[self.Type().Name()]; found {
		return kind
	}
	if self.Type().Name() == "primitiveValueObject" {
		return boxedKind(field[goja.Value](self, "pValue"))
	}
	if _, callable := goja.AssertFunction(object); callable {
		return "Function"
	}
	if class := object.ClassName(); class == "Array" || class == "Arguments" {
		return class
	}
	return "Object"
}

func boxedKind(primitive goja.Value) string {
	if _, isSymbol := primitive.(*goja.Symbol); isSymbol {
		return "Symbol"
	}
	switch {
	case goja.IsNumber(primitive):
		return "Number"
	case goja.IsBigInt(primitive):
		return "BigInt"
	}
	return "Boolean"
}

// NamedKeys lists the own string keys of an array-like object that are not indices,
// in a time that does not depend on its length.
func NamedKeys(list *goja.Object) []string {
	var keys []string
	for _, name := range field[[]unistring.String](implementation(list), "propNames") {
		keys = append(keys, name.String())
	}
	return keys
}

// Remaining lists what a Map or Set iterator has yet to yield. For an iterator of entries,
// keys and values alternate.
func Remaining(iterator *goja.Object) (items []goja.Value, entries bool) {
	const keysOnly, keysAndValues = 0, 2
	self := implementation(iterator)
	mode := self.FieldByName("kind").Int()
	valueField := "value"
	if mode == keysOnly || Kind(iterator) == "SetIterator" {
		valueField = "key"
	}
	for entry := nextEntry(self.FieldByName("iter")); entry.IsValid(); entry = follow(entry, "iterNext") {
		if mode == keysAndValues {
			items = append(items, field[goja.Value](entry, "key"))
		}
		items = append(items, field[goja.Value](entry, valueField))
	}
	return items, mode == keysAndValues
}

func nextEntry(cursor reflect.Value) reflect.Value {
	if cursor.IsNil() || !follow(cursor.Elem(), "m").IsValid() {
		return reflect.Value{}
	}
	// A deleted entry has lost its key, but still points back into the list.
	last := follow(cursor.Elem(), "cur")
	for last.IsValid() && last.FieldByName("key").IsNil() {
		last = follow(last, "iterPrev")
	}
	if last.IsValid() {
		return follow(last, "iterNext")
	}
	return follow(follow(cursor.Elem(), "m"), "iterFirst")
}

func implementation(object *goja.Object) reflect.Value {
	return reflect.ValueOf(object).Elem().Field(0).Elem().Elem()
}

// follow returns the struct that a pointer field points to, or the zero Value for nil.
func follow(owner reflect.Value, name string) reflect.Value {
	return owner.FieldByName(name).Elem()
}

func field[T any](owner reflect.Value, name string) T {
	private := owner.FieldByName(name)
	value, _ := reflect.TypeAssert[T](reflect.NewAt(private.Type(), unsafe.Pointer(private.UnsafeAddr())).Elem())
	return value
}
