package lessons

import (
	"maps"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/yuin/goldmark/ast"
)

func builtInCourse(t testing.TB) *Course {
	t.Helper()
	course, err := Load(BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return course
}

// TestCourse checks every stated output, and that each Fix exercise starts unsolved and can be solved.
func TestCourse(t *testing.T) {
	for _, lesson := range builtInCourse(t).Lessons {
		t.Run(lesson.Slug, func(t *testing.T) {
			for _, doc := range lesson.Texts {
				for _, problem := range doc.Check(t.Context()) {
					t.Error(problem)
				}
			}
			examples := lesson.Original.Examples
			if lesson.Slug != IndexSlug && !slices.ContainsFunc(examples, func(e *Example) bool { return e.Kind != Play }) {
				t.Error("the lesson has no exercise")
			}
			for _, example := range examples {
				if !example.Checked() {
					t.Errorf("%s states no output", example.Name)
				}
			}
		})
	}
}

func outline(doc *Document) []string {
	var parts []string
	for _, node := range descendants(doc.root) {
		if widget, ok := node.(*exampleNode); ok {
			parts = append(parts, widget.Example.Name)
		} else if node.Type() == ast.TypeBlock {
			parts = append(parts, node.Kind().String())
		}
	}
	return append(parts, doc.Destinations()...)
}

func TestTranslationsFollowTheOriginal(t *testing.T) {
	for _, lesson := range builtInCourse(t).Lessons {
		for _, lang := range []string{"ru", "zh"} {
			doc := lesson.In(lang)
			if doc.Language != lang || len(doc.Examples) > 0 || !slices.Equal(outline(doc), outline(lesson.Original)) {
				t.Errorf("%s in %s must borrow every program, and keep the original's steps and links", lesson.Slug, lang)
			}
			if text := plainText(doc.root, doc.source); strings.Contains(text, "**") {
				t.Errorf("%s has emphasis that Markdown does not read", doc.File)
			}
		}
	}
}

func TestCourseLinksLeadToExamples(t *testing.T) {
	course, targets := builtInCourse(t), map[string]bool{}
	for _, lesson := range course.Lessons {
		for _, example := range lesson.Original.Examples {
			targets[lesson.Original.File+"#"+example.Name] = true
		}
	}
	for _, lesson := range course.Lessons {
		for _, destination := range lesson.Original.Destinations() {
			if !targets[destination] && !targets[lesson.Original.File+destination] {
				t.Errorf("%s links to %s", lesson.Slug, destination)
			}
		}
	}
}

func TestEveryLanguageHasEveryLabel(t *testing.T) {
	english := slices.Sorted(maps.Keys(LabelsFor("en")))
	for _, lang := range []string{"ru", "zh-CN"} {
		if labels := LabelsFor(lang); !slices.Equal(slices.Sorted(maps.Keys(labels)), english) || labels["next"] == "Next" {
			t.Errorf("the labels of %s differ", lang)
		}
	}
}

func TestLoadOrdersAndGroupsFiles(t *testing.T) {
	files := fstest.MapFS{}
	for _, name := range []string{"10-b.md", "2-a.ru.md", "2-a.md", "node.js.md", "часть/урок.MD", ".git/x.md", "node_modules/y.md", "z.png"} {
		files[name] = &fstest.MapFile{}
	}
	course, err := Load(files)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, lesson := range course.Lessons {
		got = append(got, path.Join(append([]string{lesson.Slug}, slices.Sorted(maps.Keys(lesson.Texts))...)...))
	}
	if want := []string{"2-a/en/ru", "10-b/en", "node.js/en", "часть/урок/en"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
