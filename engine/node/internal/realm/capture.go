package realm

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
)

// capture is the call stack at an error's making. As in V8, the text is put together
// when it is first read, from the name and message that the error has then.
type capture struct {
	calls []callSite
	// origin is the learner's innermost position.
	origin point
	// stack is nil until it is read or set.
	stack goja.Value
}

func (r *Realm) attachStack(target *goja.Object, calls []callSite) {
	limit, limited := r.stackLimit()
	captured := &capture{calls: calls[:min(len(calls), limit)]}
	if first := slices.IndexFunc(calls, func(call callSite) bool { return call.at.script != nil }); first >= 0 {
		captured.origin = calls[first].at
	}
	if !limited {
		captured.stack = goja.Undefined()
	}
	if err := target.DefineAccessorProperty("stack", r.errors.getStack, r.errors.setStack, goja.FLAG_TRUE, goja.FLAG_FALSE); err != nil {
		panic(err)
	}
	r.errors.setCapture(goja.FunctionCall{This: r.errors.captures, Arguments: []goja.Value{target, r.VM.ToValue(captured)}})
}

func (r *Realm) captureOf(object *goja.Object) *capture {
	captured, _ := r.errors.getCapture(goja.FunctionCall{This: r.errors.captures, Arguments: []goja.Value{object}}).Export().(*capture)
	return captured
}

// holderOf finds the object that has the stack, for a receiver that may only inherit it.
func (r *Realm) holderOf(receiver goja.Value) (*goja.Object, *capture) {
	object, _ := receiver.(*goja.Object)
	for ; object != nil; object = object.Prototype() {
		if captured := r.captureOf(object); captured != nil {
			return object, captured
		}
	}
	return nil, &capture{stack: goja.Undefined()}
}

func (r *Realm) getStack(call goja.FunctionCall) goja.Value {
	holder, captured := r.holderOf(call.This)
	if captured.stack == nil {
		// A getter of name or message may read the stack in its turn.
		captured.stack = goja.Undefined()
		captured.stack = r.formatStack(holder, captured.calls)
	}
	return captured.stack
}

func (r *Realm) setStack(call goja.FunctionCall) goja.Value {
	_, captured := r.holderOf(call.This)
	captured.stack = call.Argument(0)
	return nil
}

func (r *Realm) formatStack(target *goja.Object, calls []callSite) goja.Value {
	if prepare, ok := r.errors.classes["Error"].Get("prepareStackTrace").(*goja.Object); ok && !r.errors.preparing {
		return r.prepareStack(prepare, target, calls)
	}
	var text strings.Builder
	text.WriteString(r.errors.headerOf(goja.FunctionCall{This: target}).String())
	for _, call := range calls {
		text.WriteString("\n    at " + call.String())
	}
	return r.VM.ToValue(text.String())
}

// prepareStack lets the program's Error.prepareStackTrace make the stack.
func (r *Realm) prepareStack(prepare, target *goja.Object, calls []callSite) goja.Value {
	r.errors.preparing = true
	defer func() { r.errors.preparing = false }()
	sites := make([]any, len(calls))
	for i, call := range calls {
		facts := map[string]any{"text": call.String(), "name": call.name, "receiver": call.receiver, "isNew": call.isNew, "isAsync": call.isAsync}
		if call.at.script != nil {
			facts["file"] = call.at.script.url()
			facts["line"], facts["column"] = call.at.script.Position(call.at.offset)
		}
		sites[i] = facts
	}
	return r.lazily("internal/language/call_site.js", "prepare", prepare, target, r.VM.NewArray(sites...))(goja.FunctionCall{})
}
