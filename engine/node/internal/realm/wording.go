package realm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dop251/goja"
)

// plainWording holds goja's messages whose V8 wording needs no detail.
var plainWording = map[string]string{
	"Promise self-resolution":            "Chaining cycle detected for promise #<Promise>",
	"Illegal generator state":            "Generator is already running",
	"Invalid array or string length":     "Invalid array length",
	"No initial value":                   "Reduce of empty array with no initial value",
	"Constructor Promise requires 'new'": "Promise constructor cannot be invoked without 'new'",
	"Must call super constructor in derived class before accessing 'this'": "Must call super constructor in derived class before accessing 'this' or returning from derived constructor",
}

const inModuleScope = " in ES module scope"

// notInModules is what Node adds when a module uses a name that only CommonJS has.
var notInModules = map[string]string{
	"require is not defined": inModuleScope + ", you can use import instead", "module is not defined": inModuleScope,
	"exports is not defined": inModuleScope, "__filename is not defined": inModuleScope, "__dirname is not defined": inModuleScope,
}

var takesCallback = []string{
	"map", "forEach", "filter", "find", "findIndex", "findLast", "findLastIndex", "some", "every", "reduce", "reduceRight", "flatMap",
}

// failure is the instruction that is making an error.
type failure struct {
	*Realm
	at          point
	instruction string
	// property is the instruction's own operand.
	property string
}

// reword gives V8's message for one of goja's, or nothing. moved is set if V8 also places the error elsewhere.
func (r *Realm) reword(message string) (reworded string, moved point) {
	if plain, found := plainWording[message]; found {
		return plain, point{}
	}
	if strings.HasPrefix(message, "Could not convert ") && strings.HasSuffix(message, " to primitive") {
		return "Cannot convert object to primitive value", point{}
	}
	top := location{prg: r.machine.prg, pc: r.machine.pc}
	f := &failure{Realm: r, at: r.pointOf(top)}
	if f.instruction, f.property = top.instruction(); top.prg == nil {
		return f.inBuiltin(message), point{}
	}
	return cmp.Or(f.ofProperty(message), f.ofCall(message), f.ofIteration(message), f.ofOperator(message)), f.at
}

// operand counts from the top of the stack, from 1.
func (f *failure) operand(depth int) goja.Value {
	if index := f.machine.sp - depth; index >= 0 && f.machine.stack[index] != nil {
		return f.machine.stack[index]
	}
	return goja.Undefined()
}

func (f *failure) does(parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(f.instruction, part) })
}

func startsWithAny(message string, starts ...string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(message, start) })
}

// show is V8's short form of a value, which runs none of the learner's code.
func (r *Realm) show(value goja.Value) string {
	switch v := value.(type) {
	case *goja.Object:
		if v.ClassName() == "Array" {
			return "[object Array]"
		}
		return "#<" + r.typeName(v) + ">"
	case *goja.Symbol:
		return "Symbol(" + v.String() + ")"
	default:
		return value.String()
	}
}

const (
	classCalled = "Class constructor cannot be invoked without 'new'"
	notAnObject = "Value is not an object: "
	notIterable = " is not iterable (cannot read property Symbol(Symbol.iterator))"
	nullish     = "Cannot convert undefined or null to object"
)

func (f *failure) ofProperty(message string) string {
	const readOnly = "Cannot assign to read only property "
	switch {
	case strings.HasPrefix(message, "Cannot read property '") && f.does("getProp"):
		if f.does("Callee") && f.at.script != nil {
			f.at.offset = f.at.script.MethodCallAfter(f.at.offset, f.property)
		}
		return f.cannotAccess("read", "reading", f.property, f.operand(1))
	case strings.HasPrefix(message, "Cannot read property '") && f.does("getElem", "getKey"):
		return f.cannotAccess("read", "reading", f.show(f.operand(1)), f.operand(2))
	case message == nullish && f.does("setProp"):
		return f.cannotAccess("set", "setting", f.property, f.operand(2))
	case message == nullish && f.does("setElem"):
		return f.cannotAccess("set", "setting", f.show(f.operand(2)), f.operand(3))
	case strings.HasPrefix(message, readOnly) && f.does("setProp"):
		return message + " of object '" + f.show(f.operand(2)) + "'"
	case strings.HasPrefix(message, readOnly) && f.does("setElem"):
		return message + " of object '" + f.show(f.operand(3)) + "'"
	default:
		return ""
	}
}

func (f *failure) cannotAccess(verb, doing, key string, base goja.Value) string {
	if f.config.Profile.Major == 10 {
		return fmt.Sprintf("Cannot %s property '%s' of %s", verb, key, f.show(base))
	}
	return fmt.Sprintf("Cannot %s properties of %s (%s '%s')", verb, f.show(base), doing, key)
}

