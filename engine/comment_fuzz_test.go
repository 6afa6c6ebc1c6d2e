package engine

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
)

var commentWords = []string{
	"node=18", "node", "=", "pool-size=2", "pool-size=0", "--cpu-scale=1e3", "max-steps=NaN", "clock=wall", "schedule=s1-1", ",",
	"file", "a.json", "../b", `"text\n"`, `"`, "0B", "1B", "2.5kB", "99MB", "takes", "fs.readFile", "95ms", "-1s",
	"client", "GET", ":8080/x", "/", "\n// @loopscope", "\u00a0", "\xff",
}

// FuzzComments: a comment is refused at its line, or gives valid options, however the file's lines end.
func FuzzComments(f *testing.F) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		words := []string{[]string{"", "file", "takes fs.readFile", "client 1s GET"}[random.IntN(4)]}
		for range 1 + random.IntN(3) {
			words = append(words, commentWords[random.IntN(len(commentWords))])
		}
		f.Add(strings.Join(words, " "))
	}
	f.Fuzz(func(t *testing.T, text string) {
		source := "// @loopscope " + strings.ReplaceAll(text, "\r", "")
		got, err := readComments(source)
		if saved, savedErr := readComments("\ufeff" + strings.ReplaceAll(source, "\n", "\r\n") + "\r\n"); !reflect.DeepEqual(saved, got) || !reflect.DeepEqual(savedErr, err) {
			t.Fatalf("with a BOM and CRLF it gives %v, and without %v", savedErr, err)
		}
		if refused, ok := errors.AsType[*OptionError](err); ok {
			if refused.Line < 1 || refused.Line > 1+strings.Count(source, "\n") || refused.Valid == "" {
				t.Fatalf("the refusal does not say where and why: %+v", refused)
			}
			return
		} else if err != nil {
			t.Fatal(err)
		}
		if err := got.options.check(); err != nil {
			t.Fatalf("the comment was accepted, but %v", err)
		}
		if got.bytes > maxDeclaredBytes+1 {
			t.Fatalf("%d bytes were declared", got.bytes)
		}
	})
}
