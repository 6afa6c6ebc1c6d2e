package realm

import (
	"iter"
	"sort"
	"strings"

	"github.com/dop251/goja"

	"loopscope/engine/trace"
)

const (
	// maxSiteDepth is how much of a deep stack a trace keeps.
	maxSiteDepth = 64
	// maxLabel is how many characters of its source name an anonymous function.
	maxLabel = 48
)

// point is a position in one of the learner's files. The zero point is nowhere.
type point struct {
	script *Script
	offset int
}

type siteKey struct {
	parent int
	prg    *program
	pc     int
}

// sites caches by instruction what every task asks for.
type sites struct {
	frames    map[siteKey]int
	places    map[point]*trace.Place
	functions map[*program]Function
	stack     []location
}

// frames goes through the call stack from the top, native functions included.
func (r *Realm) frames() iter.Seq[frame] {
	return func(yield func(frame) bool) {
		vm := r.machine
		if (vm.prg != nil || vm.sb > 0) && !yield(frame{prg: vm.prg, pc: vm.pc, sb: vm.sb}) {
			return
		}
		for i := len(vm.callStack) - 1; i >= 0; i-- {
			if f := &vm.callStack[i]; (f.prg != nil || f.sb > 0) && !yield(*f) {
				return
			}
		}
	}
}

func (f frame) location() location { return location{prg: f.prg, pc: f.pc} }

// learnersFrames goes through the learner's part of the call stack from the top.
func (r *Realm) learnersFrames() iter.Seq[location] {
	return func(yield func(location) bool) {
		awaiting, replacesTop := r.learnersAwait()
		if r.isLearners(awaiting.prg) && !yield(awaiting) {
			return
		}
		for f := range r.frames() {
			if !replacesTop && r.isLearners(f.prg) && !yield(f.location()) {
				return
			}
			replacesTop = false
		}
	}
}

func (r *Realm) isLearners(code *program) bool { return code != nil && r.scripts[code.src] != nil }

// nameOf is what a stack calls a function.
func (r *Realm) nameOf(code *program) string {
	if script := r.scripts[code.src]; script != nil && code.funcName == "" && len(code.srcMap) > 0 {
		return script.FunctionName(code.srcMap[0].srcPos)
	}
	return code.funcName.String()
}

func (r *Realm) pointOf(at location) point {
	if !r.isLearners(at.prg) {
		return point{}
	}
	mappings := at.prg.srcMap
	index := sort.Search(len(mappings), func(i int) bool { return mappings[i].pc > at.pc })
	return point{r.scripts[at.prg.src], mappings[max(index-1, 0)].srcPos}
}

func (r *Realm) placeOf(at point) *trace.Place {
	if at.script == nil {
		return nil
	}
	place := r.sites.places[at]
	if place == nil {
		place = &trace.Place{File: r.nameInTrace(at.script.Filename)}
		place.Line, place.Column = at.script.Position(at.offset)
		r.sites.places[at] = place
	}
	return place
}

func (r *Realm) nameInTrace(filename string) string {
	if filename == r.config.MainFile {
		return ""
	}
	return filename
}

func (r *Realm) intern(parent int, at location) int {
	key := siteKey{parent, at.prg, at.pc}
	id, known := r.sites.frames[key]
	if !known {
		place := r.placeOf(r.pointOf(at))
		id = r.config.Recorder.Intern(trace.Frame{Parent: parent, Name: r.nameOf(at.prg), File: place.File, Line: place.Line, Column: place.Column})
		r.sites.frames[key] = id
	}
	return id
}

// Site is the trace frame of the learner's current call stack, or 0 if none of their code is running.
func (r *Realm) Site() int {
	stack := r.sites.stack[:0]
	for at := range r.learnersFrames() {
		if stack = append(stack, at); len(stack) == maxSiteDepth {
			break
		}
	}
	r.sites.stack = stack
	id := 0
	for i := len(stack) - 1; i >= 0; i-- {
		id = r.intern(id, stack[i])
	}
	return id
}

// Here is the learner's innermost running line, or nil. It is cheaper than Site, and adds nothing to the trace.
func (r *Realm) Here() *trace.Place { return r.placeOf(r.here()) }

func (r *Realm) here() point {
	for at := range r.learnersFrames() {
		return r.pointOf(at)
	}
	return point{}
}

// Function is what a trace says of a callback.
type Function struct {
	// Name is the function's name or, if it has none, the start of its source on one line.
	Name string
	// Place is where the learner wrote it, and nil for any other function.
	Place *trace.Place
	// Frame is a stack that holds only this function, and 0 if Place is nil.
	Frame int
}

// Describe names a callback. It runs none of the learner's code, and is quick enough to call for every task.
func (r *Realm) Describe(callback goja.Value) Function {
	function, ok := callback.(*goja.Object)
	if !ok {
		return Function{}
	}
	for target := &function; target != nil; target = private[*goja.Object](function, "wrapped") {
		function = *target
	}
	code := codeOf(function)
	if code == nil {
		return Function{Name: r.textOf(function, "name")}
	}
	described, known := r.sites.functions[code]
	if !known {
		described.Name = r.nameOf(code)
		if r.isLearners(code) {
			start := location{prg: code, pc: -1}
			described.Place, described.Frame = r.placeOf(r.pointOf(start)), r.intern(0, start)
			if described.Name == "" {
				described.Name = label(*private[string](function, "src"))
			}
		}
		r.sites.functions[code] = described
	}
	return described
}

func label(source string) string {
	text := []rune(strings.Join(strings.Fields(source), " "))
	if len(text) > maxLabel {
		text = append(text[:maxLabel-1], '…')
	}
	return string(text)
}
