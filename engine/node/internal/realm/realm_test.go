package realm

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/compile"
	"loopscope/engine/model"
	"loopscope/engine/trace"
)

const mainFile = "/app/main.js"

type busy struct {
	api      string
	duration time.Duration
}

// rig runs a program in a realm with no event loop around it.
type rig struct {
	*Realm
	clock    *model.Clock
	budget   *model.Budget
	recorder *trace.Recorder

	busy      []busy
	exhausted bool
	culprit   *trace.Place
	limit     trace.Limit
	result    goja.Value
	thrown    *Thrown
}

func newRig(cpuScale float64) *rig {
	g := &rig{clock: model.NewClock(cpuScale), budget: model.NewBudget(200_000)}
	g.recorder = trace.NewRecorder(trace.Program{}, trace.Options{}, trace.MaxEvents, nil)
	profile, _ := model.ProfileOf(model.DefaultNode)
	g.Realm = New(Config{Profile: profile, Clock: g.clock, Budget: g.budget, Recorder: g.recorder, MainFile: mainFile, Observer: g, Host: g})
	_ = g.VM.Set("performance", map[string]any{"now": func() float64 { return float64(g.ReadClock()) / float64(time.Millisecond) }})
	return g
}

func (*rig) Called()    {}
func (*rig) Heartbeat() {}

func (*rig) Pulse() {}

func (g *rig) Busy(api string, duration time.Duration) { g.busy = append(g.busy, busy{api, duration}) }

func (g *rig) Exhausted(loop *trace.Place) {
	g.exhausted, g.culprit = true, loop
	g.Halt()
}

func (g *rig) Stop(limit trace.Limit, _ string) {
	g.limit = limit
	g.Halt()
}

func (*rig) Require(file string) goja.Value { panic("these tests have no library: " + file) }

func (g *rig) run(source string) *rig {
	g.Enter(func() {
		g.result, g.thrown = g.Call(g.VM.ToValue(func(call goja.FunctionCall) goja.Value {
			return rawCall(g.Instantiate(g.Compile(mainFile, source, compile.CommonJS).Script, nil))(call)
		}), goja.Undefined())
		for g.JobCount() > 0 {
			g.TakeJob()()
		}
	})
	return g
}

func TestBusyLoopsCostTheirTimeAndFewSteps(t *testing.T) {
	const ms = time.Millisecond
	for source, want := range map[string]time.Duration{
		"const t = Date.now(); while (Date.now() - t < 5000) {}":                                          5000 * ms,
		"const end = +new Date() + 70; let n = 0; while (new Date() < end) n++":                           70 * ms,
		"let now = Date.now(); const end = now + 9; for (;;) { if (now >= end) break; now = Date.now() }": 9 * ms,
		"const t = performance.now(); do {} while (performance.now() - t < 2.5)":                          2500 * time.Microsecond,
		"const t = performance.now(); while (!(performance.now() - t >= 300)) Math.random()":              300 * ms,
		"for (let i = 0; i < 1e9; i++) {}":                                                                1000 * ms,
		"let sum = 0; for (let i = 0; i < 1e10; i++) sum += i":                                            10_000 * ms,
	} {
		g := newRig(1).run(source)
		if over := g.clock.Now() - want; g.exhausted || over < 0 || over > time.Microsecond {
			t.Errorf("%s: ended at %v, exhausted %v", source, g.clock.Now(), g.exhausted)
		}
		if len(g.busy) != 1 || g.busy[0].api != "loop" || (g.busy[0].duration-want).Abs() > time.Microsecond {
			t.Errorf("%s: busy %v", source, g.busy)
		}
	}
}

func TestLoopsWithAnotherExitRunHonestly(t *testing.T) {
	for _, source := range []string{
		"let i = 0; const t = Date.now(); while (i < 1000 && Date.now() - t < 10) i++; return i",
		"let i = 0, t; while (i++ < 999) t = Date.now(); return i",
		"let i = 0; const t = Date.now(); while (Date.now() - t < 10) if (++i === 1000) break; return i",
	} {
		if g := newRig(1).run(source); g.result.ToInteger() != 1000 || g.clock.Now() > time.Millisecond {
			t.Errorf("%s: gave %v at %v", source, g.result, g.clock.Now())
		}
	}
}

func TestBusyTimeIsReportedOnce(t *testing.T) {
	g := newRig(1000).run("for (const n of [1, 2]) for (let i = 0; i < 2000; i++) Math.sqrt(i); JSON.parse(' '.repeat(999) + 1)")
	want := []busy{{"loop", 2 * time.Millisecond}, {"loop", 2 * time.Millisecond}, {"JSON.parse", 10 * time.Millisecond}}
	if !reflect.DeepEqual(g.busy, want) {
		t.Errorf("got %v", g.busy)
	}
}

