package lessons

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// IndexSlug names the lesson that introduces a course, above its contents.
const IndexSlug = "index"

const defaultLanguage = "en"

// Lesson is one text in all its languages.
type Lesson struct {
	// Slug is the original's path without its extension.
	Slug     string
	Original *Document
	// Texts holds the original and the translations, by language.
	Texts map[string]*Document
}

// Course is a folder of lessons.
type Course struct {
	// Lessons are in the order of their file names, with 2 before 10.
	Lessons []*Lesson
	// Languages starts with that of the first lesson.
	Languages []string
}

var (
	markdownName    = regexp.MustCompile(`(?i)\.(md|markdown|mdx)$`)
	translationName = regexp.MustCompile(`^(.+)\.([a-z]{2}(?:-[A-Za-z]{2,4})?)(\.\w+)$`)
	languageTag     = regexp.MustCompile(`^[a-z]{2,3}(-[A-Za-z]{2,4})?$`)
)

// SplitName takes a translation's name apart: timers.ru.md is timers.md in ru.
// For any other name, both results are empty.
func SplitName(name string) (original, lang string) {
	match := translationName.FindStringSubmatch(name)
	// node.js.md is not a translation into "js".
	if match == nil || extensions[match[2]] != "" {
		return "", ""
	}
	if _, err := language.Parse(match[2]); err != nil {
		return "", ""
	}
	return match[1] + match[3], match[2]
}

// Walk lists the files of a folder, leaving out hidden ones and node_modules.
// Only a failure to read the folder itself is an error.
func Walk(files fs.FS) ([]string, error) {
	var names []string
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case name == "." || err != nil:
			if name == "." {
				return err
			}
		case strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules":
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.Type().IsRegular() || entry.Type()&fs.ModeSymlink != 0:
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

// IsMarkdown reports whether a file's name is that of a lesson.
func IsMarkdown(name string) bool { return markdownName.MatchString(name) }

// Load reads the lessons of a folder. A file that cannot be read becomes a lesson with a problem.
func Load(files fs.FS) (*Course, error) {
	names, err := Walk(files)
	if err != nil {
		return nil, err
	}
	bySlug := map[string]*Lesson{}
	names = slices.DeleteFunc(names, func(name string) bool { return !IsMarkdown(name) })
	// An original's name is shorter than its translations', and it must be read first.
	slices.SortStableFunc(names, func(a, b string) int { return len(a) - len(b) })
	for _, name := range names {
		original, lang := SplitName(name)
		slug := Slug(cmp.Or(original, name))
		lesson := cmp.Or(bySlug[slug], &Lesson{Slug: slug, Texts: map[string]*Document{}})
		bySlug[slug] = lesson
		lesson.add(files, name, lang)
	}

	course := &Course{Lessons: slices.Collect(maps.Values(bySlug))}
	collator := collate.New(language.Und, collate.Numeric)
	slices.SortFunc(course.Lessons, func(a, b *Lesson) int {
		return cmp.Or(collator.CompareString(a.Slug, b.Slug), strings.Compare(a.Slug, b.Slug))
	})
	for _, lesson := range course.Lessons {
		for _, lang := range append([]string{lesson.Original.Language}, slices.Sorted(maps.Keys(lesson.Texts))...) {
			if !slices.Contains(course.Languages, lang) {
				course.Languages = append(course.Languages, lang)
			}
		}
	}
	if len(course.Languages) == 0 {
		course.Languages = []string{defaultLanguage}
	}
	return course, nil
}

// Slug is a Markdown file's name without its extension.
func Slug(name string) string { return markdownName.ReplaceAllString(name, "") }

func (l *Lesson) add(files fs.FS, name, lang string) {
	content, err := fs.ReadFile(files, name)
	doc := Parse(name, content, l.Original)
	if err != nil {
		doc.report(1, "%v", err)
	}
	if !languageTag.MatchString(doc.Language) {
		doc.Language = defaultLanguage
	}
	doc.Language = cmp.Or(lang, doc.Language)
	doc.Title = cmp.Or(doc.Title, path.Base(l.Slug))
	if other, taken := l.Texts[doc.Language]; taken {
		other.Problems = append(other.Problems, Problem{File: name, Line: 1,
			Message: fmt.Sprintf("%s is already this lesson in %q: rename one, or give it a lang in its front matter", other.File, doc.Language)})
		return
	}
	l.Texts[doc.Language] = doc
	l.Original = cmp.Or(l.Original, doc)
}

// In returns the lesson in a language, or the original if there is no such translation.
func (l *Lesson) In(lang string) *Document { return cmp.Or(l.Texts[lang], l.Original) }
