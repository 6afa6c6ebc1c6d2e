package realm

import (
	"fmt"
	"reflect"
	"sync"
	"unsafe"

	"github.com/dop251/goja"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/unistring"
)

// This is the only file that reaches into goja's private state. The types below mirror the
// leading fields of goja's own, and checkLayout compares them before the first use.

type machine struct {
	r            *goja.Runtime
	prg          *program
	pc           int
	stack        []goja.Value
	sp, sb, args int

	stash, privEnv      unsafe.Pointer
	callStack           []frame
	iterStack, refStack []struct{}
	tryStack            []struct{}
}

type frame struct {
	// prg is nil for a native function.
	prg            *program
	stash, privEnv unsafe.Pointer //nolint:unused // holds its place in the layout
	newTarget      goja.Value
	result         goja.Value //nolint:unused // as above
	pc, sb         int
	args           int //nolint:unused // as above
}

// program is the code of one function.
type program struct {
	code     []struct{}
	funcName unistring.String
	src      *file.File
	srcMap   []mapping
}

type mapping struct{ pc, srcPos int }

// location is one instruction. It mirrors goja.StackFrame.
type location struct {
	prg      *program
	funcName string
	pc       int
}

type (
	nativeCall      = func(goja.FunctionCall) goja.Value
	nativeConstruct = func(arguments []goja.Value, newTarget *goja.Object) *goja.Object
)

func mirrors[Mirror any](original reflect.Type, whole bool) {
	mirror := reflect.TypeFor[Mirror]()
	same := !whole || mirror.Size() == original.Size()
	for field := range mirror.Fields() {
		other, found := original.FieldByName(field.Name)
		same = same && found && other.Offset == field.Offset && other.Type.Size() == field.Type.Size()
	}
	if !same {
		panic(fmt.Sprintf("realm: %v has another layout in this goja version", original))
	}
}

func fieldType(owner reflect.Type, name string) reflect.Type {
	field, found := owner.FieldByName(name)
	if !found {
		panic(fmt.Sprintf("realm: %v has no field %s in this goja version", owner, name))
	}
	return field.Type
}

var checkLayout = sync.OnceFunc(func() {
	vm := fieldType(reflect.TypeFor[goja.Runtime](), "vm").Elem()
	mirrors[machine](vm, false)
	mirrors[frame](fieldType(vm, "callStack").Elem(), true)
	mirrors[program](reflect.TypeFor[goja.Program](), true)
	mirrors[mapping](fieldType(reflect.TypeFor[goja.Program](), "srcMap").Elem(), true)
	// A runner starts with its generator, which starts with its saved frame.
	generator := fieldType(vm, "curAsyncRunner").Elem().Field(0).Type
	mirrors[frame](generator.Field(0).Type.Field(0).Type, true)
	mirrors[location](reflect.TypeFor[goja.StackFrame](), true)
})

func machineOf(vm *goja.Runtime) *machine {
	checkLayout()
	return (*machine)(reflect.ValueOf(vm).Elem().FieldByName("vm").UnsafePointer())
}

// resumedOf points to the saved frame of the async function that the running job has resumed, which is nil if there is none.
func resumedOf(vm *goja.Runtime) **frame {
	return (**frame)(reflect.ValueOf(vm).Elem().FieldByName("vm").Elem().FieldByName("curAsyncRunner").Addr().UnsafePointer())
}

// jobQueueOf reaches the microtask queue. goja offers no way to run its jobs one at a
// time, and Node's order needs ticks between them.
func jobQueueOf(vm *goja.Runtime) *[]func() {
	jobs := pointerTo[[]func()](reflect.ValueOf(vm).Elem(), "jobQueue")
	if jobs == nil {
		panic("realm: this goja version has no jobQueue field of type []func()")
	}
	return jobs
}

func locationsOf(frames []goja.StackFrame) []location {
	return unsafe.Slice((*location)(unsafe.Pointer(unsafe.SliceData(frames))), len(frames)) //nolint:gosec // see checkLayout
}

// instruction is the name of the instruction's type and, if it is a property's name, its operand.
func (l location) instruction() (name, operand string) {
	if l.prg == nil || l.pc < 0 || l.pc >= len(l.prg.code) {
		return "", ""
	}
	value := reflect.ValueOf((*goja.Program)(unsafe.Pointer(l.prg))).Elem().FieldByName("code").Index(l.pc).Elem() //nolint:gosec // see checkLayout
	if value.Kind() == reflect.String {
		operand = value.String()
	}
	return reflect.Indirect(value).Type().Name(), operand
}

var selfField = sync.OnceValue(func() []int {
	field, _ := reflect.TypeFor[goja.Object]().FieldByName("self")
	return field.Index
})

// implementationOf is the struct behind an object.
func implementationOf(object *goja.Object) reflect.Value {
	return reflect.ValueOf(object).Elem().FieldByIndex(selfField()).Elem().Elem()
}

type fieldKey struct {
	owner reflect.Type
	name  string
}

// fieldPaths remembers searches through embedded structs, which are slow.
var fieldPaths sync.Map

func fieldOf(owner reflect.Value, name string) reflect.Value {
	key := fieldKey{owner.Type(), name}
	cached, known := fieldPaths.Load(key)
	if !known {
		field, _ := key.owner.FieldByName(name)
		cached = field.Index
		fieldPaths.Store(key, cached)
	}
	if path, _ := cached.([]int); path != nil {
		return owner.FieldByIndex(path)
	}
	return reflect.Value{}
}

// pointerTo is nil unless owner has a field of that name and type.
func pointerTo[Field any](owner reflect.Value, name string) *Field {
	field := fieldOf(owner, name)
	if !field.IsValid() || field.Type() != reflect.TypeFor[Field]() {
		return nil
	}
	return (*Field)(unsafe.Pointer(field.UnsafeAddr())) //nolint:gosec // the type is checked above
}

// private points to a field of an object's implementation, or is nil if it has none of that name and type.
func private[Field any](object *goja.Object, name string) *Field {
	return pointerTo[Field](implementationOf(object), name)
}

// codeOf is nil unless the function is written in JavaScript.
func codeOf(function *goja.Object) *program {
	if code := private[*goja.Program](function, "prg"); code != nil {
		return (*program)(unsafe.Pointer(*code)) //nolint:gosec // see checkLayout
	}
	return nil
}

func isProxy(object *goja.Object) bool {
	return object.ExportType() == reflect.TypeFor[goja.Proxy]()
}

// wrapCall changes what a built-in does and leaves it the same object, which goja's own code goes on using.
func wrapCall(builtin goja.Value, wrapper func(call goja.FunctionCall, original nativeCall) goja.Value) {
	slot := private[nativeCall](builtin.(*goja.Object), "f")
	original := *slot
	*slot = func(call goja.FunctionCall) goja.Value { return wrapper(call, original) }
}

// wrapConstruct is wrapCall for new.
func wrapConstruct(builtin goja.Value, wrapper func(arguments []goja.Value, newTarget *goja.Object, original nativeConstruct) *goja.Object) {
	slot := private[nativeConstruct](builtin.(*goja.Object), "construct")
	original := *slot
	*slot = func(arguments []goja.Value, newTarget *goja.Object) *goja.Object {
		return wrapper(arguments, newTarget, original)
	}
}