func TestRunawayIsStoppedAndRunsNoMoreCode(t *testing.T) {
	const endless = "const endless = { [Symbol.iterator]: () => ({ next: () => ({}), return: ran }) };"
	for source, line := range map[string]int{
		endless + "\ntry { for (const x of endless); } catch { ran() } finally { ran() }": 2,
		"for (let i = 0; i < 1e6; i++)\n  for (let j = 0; j < 9; j++) Math.sqrt(j)":       1,
		"for (const once of [1])\n  while (true) {}":                                      2,
		"eval('do; while (1)')":                                       0,
		"(0, eval)('for (;;);')":                                      0,
		"new Function('for (;;);')()":                                 0,
		"(async () => {}).constructor('for (;;);')()":                 0,
		"function f() { try { f() } catch { f() } } f()":              0,
		"const fib = (n) => n < 2 ? n : fib(n-1) + fib(n-2); fib(99)": 0,
	} {
		g := newRig(1)
		_ = g.VM.Set("ran", func() { t.Errorf("%s: code ran after the stop", source) })
		got := 0
		if g.run(source); g.culprit != nil {
			got = g.culprit.Line
		}
		if !g.exhausted || got != line {
			t.Errorf("%s: exhausted %v, by the loop at line %d", source, g.exhausted, got)
		}
	}
}

func TestHugeAllocationIsRefusedAtOnce(t *testing.T) {
	for _, source := range []string{"new Array(1e9).fill(0)", "Array.from({ length: 1e9 })", "new Float64Array(1e9)", "'x'.repeat(5e8)"} {
		if g := newRig(1).run(source); g.limit != trace.LimitMemory {
			t.Errorf("%s: limit %q", source, g.limit)
		}
	}
}

type grabber struct{ grab func() }

func (g grabber) Grab() any { g.grab(); return nil }
func (grabber) Resumed(any) {}
func (grabber) Exited()     {}

func TestReactionsAreNamedAndPlaced(t *testing.T) {
	g := newRig(1)
	var got []string
	g.VM.SetAsyncContextTracker(grabber{func() {
		var site string
		for id := g.Site(); id != 0; id = g.recorder.Frame(id).Parent {
			frame := g.recorder.Frame(id)
			site += fmt.Sprintf(" %s@%d:%d", frame.Name, frame.Line, frame.Column)
		}
		got = append(got, g.ReactionAPI()+site)
	}})
	g.run("const p = Promise.resolve();\n/* я😀 */ p.then();\np.catch();\nPromise.any([p]);\n" +
		"async function f() { (await {}).x; await p }\nclass A { constructor() { f() } }\nnew A();")
	want := []string{"then @2:13", "catch @3:8", "Promise.any @4:9", "await f@5:23 A@6:27 @7:1", "await f@5:36"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestDescribeNamesCallbacksWithoutRunningThem(t *testing.T) {
	g := newRig(1).run("function named() {}\nreturn [named.bind(null), () => {\n  go();\n}, Math.max, new Proxy(named, { get() { throw 1 } })]")
	for i, want := range []string{"named &{ 1 1}", "() => { go(); } &{ 2 27}", "max <nil>", " <nil>"} {
		described := g.Describe(g.result.ToObject(g.VM).Get(fmt.Sprint(i)))
		if got := fmt.Sprintf("%s %v", described.Name, described.Place); got != want {
			t.Errorf("callback %d: got %q, want %q", i, got, want)
		}
	}
}

func TestExcerptPointsAtTheThrowOrTheFault(t *testing.T) {
	for source, want := range map[string]string{
		"const e = new Error();\r\n\tthrow e": "/app/main.js:2\n\tthrow e\n\t^\n",
		"let имя = null; имя.x()":             "/app/main.js:1\nlet имя = null; имя.x()\n                    ^\n",
		"let one two":                         "/app/main.js:1\nlet one two\n        ^^^\n",
	} {
		if g := newRig(1).run(source); g.Excerpt(g.thrown) != want {
			t.Errorf("%q: got\n%s", source, g.Excerpt(g.thrown))
		}
	}
}

func TestRandomAndDatesRepeat(t *testing.T) {
	const source = "return Math.random() + ' ' + new Date().getHours()"
	first, second := newRig(1).run(source).result.String(), newRig(1).run(source).result.String()
	if first != second || first[len(first)-3:] != " 12" {
		t.Errorf("got %q, then %q", first, second)
	}
}

func BenchmarkLoopTurn(b *testing.B) {
	source := fmt.Sprintf("let x = 0; for (let i = 0; i < %d; i++) x ^= i", 100_000)
	b.Run("goja", func(b *testing.B) {
		for b.Loop() {
			_, _ = goja.New().RunString("(function () {" + source + "})()")
		}
	})
	b.Run("counted", func(b *testing.B) {
		for b.Loop() {
			newRig(1).run(source)
		}
	})
}

func BenchmarkNewRealm(b *testing.B) {
	for b.Loop() {
		newRig(1)
	}
}
