package compile

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"loopscope/engine/compile/typescript"
)

var current = Options{Node: 24, Transpiler: typescript.Transpile}

// The places and messages are those that Node 24 prints, but for what Loopscope refuses.
var faults = map[string]string{
	"console.log('a' 'b')":              "1:13+3 missing ) after argument list",
	"setTimeout(() => {\n}, 0;":         "2:4+1 missing ) after argument list",
	"function f() {\n":                  "2:1+0 Unexpected end of input",
	"let a;\n}":                         "2:1+1 Unexpected token '}'",
	"}); (function () {":                "1:1+1 Unexpected token '}'",
	"let a = 1; let a = 2;":             "1:16+1 Identifier 'a' has already been declared",
	"const x: number = 1;":              "1:7+1 Missing initializer in const declaration",
	"const s = 'abc;\nf()":              "1:11+5 Invalid or unexpected token",
	"console.log(“hi”)":                 "1:13+1 Invalid or unexpected token",
	"function f() { await g(); }":       "1:16+5 " + awaitOutsideAsync,
	"let x = { a: 1 b: 2 };":            "1:16+1 Unexpected identifier 'b'",
	"\ufefflet имя = 1 +* 2;":           "1:14+1 Unexpected token '*'",
	"a\r\nb\r\nif (x) else y":           "3:8+4 Unexpected token 'else'",
	"x = /abc;":                         "1:5+1 Invalid regular expression: missing /",
	"x = /(/;":                          "1:5+3 Invalid regular expression: /(/: Unterminated group",
	"x = /a/v;":                         "1:5+4 Loopscope does not model the regular expression flag 'v'",
	"function f(...a){'use strict'}":    "1:18+12 Illegal 'use strict' directive in function with non-simple parameter list",
	"(...a) => { 'use strict' }":        "1:13+12 Illegal 'use strict' directive in function with non-simple parameter list",
	"export { nope };":                  "1:10+4 Export 'nope' is not defined in module",
	"import a from 'fs'; let a;":        "1:25+1 Identifier 'a' has already been declared",
	"export const a = 1; export { a };": "1:30+1 Duplicate export of 'a'",
	"import { a b } from 'fs';":         "1:12+1 Unexpected identifier 'b'",
	"import 'fs';\nreturn;":             "2:1+6 Illegal return statement",
	"\xff\xfel\x00e\x00t\x00":           "1:1+0 Invalid or unexpected token (the file is saved as UTF-16; Node reads UTF-8)",
}

func TestSyntaxErrorsReadAsV8s(t *testing.T) {
	for source, want := range faults {
		_, err := Compile("main.js", source, current)
		var fault *SyntaxError
		if !errors.As(err, &fault) {
			t.Errorf("%q: got %v", source, err)
		} else if got := fmt.Sprintf("%d:%d+%d %s", fault.Line, fault.Column, fault.Length, fault.Message); got != want {
			t.Errorf("%q:\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestOtherDirectivesMayFollowARestParameter(t *testing.T) {
	for _, body := range []string{`"'use strict'"`, `'use asm'`, `g(); 'use strict'`} {
		if _, err := Compile("main.js", "function f(...a) {"+body+"}", current); err != nil {
			t.Errorf("%s: %v", body, err)
		}
	}
}

var isModule = map[string]bool{
	"import('fs')": false,
	"a.import(); a.export; ({ import() {}, export: 1 })":  false,
	"'import a from \"b\"'; // export {}":                 false,
	"`${1} import a from 'b'`; if (a) /export '/.test(b)": false,
	"#!/usr/bin/env node\nlet\u00a0await = 1":             false,
	"import.meta.url":                         true,
	"export default 1":                        true,
	"export\ndefault async function*(){} f()": true,
	"await 1":                          true,
	"const module = 1":                 true,
	"x = 1 / 2; import 'a'; y = 3 / 4": true,
}

func TestModuleSyntaxIsDetected(t *testing.T) {
	for source, want := range isModule {
		if script, err := Compile("main.js", source, current); err != nil || (script.Module != nil) != want {
			t.Errorf("%q: error %v, or not module = %v", source, err, want)
		}
	}
	_, err := Compile("main.cjs", "import 'fs'", Options{Format: CommonJS})
	if err == nil || !strings.Contains(err.Error(), "Cannot use import statement outside a module") {
		t.Errorf("import in CommonJS: %v", err)
	}
}

func TestExportsAreSortedIntoOwnAndPassedOn(t *testing.T) {
	script, err := Compile("main.js", "import { a } from 'x'; export { a as b }; export var [c, { d }] = []; export * from 'y'", current)
	if err != nil {
		t.Fatal(err)
	}
	module := script.Module
	if !reflect.DeepEqual(module.Exports, []string{"c", "d"}) || len(module.Reexports) != 1 || module.Reexports[0].As != "b" ||
		!reflect.DeepEqual(module.Stars, []int{1}) || module.Awaits {
		t.Errorf("got %+v", module)
	}
}

func TestSourcePastALimitIsRefused(t *testing.T) {
	for name, source := range map[string]string{
		"long":     strings.Repeat(" ", MaxSourceBytes+1),
		"brackets": strings.Repeat("[", maxBrackets+1) + strings.Repeat("]", maxBrackets+1),
		"prefixes": strings.Repeat("!", 20_000) + "1",
		"chain":    "1" + strings.Repeat("+a", 20_000),
	} {
		var limit *LimitError
		if _, err := Compile("main.js", source, current); !errors.As(err, &limit) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTypeScriptFaultPointsAtWhatWasWritten(t *testing.T) {
	_, err := Compile("main.ts", "type A = 1;\n\ninterface B {}\nconst r: RegExp = /(/;", current)
	var fault *SyntaxError
	if !errors.As(err, &fault) || fault.Line != 4 || fault.Column != 19 {
		t.Errorf("got %v", err)
	}
}

// Whatever the text, the answer is a script or one of two errors, and never a panic.
func FuzzCompile(f *testing.F) {
	for source := range faults {
		f.Add(source)
	}
	for source := range isModule {
		f.Add(source)
	}
	f.Add("0()#")
	f.Add("class A { static async *#g(a = f()) { x: for await (const [b] of c) yield* d?.(...e) } } for (let i = 0; i < n; i++) s += i")
	f.Fuzz(func(t *testing.T, source string) {
		_, compileErr := Compile("main.js", source, current)
		_, evalErr := Eval(source, current.Node)
		for _, err := range []error{compileErr, evalErr} {
			var fault *SyntaxError
			var limit *LimitError
			if err != nil && !errors.As(err, &limit) && (!errors.As(err, &fault) || fault.Line < 1 || fault.Column < 1) {
				t.Errorf("got %v", err)
			}
		}
	})
}
