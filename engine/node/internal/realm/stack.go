package realm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dop251/goja"
)

// callSite is one line of an error's stack. A built-in has no point.
type callSite struct {
	at             point
	name, receiver string
	isNew, isAsync bool
}

// languageReceivers are the objects whose native methods V8 shows in a stack. Other native functions are the engine's.
var languageReceivers = []string{"Array", "String", "Number", "JSON", "Map", "Set", "RegExp", "Generator"}

func (r *Realm) stackLimit() (limit int, limited bool) {
	value := r.errors.classes["Error"].Get("stackTraceLimit")
	if value == nil || !goja.IsNumber(value) {
		return 0, false
	}
	return int(max(0, min(value.ToInteger(), maxDepth))), true
}

// callSites is the learner's part of the stack below a call of above, if that is set. It has
// at least one of the learner's frames if there is any, whatever the limit.
func (r *Realm) callSites(above *goja.Object, top point) (calls []callSite) {
	limit, _ := r.stackLimit()
	stack := r.machine.stack
	var native *callSite
	previous := -1
	for f := range r.frames() {
		if previous >= 0 {
			instruction, _ := f.location().instruction()
			calls[previous].isNew = strings.HasPrefix(instruction, "_new") || strings.Contains(instruction, "superCall")
		}
		called := native
		native, previous = nil, -1
		switch {
		case len(calls) > limit:
			return calls
		case above != nil:
			if f.sb > 0 && stack[f.sb-1] == goja.Value(above) {
				above = nil
			}
		case f.prg == nil:
			native = r.nativeSite(f)
		case r.isLearners(f.prg):
			if called != nil {
				calls = append(calls, *called)
			}
			previous = len(calls)
			calls = append(calls, callSite{at: cmp.Or(top, r.pointOf(f.location())), name: r.nameOf(f.prg), receiver: r.typeName(stack[max(f.sb, 0)])})
			top = point{}
		}
	}
	return append(calls, r.awaiters()...)
}

func (r *Realm) nativeSite(f frame) *callSite {
	if f.sb < 2 {
		return nil
	}
	receiver := r.typeName(r.machine.stack[f.sb-2])
	if !slices.Contains(languageReceivers, receiver) {
		return nil
	}
	return &callSite{name: r.nativeName(r.machine.stack[f.sb-1]), receiver: receiver}
}

// awaiters are the async functions that wait for the running one. goja lists them below the bottom of the stack.
func (r *Realm) awaiters() (calls []callSite) {
	frames := locationsOf(r.VM.CaptureCallStack(0, nil))
	bottom := slices.IndexFunc(frames, func(at location) bool { return at.prg != nil && at.prg.src.Name() == frameName })
	if bottom < 0 || r.config.Profile.Major == 10 {
		return nil
	}
	for _, at := range frames[bottom+1:] {
		if at.pc--; r.isLearners(at.prg) {
			calls = append(calls, callSite{at: r.pointOf(at), name: r.nameOf(at.prg), isAsync: true})
		}
	}
	return calls
}

// typeName is what V8 puts before the name of a method that was called on this.
func (r *Realm) typeName(this goja.Value) string {
	object, ok := this.(*goja.Object)
	switch {
	case !ok && this != nil && goja.IsString(this):
		return "String"
	case !ok && this != nil && goja.IsNumber(this):
		return "Number"
	case !ok || object == r.VM.GlobalObject():
		return ""
	case isProxy(object):
		return "Proxy"
	case object == r.json:
		return "JSON"
	case object.ClassName() == "Function" && r.config.Profile.Major >= 24:
		return r.textOf(object, "name")
	default:
		return cmp.Or(r.textOf(r.dataOf(object, "constructor"), "name"), "Object")
	}
}

func (c callSite) String() string {
	where := "<anonymous>"
	if c.at.script != nil {
		line, column := c.at.script.Position(c.at.offset)
		where = fmt.Sprintf("%s:%d:%d", c.at.script.url(), line, column)
	}
	name := c.name
	switch {
	case c.isNew:
		name = "new " + cmp.Or(name, "<anonymous>")
	case c.receiver != "" && !strings.Contains(name, "."):
		name = c.receiver + "." + cmp.Or(name, "<anonymous>")
	}
	if name != "" {
		where = name + " (" + where + ")"
	}
	if c.isAsync {
		return "async " + where
	}
	return where
}
