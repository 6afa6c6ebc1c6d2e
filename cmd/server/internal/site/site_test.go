package site

import (
	"html"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func folder(namesAndTexts ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for index := 0; index < len(namesAndTexts); index += 2 {
		files[namesAndTexts[index]] = &fstest.MapFile{Data: []byte(namesAndTexts[index+1])}
	}
	return files
}

var assets = folder("index.html", "", "embed.js", "", "lesson.js", "", "lesson.css", "", "icon.svg", "", "server.json", "{}")

func build(t *testing.T, out string, source fs.FS) error {
	t.Helper()
	site, err := New(source, "")
	if err != nil {
		t.Fatal(err)
	}
	return site.Build(out, assets)
}

func sample(t *testing.T) fs.FS {
	t.Helper()
	out := t.TempDir()
	err := build(t, out, folder(
		"1 один.md", "# &lt;One\\>\n\n[next](part/two.md#x) [bad](javascript:go())\n\n<script>go()</script>\n\n"+
			"```js name=hi\nconsole.log('</code>')\n```\n```output\n</code>\n```\n\n```js\napp.get(...\n```\n",
		"1 один.ru.md", "# Один\n\n[Программа](<1 один.md#hi>)\n\n[дальше](part/two.md)\n",
		"part/two.md", "# Two\n\n![a](a.png)\n\n```js predict\nconsole.log(1);\nconsole.log(2);\n```\n\n> Because.\n",
		"part/a.png", "png",
		"three.md", "\xff",
	))
	if err != nil {
		t.Fatal(err)
	}
	return os.DirFS(out)
}

var reference = regexp.MustCompile(`(?:href|src|trace)="([^"#]+)`)

func TestEveryLinkIsRelativeAndLeadsToAFile(t *testing.T) {
	built, pages := sample(t), 0
	err := fs.WalkDir(built, "learn", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".html" {
			return err
		}
		pages++
		content, err := fs.ReadFile(built, name)
		for _, match := range reference.FindAllStringSubmatch(string(content), -1) {
			target, _ := url.PathUnescape(html.UnescapeString(match[1]))
			if _, err := fs.Stat(built, path.Join(path.Dir(name), target)); err != nil || path.IsAbs(target) {
				t.Errorf("%s links to %s", name, target)
			}
		}
		return err
	})
	if err != nil || pages != 9 {
		t.Errorf("%d pages, %v", pages, err)
	}
}

func TestPages(t *testing.T) {
	built := sample(t)
	for _, test := range []struct {
		file, text string
		times      int
	}{
		{"server.json", `{"native":false,"course":"learn/"}`, 1},
		{"learn/en/1 один.html", "<h1>&lt;One&gt;</h1>", 1},
		{"learn/en/1 один.html", "go()", 0},
		{"learn/en/1 один.html", "<loop-scope", 1},
		{"learn/ru/1 один.html", "<samp>&lt;/code&gt;\n</samp>", 1},
		{"learn/ru/1 один.html", `<a href="../ru/part/two.html">дальше</a>`, 1},
		{"learn/ru/part/two.html", "ещё не переведён на русский.</p>", 1},
		{"learn/en/part/two.html", "<samp>1\n2\n</samp></pre>\n<blockquote>\n<p>Because.</p>\n</blockquote>\n</details>", 1},
		{"learn/en/three.html", "three.md:1: the file is not UTF-8", 1},
	} {
		content, err := fs.ReadFile(built, test.file)
		if times := strings.Count(string(content), test.text); err != nil || times != test.times {
			t.Errorf("%s has %q %d times, want %d (%v)", test.file, test.text, times, test.times, err)
		}
	}
}

func TestBuildTouchesOnlyItsOwnFiles(t *testing.T) {
	out := t.TempDir()
	write := func(name string) {
		if err := os.WriteFile(filepath.Join(out, name), []byte("mine"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("CNAME")
	for _, name := range []string{"old.md", "new.md"} {
		if err := build(t, out, folder(name, "")); err != nil {
			t.Fatal(err)
		}
	}
	for name, want := range map[string]bool{"CNAME": true, "learn/en/new.html": true, "learn/en/old.html": false} {
		if _, err := os.Stat(filepath.Join(out, name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
	write("learn/en/old.html")
	if err := build(t, out, folder("old.md", "")); err == nil || !strings.Contains(err.Error(), "is in the way") {
		t.Errorf("got %v", err)
	}
}