func (f *failure) ofCall(message string) string {
	const noMember = "Object has no member '"
	callee := func() string {
		if f.at.script != nil && f.at.script.Callee(f.at.offset) != "" {
			return f.at.script.Callee(f.at.offset)
		}
		if name, found := strings.CutPrefix(message, noMember); found {
			return strings.TrimSuffix(name, "'")
		}
		return "(intermediate value)"
	}
	switch {
	case f.does("call") && startsWithAny(message, noMember, notAnObject, "Not a function: "):
		return callee() + " is not a function"
	case f.does("_new") && callee() == "Promise" && startsWithAny(message, notAnObject, "Value is not callable"):
		_, resolver, _ := strings.Cut(message, ": ")
		return "Promise resolver " + resolver + " is not a function"
	case f.does("_new") && startsWithAny(message, notAnObject, "Value is not a constructor"):
		return callee() + " is not a constructor"
	case message == classCalled && f.does("call"):
		name := callee()
		return classCalledAs(name[strings.LastIndex(name, ".")+1:])
	default:
		return ""
	}
}

func (r *Realm) classNameOf(value goja.Value) string {
	if class, ok := value.(*goja.Object); ok && private[bool](class, "derived") != nil {
		return r.textOf(class, "name")
	}
	return ""
}

func classCalledAs(name string) string {
	if name == "" {
		return "Class constructors cannot be invoked without 'new'"
	}
	return "Class constructor " + name + " cannot be invoked without 'new'"
}

func (f *failure) ofIteration(message string) string {
	operand, key := "", ""
	if f.at.script != nil {
		operand, key = f.at.script.Operand(f.at.offset)
	}
	value := f.operand(1)
	switch {
	case f.does("checkObjectCoercible", "createDestructSrc") && startsWithAny(message, nullish, notAnObject, "Value is not object"):
		if key == "" {
			return fmt.Sprintf("Cannot destructure '%s' as it is %s.", cmp.Or(operand, f.show(value)), f.show(value))
		}
		return fmt.Sprintf("Cannot destructure property '%s' of '%s' as it is %s.", key, cmp.Or(operand, f.show(value)), f.show(value))
	case f.does("_new") && message == "object is not iterable":
		return f.typed(f.operand(1)) + notIterable
	case !f.does("iterate", "pushSpread", "pushArraySpread") || !startsWithAny(message, nullish, "object is not iterable"):
		return ""
	case strings.HasSuffix(operand, "(...)"):
		return strings.TrimSuffix(operand, "(...)") + " is not a function or its return value is not iterable"
	case operand != "":
		return operand + " is not iterable"
	default:
		return f.typed(value) + notIterable
	}
}

// typed is V8's form of a value that has no text in the source.
func (f *failure) typed(value goja.Value) string {
	_, isObject := value.(*goja.Object)
	switch {
	case isObject:
		return "object"
	case goja.IsNull(value):
		return "object null"
	case goja.IsNumber(value):
		return "number " + value.String()
	case goja.IsString(value):
		return `string "` + value.String() + `"`
	case value.StrictEquals(f.VM.ToValue(value.ToBoolean())):
		return "boolean " + value.String()
	default:
		return f.show(value)
	}
}

func (f *failure) ofOperator(message string) string {
	switch {
	case message == "Cannot access a variable before initialization" && f.at.script != nil:
		if f.config.Profile.Major == 10 {
			return f.at.script.NameAt(f.at.offset) + " is not defined"
		}
		return "Cannot access '" + f.at.script.NameAt(f.at.offset) + "' before initialization"
	case f.at.script != nil && f.at.script.Module != nil && notInModules[message] != "":
		return message + notInModules[message]
	case f.does("op_instanceof") && strings.HasPrefix(message, notAnObject):
		return "Right-hand side of 'instanceof' is not an object"
	case strings.HasPrefix(message, "Expecting a function in instanceof check"):
		return "Right-hand side of 'instanceof' is not callable"
	case f.does("op_in") && strings.HasPrefix(message, notAnObject):
		return fmt.Sprintf("Cannot use 'in' operator to search for '%s' in %s", f.show(f.operand(2)), f.show(f.operand(1)))
	case message == "Class extends value is not a constructor or null":
		return "Class extends value " + f.show(f.operand(1)) + " is not a constructor or null"
	default:
		return ""
	}
}

func (f *failure) inBuiltin(message string) string {
	vm := f.machine
	if message == classCalled {
		// It is the callback of a built-in, or else of the loop.
		class := f.calling
		if vm.sb > 0 && vm.sb < vm.sp && slices.Contains(takesCallback, f.nativeName(vm.stack[vm.sb-1])) {
			class = vm.stack[vm.sb]
		}
		return classCalledAs(f.classNameOf(class))
	}
	if vm.sb < 1 || !startsWithAny(message, notAnObject, nullish, "Value is not callable", "object is not iterable") {
		return ""
	}
	first := goja.Undefined()
	if vm.sb < vm.sp && vm.stack[vm.sb] != nil {
		first = vm.stack[vm.sb]
	}
	switch name := f.nativeName(vm.stack[vm.sb-1]); {
	case slices.Contains([]string{"all", "allSettled", "any", "race", "from", "fromEntries"}, name) && !strings.HasPrefix(message, "Value"):
		return f.typed(first) + notIterable
	case !slices.Contains(takesCallback, name) || !strings.HasPrefix(message, "Value"):
		return ""
	case f.config.Profile.Major < 22:
		return f.show(first) + " is not a function"
	default:
		return f.typed(first) + " is not a function"
	}
}
