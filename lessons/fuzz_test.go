package lessons

import (
	"html"
	"io"
	"regexp"
	"testing"
	"unicode/utf8"

	"loopscope/engine/explore"
	"loopscope/engine/trace"
)

// FuzzDocument holds that any file parses and renders, and that rewriting one output block
// gives it the new text and changes no example.
func FuzzDocument(f *testing.F) {
	f.Add(article("a\n"), "b\n```\n")
	f.Add(prefixLines("> - ", ">   ")(article("a\n\nb\n")), "c\n\n  d")
	f.Add(md("---\ntitle: a\n---\r\n'''js fix name=a\r\n'''\r\n'''goal\nprints-by: 1ms a\n'''\n'''js solution\n'''\n> why\n"), "")
	f.Add("~~~ts predict\n`${a}`\n~~~\n~~~output one-of", "~~~")
	f.Fuzz(func(t *testing.T, content, printed string) {
		doc := Parse("a.md", []byte(content), nil)
		page := Page{
			Labels: LabelsFor("en"),
			Link:   func(destination string) string { return destination },
			Orders: func(Program) *explore.Report { return nil },
			Record: func(Program) (*Recording, string) { return &Recording{Trace: &trace.Trace{}}, "" },
		}
		if err := doc.Render(io.Discard, page); err != nil {
			t.Fatal(err)
		}
		if len(doc.Examples) == 0 || len(doc.Examples[0].Outputs) == 0 || !plainLines.MatchString(printed) {
			return
		}
		problem := Problem{edit: &edit{output: doc.Examples[0].Outputs[0], text: tidy(printed)}}
		rewritten, _, err := Rewrite([]byte(content), []Problem{problem})
		if err != nil {
			return
		}
		again := Parse("a.md", rewritten, nil)
		if len(again.Examples) != len(doc.Examples) || len(again.Examples[0].Outputs) == 0 ||
			tidy(again.Examples[0].Outputs[0].Text) != tidy(printed) {
			t.Fatalf("%q became %q", content, rewritten)
		}
	})
}

var (
	plainLines = regexp.MustCompile(`^[ -~\n]*$`)
	spanTag    = regexp.MustCompile(`</?span[^>]*>`)
)

// FuzzHighlight matters because the player reads its program from the highlighted text.
func FuzzHighlight(f *testing.F) {
	f.Add("const a = `x${{b: '<'}.b}\\``; // </code>\nif (a) /re/g.test(\"é\") /* open")
	f.Fuzz(func(t *testing.T, source string) {
		if !utf8.ValidString(source) || regexp.MustCompile(`[\x00\r]`).MatchString(source) {
			return
		}
		marked, err := highlight(source)
		if text := html.UnescapeString(spanTag.ReplaceAllString(string(marked), "")); err != nil || text != source {
			t.Fatalf("%q became %q, %v", source, text, err)
		}
	})
}
