package node

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"sync"

	"github.com/dop251/goja"

	"loopscope/engine/compile"
	"loopscope/engine/node/internal/realm"
)

//go:embed lib/*.js lib/*/*.js lib/*/*/*.js lib/globals/*.json
var libraryFiles embed.FS

// compiledLibrary maps a file to its *goja.Program, which any number of runtimes can share.
var compiledLibrary sync.Map

func libraryHas(file string) bool {
	_, err := fs.Stat(libraryFiles, "lib/"+file)
	return err == nil
}

func compileLibraryFile(file string) (*goja.Program, error) {
	if cached, found := compiledLibrary.Load(file); found {
		program, _ := cached.(*goja.Program)
		return program, nil
	}
	source, err := libraryFiles.ReadFile("lib/" + file)
	if err != nil {
		return nil, err
	}
	program, err := compile.Library("node:"+file, "exports, require, module, binding, byVersion", string(source))
	if err == nil {
		compiledLibrary.Store(file, program)
	}
	return program, err
}

// library is the files of the JavaScript library that one thread has loaded.
type library struct {
	modules                  map[string]*goja.Object
	binding, byVersion, step goja.Value
}

func (t *thread) openLibrary() {
	vm := t.env.VM
	t.library = library{
		modules:   map[string]*goja.Object{},
		binding:   vm.ToValue(func(call goja.FunctionCall) goja.Value { return t.env.Load(call.Argument(0).String()) }),
		byVersion: vm.ToValue(t.byVersion),
		step:      vm.ToValue(t.env.Realm.LibraryStep),
	}
}

// Require loads a file of the library, once.
func (t *thread) Require(file string) goja.Value {
	if module, loaded := t.library.modules[file]; loaded {
		return module.Get("exports")
	}
	vm := t.env.VM
	program, err := compileLibraryFile(file)
	if err != nil {
		panic(fmt.Errorf("loading the library: %w", err))
	}
	// A file loads once, so it takes time and no steps: a small budget is all the program's.
	t.Heartbeat()
	defer t.env.Realm.PauseCounting()()
	wrapper, err := vm.RunProgram(program)
	if err != nil {
		panic(err)
	}
	module, exports := vm.NewObject(), vm.NewObject()
	_ = module.Set("exports", exports)
	t.library.modules[file] = module
	require := vm.ToValue(func(call goja.FunctionCall) goja.Value {
		return t.Require(path.Join(path.Dir(file), call.Argument(0).String()))
	})
	if _, thrown := t.env.Realm.Call(wrapper, exports, exports, require, module, t.library.binding, t.library.byVersion, t.library.step); thrown != nil {
		// A full stack can cut a file short, and then it must be possible to load it again.
		delete(t.library.modules, file)
		panic(thrown.Value)
	}
	t.refuseSeldomUsed(file, module.Get("exports"))
	return module.Get("exports")
}

// call calls a function that a library file exports.
func (t *thread) call(file, function string, args ...any) (goja.Value, *realm.Thrown) {
	vm := t.env.VM
	var fn goja.Value
	if exception := vm.Try(func() { fn = t.Require(file).ToObject(vm).Get(function) }); exception != nil {
		return nil, t.env.Realm.Origin(exception.Value())
	}
	values := make([]goja.Value, len(args))
	for i, arg := range args {
		values[i] = vm.ToValue(arg)
	}
	return t.env.Realm.Call(fn, goja.Undefined(), values...)
}

func (t *thread) byVersion(call goja.FunctionCall) goja.Value {
	table := call.Argument(0).ToObject(t.env.VM)
	for major := t.env.Profile.Major; major > 0; major-- {
		if value := table.Get(strconv.Itoa(major)); value != nil {
			return value
		}
	}
	return goja.Undefined()
}
