package realm

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/dop251/goja"
)

// grammar makes programs that end, out of all that the compiler rewrites. «X» stands for any entry of X.
// Past a certain depth only the first three entries are used, which refer to nothing.
var grammar = map[string][]string{
	"V": {"a", "b", "c"},
	"N": {"0", "3", "40", "17", "25.5", "-20", "100"},
	"K": {"1", "2", "7"},
	"E": {
		"a", "1", "'s'", "«V»++", "(«V» += «E»)", "log(«E»)", "(«E», «E»)", "(«E» ? «E» : «E»)", "`${«E»}`", "[...[«E»], ...'xy'].length",
		"(() => «E»)()", "(function () { «S» })()", "(function () { 'use strict'; return typeof this })()", "((p = log(«E»), { q = log(«E») } = {}) => p + q)()",
		"String((x) => { «S» })", "({ f: () => «E» }).f.name", "new (class { x = log(«E»); y = () => 1 })().y.name", "({ ...{ k: «E» } }).k",
		"[...(function* () { for (let i = 0; i < 2; i++) yield «E» })()].join()", "o?.f(...[«E»])", "eval('for (var i = 0; i < 3; i++) if (i) a++; else b++')",
		"eval('((x) => x ? a++ : b)(1) + (function () { \"use strict\"; return typeof this })()')", "Function('n', 'while (n < 50) n += 7; return n')(«N»)", "(class { static { «L» } }).length",
	},
	"L": {
		"for (let i = 0; i < 2; i++);", "a++;", "b = 5;",
		"for («V» = «N», n = 0; n < «N»; n += «K») «V»++;", "{ let i = «N»; while (i++ <= «N») «V» -= «K»; log(i) }",
		"{ let i = «N»; while (--i > «N») { a++, b += 2 } log(i) }", "{ let i = 60; do i -= «K»; while (i >= «N»); log(i) }",
		"for (let i = «N»; i < 90; i = i + «K») «V» += i;", "{ let i = 42; while (i--) «V»++; log(i) }", "for (var j = 0; j !== 42; j += «K») «V»--; log(j);",
		"for (let i = 0, n = 5; i < n * 8; i++) { i += 2; «V» += i }",
		"{ let i = «N» | 0; do i += «K»; while (i % 53 != 0); log(i) }", "{ let i = «N» | 0; while (i-- % 47) «V»++; log(i) }",
	},
	"S": {
		"log(a);", ";", "b++;", "«L»", "«L»", "«E»;", "«S» «S»", "if («E») { «S» } else { «S» }", "throw «E»;", "return «E»;",
		"try { «S» } catch (e) { log(e); «S» }", "try { «S» } finally { «S» }", "switch («E») { case 1: «S» default: «S» }",
		"for (const x of guarded()) { «S» «J» }", "for (const k in { p: 1, q: 2 }) { log(k); «J» «S» }", "for (let i = 0; i < 2; i++) { later.push(() => i); «J» «S» }",
		"(() => { x: y: for (let i = 0; i < 2; i++) { do { «S» if (i) break x; continue y } while (0); } })();", "if («E») for (let i = 0; i < 2; i++) a++; else b++;",
	},
	"J": {"", "break;", "continue;", "if («E») break;", "try { continue } finally { «S» }"},
}

var placeholder = regexp.MustCompile("«.»")

func expand(random *rand.Rand, text string, depth int) string {
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		choices := grammar[strings.Trim(name, "«»")]
		if depth == 0 {
			choices = choices[:3]
		}
		return expand(random, choices[random.IntN(len(choices))], max(depth-1, 0))
	})
}

const meaningFrame = `var a = 1, b = 2, c = 3, n, out = [], later = [], o = { f: (x) => x };
function log(x) { out.push(x); return x }
function* guarded() { try { yield 1; yield 2 } finally { log('closed') } }
try { log((() => { «S» «S» «S» })()) } catch (e) { log('threw ' + e) }
return [out, a, b, c, later.map((f) => f())].join('|')`

func FuzzInstrumentingKeepsMeaning(f *testing.F) {
	for seed := range uint64(200) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		source := expand(rand.New(rand.NewPCG(seed, 0)), meaningFrame, 6) //nolint:gosec // seeded on purpose
		want, err := goja.New().RunString("(function () {" + source + "})()")
		if err != nil {
			t.Fatalf("%v\n%s", err, source)
		}
		g := newRig(1).run(source)
		if g.result == nil || g.result.String() != want.String() || len(g.steps.loops) > 0 {
			t.Fatalf("got %v (thrown %v), want %v, from\n%s", g.result, g.thrown, want, source)
		}
	})
}

func TestSkippedSumRoundsAsEachAdditionWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // seeded on purpose
	for range 300 {
		// Starting just below a power of two makes the unit change on the way.
		start := float64(uint64(1)<<(52+random.IntN(9)) - random.Uint64N(1<<45))
		first, pace, turns := float64(random.IntN(1e9)), float64(1+random.IntN(9)), random.IntN(100_000)
		want := start
		for i := range turns {
			want += first + float64(i)*pace
		}
		if got := sumOfCounter(start, first, pace, float64(turns)); got != want {
			t.Fatalf("from %.0f, adding %.0f in steps of %.0f, %d times: got %.0f, want %.0f", start, first, pace, turns, got, want)
		}
	}
}

func TestLibraryUsesNoBuiltinThatAProfileHides(t *testing.T) {
	var uses []string
	for _, names := range arrivals {
		for _, name := range names {
			if _, method, isMethod := strings.Cut(name, ".prototype"); isMethod {
				name = method
			}
			uses = append(uses, regexp.QuoteMeta(name+"("))
		}
	}
	hidden, library := regexp.MustCompile(strings.Join(uses, "|")), os.DirFS("../../lib")
	err := fs.WalkDir(library, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".js") {
			return err
		}
		text, err := fs.ReadFile(library, path)
		if use := hidden.Find(text); use != nil {
			t.Errorf("%s calls %s), which older profiles lack", path, use)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
