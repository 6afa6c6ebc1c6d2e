package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"wiki/верно.md":    "~~~js name=sum\nconsole.log(1 + 1)\n~~~\n~~~output\n2\n~~~\n",
		"wiki/верно.ru.md": "[Программа](верно.md#sum)\n",
		"wiki/sub/错误.md":   "~~~js\nconsole.log(1 + 1)\n~~~\n~~~output\n11\n~~~\n",
		"empty/notes.txt":  "",
	} {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, step := range []struct {
		line string
		code int
		text string
	}{
		{"check wiki/верно.md", 0, "Checked 1 example in 1 file: 0 problems."},
		{"check wiki", 1, "错误.md:4: the example on line 1 prints something else\n--- stated\n+++ printed\n@@ -1 +1 @@\n-11\n+2\n"},
		{"check wiki --write", 2, "flags come before the files"},
		{"check --write wiki", 0, "错误.md: rewrote 1 output block"},
		{"check wiki", 0, "Checked 2 examples in 3 files: 0 problems."},
		{"check", 2, "name the Markdown files"},
		{"check missing.md", 2, "missing.md"},
		{"check empty", 2, "empty has no Markdown files"},
		{"build wiki", 2, "-o OUT"},
		{"serve missing", 2, "name a folder of lessons"},
		{"serve --addr nonsense", 1, "write it as 127.0.0.1:8080"},
	} {
		var out strings.Builder
		code := dispatch(t.Context(), strings.Fields(step.line), &out, &out)
		if code != step.code || !strings.Contains(out.String(), step.text) {
			t.Errorf("%s: exit %d with %q, want %d with %q", step.line, code, out.String(), step.code, step.text)
		}
	}
}
