package lessons

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// md lets a test write fences in a raw string.
func md(text string) string { return strings.ReplaceAll(text, "'''", "```") }

const ticks = "Promise.resolve().then(() => console.log('a promise'));\nprocess.nextTick(() => console.log('a tick'));\n"

func article(output string) string {
	return md("# Ticks\n\n'''js\n" + ticks + "'''\n\n'''output\n" + output + "'''\n")
}

func check(t *testing.T, content string) []Problem {
	t.Helper()
	return Parse("a.md", []byte(content), nil).Check(t.Context())
}

func report(problems []Problem) string {
	var lines []string
	for _, problem := range problems {
		lines = append(lines, problem.String())
	}
	return strings.Join(lines, "\n")
}

func TestWrongOutputGivesLineAndDiff(t *testing.T) {
	want := `a.md:8: the example on line 3 prints something else
--- stated
+++ printed
@@ -1,2 +1,2 @@
+a tick
 a promise
-a tick`
	if got := report(check(t, article("a promise\na tick\n"))); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func prefixLines(first, rest string) func(string) string {
	return func(text string) string {
		return first + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+rest) + "\n"
	}
}

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func TestMarkdownAsPeopleSaveIt(t *testing.T) {
	for name, test := range map[string]struct {
		save func(string) string
		line int
	}{
		"BOM":               {prefixLines("\ufeff", ""), 8},
		"CRLF":              {replacing("\n", "\r\n"), 8},
		"CR":                {replacing("\n", "\r"), 8},
		"no final newline":  {strings.TrimSpace, 8},
		"YAML front matter": {prefixLines("---\ntitle: x\ntags: [a]\n---\n", ""), 12},
		"TOML front matter": {prefixLines("+++\ntitle = 'x'\n+++\n", ""), 11},
		"between rules":     {func(text string) string { return "---\n" + text + "---\n" }, 9},
		"tildes":            {replacing("```", "~~~"), 8},
		"in a list":         {prefixLines("1. ", "   "), 8},
		"in a quote":        {prefixLines("> ", "> "), 8},
		"javascript":        {replacing("```js", "```javascript"), 8},
		"capitals":          {replacing("```js", "```JS", "```output", "``` Output"), 8},
		"other settings":    {replacing("```js", "```js{1,2} title=\"a b.js\""), 8},
		"no-break spaces":   {replacing("'a ", "'a\u00a0", " =>", "\u00a0=>"), 8},
		"prose between":     {replacing("```output", "It prints:\n\n```output"), 10},
	} {
		t.Run(name, func(t *testing.T) {
			right, wrong := test.save(article("a tick\na promise\n")), test.save(article("a promise\n"))
			if problems := check(t, right); len(problems) > 0 {
				t.Errorf("a right article fails:\n%s", report(problems))
			}
			problems := check(t, wrong)
			if len(problems) != 1 || problems[0].Line != test.line {
				t.Fatalf("want one problem on line %d, got:\n%s", test.line, report(problems))
			}
			if rewritten, mended, err := Rewrite([]byte(wrong), problems); string(rewritten) != right || mended != 1 || err != nil {
				t.Errorf("rewritten to %q (%d, %v), want %q", rewritten, mended, err, right)
			}
		})
	}
}

func TestUTF16IsCheckedButNotRewritten(t *testing.T) {
	content, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(article("wrong\n"))
	if err != nil {
		t.Fatal(err)
	}
	problems := check(t, content)
	if len(problems) != 1 || problems[0].Line != 8 {
		t.Fatal(report(problems))
	}
	if rewritten, _, err := Rewrite([]byte(content), problems); err == nil || string(rewritten) != content {
		t.Errorf("the file was changed, or there was no error: %v", err)
	}
}

