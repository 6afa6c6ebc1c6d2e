package reveal

import (
	"fmt"
	"testing"

	"github.com/dop251/goja"
)

func evaluate(t *testing.T, source string) *goja.Object {
	t.Helper()
	vm := goja.New()
	value, err := vm.RunString(source)
	if err != nil {
		t.Fatal(err)
	}
	return value.ToObject(vm)
}

func TestKind(t *testing.T) {
	for source, want := range map[string]string{
		"({ [Symbol.toStringTag]: 'Map' })":                  "Object",
		"Object.create(Error.prototype)":                     "Object",
		"Object.setPrototypeOf(new Map(), null)":             "Map",
		"[]":                                                 "Array",
		"(function () { return arguments })()":               "Arguments",
		"(function () { 'use strict'; return arguments })()": "Arguments",
		"new ArrayBuffer(1)":                                 "ArrayBuffer",
		"new DataView(new ArrayBuffer(1))":                   "DataView",
		"new Float32Array(1)":                                "TypedArray",
		"async () => {}":                                     "AsyncFunction",
		"(async function () {})":                             "AsyncFunction",
		"({ async f() {} }).f":                               "AsyncFunction",
		"(function* () {})":                                  "GeneratorFunction",
		"({ *f() {} }).f":                                    "GeneratorFunction",
		"(function* () {})()":                                "Generator",
		"(class {})":                                         "Class",
		"Math.max":                                           "Function",
		"new Date()":                                         "Date",
		"new RangeError()":                                   "Error",
		"/x/":                                                "RegExp",
		"Promise.resolve()":                                  "Promise",
		"new Proxy([], {})":                                  "Proxy",
		"new Set()":                                          "Set",
		"new Set().keys()":                                   "SetIterator",
		"new Map().keys()":                                   "MapIterator",
		"new WeakMap()":                                      "WeakMap",
		"new WeakSet()":                                      "WeakSet",
		"Object('')":                                         "String",
		"Object(1)":                                          "Number",
		"Object(1n)":                                         "BigInt",
		"Object(true)":                                       "Boolean",
		"Object(Symbol())":                                   "Symbol",
	} {
		if got := Kind(evaluate(t, source)); got != want {
			t.Errorf("Kind(%s) = %s, want %s", source, got, want)
		}
	}
}

func TestRemaining(t *testing.T) {
	for source, want := range map[string]string{
		"new Map([[1, 2], [3, 4]]).entries()":                              "[1 2 3 4] true",
		"new Map([[1, 2], [3, 4]]).keys()":                                 "[1 3] false",
		"new Map([[1, 2], [3, 4]]).values()":                               "[2 4] false",
		"s = new Set([1, 2, 3]); i = s.values(); i.next(); s.delete(1); i": "[2 3] false",
		"i = new Set([1]).values(); [...i]; i":                             "[] false",
	} {
		items, entries := Remaining(evaluate(t, source))
		if got := fmt.Sprint(items, entries); got != want {
			t.Errorf("Remaining(%s) = %s, want %s", source, got, want)
		}
	}
}

func TestNamedKeys(t *testing.T) {
	if got := fmt.Sprint(NamedKeys(evaluate(t, "Object.assign([1, 2], { b: 1, a: 2 })"))); got != "[length b a]" {
		t.Errorf("got %s, want [length b a]", got)
	}
}
