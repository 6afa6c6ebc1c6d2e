package node

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"
)

// global says where the library defines a global, in a file of lib/globals.
type global struct {
	From string `json:"from"`
	// Export is empty if the global is the whole module.
	Export     string `json:"export"`
	Since      int    `json:"since"`
	Enumerable bool   `json:"enumerable"`
}

var libraryGlobals = sync.OnceValue(func() map[string]global {
	globals := map[string]global{}
	files, _ := fs.Glob(libraryFiles, "lib/globals/*.json")
	for _, file := range files {
		data, _ := libraryFiles.ReadFile(file)
		if err := json.Unmarshal(data, &globals); err != nil {
			panic(fmt.Errorf("%s: %w", file, err))
		}
	}
	return globals
})

// defineGlobals gives each of Node's globals a getter, so that only what a program uses is loaded.
func (t *thread) defineGlobals() {
	vm, major := t.env.VM, t.env.Profile.Major
	scope := vm.GlobalObject()
	_ = scope.Set("global", scope)
	_ = scope.DefineDataPropertySymbol(goja.SymToStringTag, vm.ToValue("global"), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE)
	defined := libraryGlobals()
	for _, name := range slices.Sorted(maps.Keys(defined)) {
		if g := defined[name]; g.Since <= major {
			t.defineLazily(scope, name, g.Enumerable, func() goja.Value {
				if g.Export == "" {
					return t.Require(g.From)
				}
				return t.Require(g.From).ToObject(vm).Get(g.Export)
			})
		}
	}
	regExp := vm.Get("RegExp").ToObject(vm)
	for name := range strings.FieldsSeq("$1 $2 $3 $4 $5 $6 $7 $8 $9 lastMatch") {
		t.defineLazily(regExp, name, false, func() goja.Value {
			t.Refuse("RegExp." + name)
			return nil
		})
	}
	present := scope.GetOwnPropertyNames()
	for _, g := range nodeGlobals {
		if _, ours := defined[g.name]; !ours && g.since <= major && !slices.Contains(present, g.name) {
			t.defineLazily(scope, g.name, false, func() goja.Value {
				t.Refuse(g.name)
				return nil
			})
		}
	}
}

func (t *thread) defineLazily(scope *goja.Object, name string, enumerable bool, load func() goja.Value) {
	vm := t.env.VM
	listed := goja.ToFlag(enumerable)
	settle := func(value goja.Value) goja.Value {
		_ = scope.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, listed)
		return value
	}
	get := vm.ToValue(func(goja.FunctionCall) goja.Value { return settle(load()) })
	set := vm.ToValue(func(call goja.FunctionCall) goja.Value { return settle(call.Argument(0)) })
	_ = scope.DefineAccessorProperty(name, get, set, goja.FLAG_TRUE, listed)
}