func TestRewriteLengthensTheFence(t *testing.T) {
	content := md("~~~js\nconsole.log(\"'''\")\n~~~\n'''output\n'''\nafter\n")
	rewritten, _, err := Rewrite([]byte(content), check(t, content))
	if want := md("`'''output\n'''\n`'''\nafter\n"); err != nil || !strings.HasSuffix(string(rewritten), want) {
		t.Errorf("got %q, %v", rewritten, err)
	}
}

func TestProblems(t *testing.T) {
	const fix = "'''js fix\nconsole.log('a')\n'''\n"
	for name, test := range map[string]struct{ content, want string }{
		"a fragment":          {"'''js\napp.get('/', ...\n'''\n'''js\nwhile (true) {}\n'''\n", ""},
		"a marked fragment":   {"'''js fragment\nx\n'''\n", ""},
		"stderr stated too":   {"'''js\nconsole.log(1); console.error(2)\n'''\n'''output\n1\n2\n'''\n", ""},
		"a stated crash":      {"'''js\nconsole.log(1); throw 1\n'''\n'''output\n1\n'''\n", ""},
		"an ES module":        {"'''mjs\n" + ticks + "'''\n'''output\na promise\na tick\n'''\n", ""},
		"TypeScript":          {"'''ts\nconst n: number = 1; console.log(n)\n'''\n'''output\n1\n'''\n", ""},
		"a crash":             {"\n'''js\n\nmissing()\n'''\n'''output\n1\n'''\n", "missing is not defined (line 4)"},
		"a syntax error":      {"'''js\nlet let = (\n'''\n'''output\n'''\n", "a.md:1: this example does not compile"},
		"a bad option":        {"'''js\n// @loopscope node=7\n'''\n'''output\n'''\n", "a.md:1: this example cannot run"},
		"a stray output":      {"'''js\n1\n'''\n'''sh\nls\n'''\n'''output\nx\n'''\n", "a.md:7: warning: this output block follows no example"},
		"a later format":      {"---\nloopscope: 2\n---\n", "a.md:1: this lesson is in format 2"},
		"another encoding":    {"# a\n\n\xcf\xf0\xe8\n", "a.md:3: the file is not UTF-8"},
		"a huge file":         {strings.Repeat("a", maxDocumentBytes+1), "over 2 MiB"},
		"nothing to predict":  {"'''js predict\nconsole.log(1)\n'''\n", "at least two lines"},
		"no goal":             {fix, "a.md:1: this Fix exercise needs a goal"},
		"an unknown goal":     {fix + "'''goal\nprints: b\nsays: b\n'''\n", `a.md:6: "says" is not a goal`},
		"a bad duration":      {fix + "'''goal\nends-within: 20\n'''\n", "a duration such as 20ms"},
		"a goal already met":  {fix + "'''goal\nprints: a\n'''\n", "already meets the goal"},
		"no solution":         {fix + "'''goal\nprints: b\n'''\n", "needs a solution"},
		"a wrong solution":    {fix + "'''goal\nprints: b\n'''\n'''js solution\n1\n'''\n", "does not meet the goal\nprints b"},
		"a right solution":    {fix + "'''goal\nprints: b\n'''\n'''js solution\nconsole.log('b')\n'''\n", ""},
		"a goal with no Fix":  {"'''goal\nprints: b\n'''\n", "belongs after a Fix exercise"},
		"the same name twice": {"'''js name=a\n'''\n'''js name=a\n'''\n", "a.md:3: warning: the example on line 1 is also named a"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := report(check(t, md(test.content))); !strings.Contains(got, test.want) || (test.want == "" && got != "") {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestTranslationBorrowsExamples(t *testing.T) {
	original := Parse("a.md", []byte(md("'''js name=one\n1\n'''\n")), nil)
	translation := Parse("a.ru.md", []byte("[x](a.md#one)\n\nсм. [x](a.md#one)\n\n[x](a.md#two)\n"), original)
	if !slices.Equal(translation.Shown(), original.Examples) {
		t.Errorf("shown: %v", translation.Shown())
	}
	if got, want := report(translation.Problems), "a.ru.md:5: a.md has no example with name=two"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
