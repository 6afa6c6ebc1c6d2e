package binding

import (
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"loopscope/engine/compile"
	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/realm"
	"loopscope/engine/node/internal/sched"
	"loopscope/engine/trace"
)

func init() {
	register("language", func(env *Env) exports {
		return exports{
			"takeSignal": func(goja.FunctionCall) goja.Value { return env.VM.ToValue(int(env.Realm.TakeSignal())) },
			"signals":    plain(env.VM, exports{"yields": int(realm.Yields), "awaits": int(realm.Awaits), "delegates": int(realm.Delegates)}),
			"makeFunction": func(call goja.FunctionCall) goja.Value {
				return env.Realm.MakeFunction(call.Argument(0).String(), call.Arguments[1:])
			},
		}
	})
	register("modules", func(env *Env) exports {
		m := &moduleLoader{Env: env, builtins: env.Thread.BuiltinNames()}
		return exports{
			"builtinName":  m.builtinName,
			"builtinNames": func() goja.Value { return listOf(env.VM, m.builtins, func(name string) any { return name }) },
			"builtin": func(name string) goja.Value {
				if module, found := env.Thread.Builtin(name); found {
					return module
				}
				return goja.Undefined()
			},
			"kindOf":  m.kindOf,
			"read":    m.read,
			"compile": m.compile,
			"queueMicrotask": func(filename string, callback goja.Value) {
				env.Sched.QueueMicrotask(sched.Label{API: "import", Name: path.Base(filename)}, callback)
			},
			"readInPool":        m.readInPool,
			"setMainPending":    m.setMainPending,
			"noteTopLevelAwait": func() { m.lastAwait = env.Realm.LastAwait() },
			"fail": func(failure goja.Value) {
				env.Sched.EndTask(true)
				env.Sched.Report(env.Realm.Origin(failure), true)
			},
		}
	})
}

func plain(vm *goja.Runtime, properties exports) *goja.Object {
	object := vm.NewObject()
	for name, value := range properties {
		_ = object.Set(name, value)
	}
	return object
}

func listOf[Item any](vm *goja.Runtime, items []Item, convert func(Item) any) *goja.Object {
	values := make([]any, len(items))
	for i, item := range items {
		values[i] = convert(item)
	}
	return vm.NewArray(values...)
}

type moduleLoader struct {
	*Env
	builtins  []string
	lastAwait *realm.Thrown
}

// prefixedOnly are the built-ins that came too late to take a name that a package might have.
var prefixedOnly = []string{"test", "test/reporters", "sea", "sqlite", "ffi"}

func (m *moduleLoader) builtinName(id goja.Value) string {
	if id == nil || !goja.IsString(id) {
		return ""
	}
	name, prefixed := strings.CutPrefix(id.String(), "node:")
	if !slices.Contains(m.builtins, name) || !prefixed && slices.Contains(prefixedOnly, name) {
		return ""
	}
	return name
}

func (m *moduleLoader) stat(name string) (info loop.FileInfo, err error) {
	m.Loop.Sync()
	m.Loop.Machine.WithFiles(func() { info, err = m.Files.Stat(name) })
	return info, err
}

func (m *moduleLoader) kindOf(name string) string {
	switch info, err := m.stat(name); {
	case name == m.MainFile:
		return "file"
	case err != nil:
		return "missing"
	case info.Type == loop.Directory:
		return "directory"
	default:
		return "file"
	}
}

func (m *moduleLoader) read(name string) (text string, err error) {
	if name == m.MainFile {
		return m.MainSource, nil
	}
	m.Clock.Spend(model.LoadModule)
	return m.readFile(name)
}

func (m *moduleLoader) readFile(name string) (string, error) {
	info, err := m.stat(name)
	if err != nil {
		return "", err
	}
	if info.Size > maxModuleBytes {
		m.Thread.Stop(trace.LimitSource, path.Base(name)+" is too long to load as a module")
	}
	data := make([]byte, info.Size)
	m.Loop.Machine.WithFiles(func() {
		var file loop.File
		if file, err = m.Files.Open(name, loop.OpenFlags{}); err == nil {
			_, err = file.ReadAt(data, 0)
			_ = file.Close()
		}
	})
	return string(data), err
}

// maxModuleBytes leaves room for JSON. Source has a lower limit of its own.
const maxModuleBytes = 64 << 20

var formatNames = map[string]compile.Format{"commonjs": compile.CommonJS, "module": compile.ESModule}

func (m *moduleLoader) formatOf(filename string) compile.Format {
	if format := compile.FormatOf(filename); format != compile.Detect {
		return format
	}
	for folder := path.Dir(filename); folder != "/" && folder != "."; folder = path.Dir(folder) {
		if text, err := m.readFile(folder + "/package.json"); err == nil {
			var manifest struct{ Type string }
			_ = json.Unmarshal([]byte(text), &manifest) // A manifest that does not parse has no type.
			return formatNames[manifest.Type]
		}
	}
	return compile.Detect
}

func (m *moduleLoader) compile(filename, source string) goja.Value {
	script := m.Realm.Compile(filename, source, m.formatOf(filename))
	compiled := exports{
		"instantiate": func(call goja.FunctionCall) goja.Value { return m.Realm.Instantiate(script.Script, call.Argument(0)) },
	}
	if script.Module != nil {
		compiled["module"] = m.describe(script)
	}
	return plain(m.VM, compiled)
}

func (m *moduleLoader) describe(script *realm.Script) goja.Value {
	vm, module := m.VM, script.Module
	entry := func(i compile.Import) any {
		return plain(vm, exports{"request": i.Request, "name": i.Name, "as": i.As, "offset": i.Offset})
	}
	return plain(vm, exports{
		"requests": listOf(vm, module.Requests, func(r compile.Request) any {
			return plain(vm, exports{"specifier": r.Specifier, "type": r.Type, "offset": r.Offset})
		}),
		"imports":   listOf(vm, module.Imports, entry),
		"reexports": listOf(vm, module.Reexports, entry),
		"stars":     listOf(vm, module.Stars, func(request int) any { return request }),
		"exports":   listOf(vm, module.Exports, func(name string) any { return name }),
		"awaits":    module.Awaits,
		"blame":     func(failure goja.Value, offset int) { m.Realm.Blame(failure.ToObject(vm), script, offset) },
		"linkError": func(offset int, message string) goja.Value { return m.Realm.LinkError(script, offset, message) },
	})
}

func (m *moduleLoader) readInPool(filename, step string, done goja.Value) {
	label := sched.Label{API: "import", Op: step, Name: path.Base(filename)}
	m.Sched.QueueWork(label, loop.Work{Duration: m.Clock.Price(model.ReadModuleTrip)}, func() *realm.Thrown { return m.Sched.Call(done) })
}

func (m *moduleLoader) setMainPending(pending bool) {
	m.Process.UnsettledAwait = nil
	if pending {
		m.Process.UnsettledAwait = &UnsettledAwait{Warning: func() string {
			return "Warning: Detected unsettled top-level await at " + m.Realm.Excerpt(m.lastAwait) + "\n\n\n"
		}}
	}
}
