package realm

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/model"
)

const (
	parsedBytesPerStep    = 2
	stringifiedValueSteps = 2
)

func (r *Realm) installJSON() {
	r.json = r.builtin("JSON")
	wrapCall(r.builtin("JSON", "parse"), r.parseJSON)
	wrapCall(r.builtin("JSON", "stringify"), r.stringifyJSON)
}

func (r *Realm) chargeJSON(api string, bytes int) {
	r.work(api, int64(bytes/bytesPerStep), time.Duration(bytes)*model.JSONByte)
}

func (r *Realm) parseJSON(call goja.FunctionCall, original nativeCall) goja.Value {
	source := call.Argument(0).ToString()
	if !goja.IsString(source) {
		source = r.VM.ToValue(source.String())
	}
	text := source.String()
	r.chargeJSON("JSON.parse", len(text))
	r.Count(allocationSteps + int64(len(text)/parsedBytesPerStep))
	switch fault := checkJSON(text, r.config.Profile.Major); {
	case fault == nil:
	case fault.tooDeep:
		panic(r.stackOverflow())
	default:
		panic(r.newError("SyntaxError", fault.message(text, r.config.Profile.Major)))
	}
	reviver := call.Argument(1)
	if _, isObject := reviver.(*goja.Object); !isObject {
		reviver = goja.Undefined()
	}
	return original(goja.FunctionCall{This: call.This, Arguments: []goja.Value{source, reviver}})
}

// link is one step of the way from the root to the value being written.
type link struct {
	key    string
	object *goja.Object
}

// stringifyJSON follows goja's progress through a replacer, to bound its depth and to describe a cycle as V8 does.
func (r *Realm) stringifyJSON(call goja.FunctionCall, original nativeCall) goja.Value {
	replacer := call.Argument(1)
	if _, callable := goja.AssertFunction(replacer); callable {
		replacer = r.VM.ToValue(r.followJSON(replacer))
	} else if _, isList := replacer.(*goja.Object); !isList {
		replacer = r.VM.ToValue(r.followJSON(nil))
	}
	result := original(goja.FunctionCall{This: call.This, Arguments: []goja.Value{call.Argument(0), replacer, call.Argument(2)}})
	if text, ok := result.(goja.String); ok {
		r.chargeJSON("JSON.stringify", text.Length())
	}
	return result
}

func (r *Realm) followJSON(replacer goja.Value) nativeCall {
	var path []link
	return func(call goja.FunctionCall) goja.Value {
		key, value := call.Argument(0), call.Argument(1)
		if replacer != nil {
			replace, _ := goja.AssertFunction(replacer)
			var err error
			if value, err = replace(call.This, key, value); err != nil {
				panic(err)
			}
		}
		// A value that is shared many times over can make more text than the budget allows.
		r.Count(stringifiedValueSteps)
		object, ok := value.(*goja.Object)
		if !ok {
			return value
		}
		for len(path) > 0 && goja.Value(path[len(path)-1].object) != call.This {
			path = path[:len(path)-1]
		}
		start := slices.IndexFunc(path, func(l link) bool { return l.object == object })
		switch path = append(path, link{key.String(), object}); {
		case start >= 0:
			panic(r.VM.NewTypeError("%s", r.describeCycle(path[start:])))
		case len(path) > maxNesting:
			panic(r.stackOverflow())
		}
		r.spareHostStack(len(path))
		return value
	}
}

func (r *Realm) describeCycle(cycle []link) string {
	lines := []string{"Converting circular structure to JSON"}
	if r.config.Profile.Major == 10 {
		return lines[0]
	}
	last := len(cycle) - 1
	keyOf := func(i int) string {
		if cycle[i-1].object.ClassName() == "Array" {
			return "index " + cycle[i].key
		}
		return "property '" + cycle[i].key + "'"
	}
	lines = append(lines, fmt.Sprintf("--> starting at object with constructor '%s'", r.typeName(cycle[0].object)))
	for i := 1; i < last; i++ {
		if i <= 2 || i == last-1 {
			lines = append(lines, fmt.Sprintf("|     %s -> object with constructor '%s'", keyOf(i), r.typeName(cycle[i].object)))
		} else if i == 3 {
			lines = append(lines, "|     ...")
		}
	}
	return strings.Join(append(lines, "--- "+keyOf(last)+" closes the circle"), "\n    ")
}
