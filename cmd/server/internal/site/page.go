package site

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"html/template"
	"slices"
	"strconv"
	"strings"
	"sync"

	"loopscope/engine/explore"
	"loopscope/lessons"
)

//go:embed page.html
var pageSource string

var pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("").Parse(pageSource)) })

// page is what the template draws: a lesson, or the contents if Current is nil.
type page struct {
	Lang, CourseTitle, Title string
	Labels                   lessons.Labels
	Doc                      *lessons.Document
	Body                     template.HTML
	Problems                 []lessons.Problem
	Entries                  []*entry
	Previous, Current, Next  *entry
	Languages                []translation

	site *Site
	name string
}

// entry is a lesson in the contents.
type entry struct {
	Number                    int
	Slug, Title, Summary, URL string
	// Exercises holds their names, with spaces between.
	Exercises string
}

type translation struct{ Lang, Name, URL string }

func (s *Site) render(name, lang string, lesson *lessons.Lesson) ([]byte, error) {
	p := &page{site: s, name: name, Lang: lang, Labels: lessons.LabelsFor(lang)}
	p.CourseTitle = p.Labels["lessons"]
	if s.index != nil {
		p.CourseTitle = s.index.In(lang).Title
	}
	p.Title = p.CourseTitle
	p.addNavigation(lesson)
	if shown := cmp.Or(lesson, s.index); shown != nil {
		if err := p.addText(shown); err != nil {
			return nil, err
		}
	}
	var html bytes.Buffer
	err := pageTemplate().Execute(&html, p)
	return html.Bytes(), err
}

func (p *page) addNavigation(current *lessons.Lesson) {
	for index, lesson := range p.site.numbered {
		doc := lesson.In(p.Lang)
		var exercises []string
		for _, example := range doc.Shown() {
			if example.Kind != lessons.Play {
				exercises = append(exercises, example.Name)
			}
		}
		p.Entries = append(p.Entries, &entry{
			Number: index + 1, Slug: lesson.Slug, Title: doc.Title, Summary: doc.Summary,
			URL: p.URL(pageName(p.Lang, lesson.Slug)), Exercises: strings.Join(exercises, " "),
		})
	}
	slug := lessons.IndexSlug
	if index := slices.Index(p.site.numbered, current); index >= 0 {
		padded := slices.Concat([]*entry{nil}, p.Entries, []*entry{nil})
		p.Previous, p.Current, p.Next = padded[index], padded[index+1], padded[index+2]
		slug = current.Slug
	}
	for _, lang := range p.site.course.Languages {
		name := lessons.LabelsFor(lang)["languageName"]
		if lang != "en" && name == lessons.LabelsFor("en")["languageName"] {
			name = lang
		}
		p.Languages = append(p.Languages, translation{Lang: lang, Name: name, URL: p.URL(pageName(lang, slug))})
	}
}

func (p *page) addText(lesson *lessons.Lesson) error {
	p.Doc = lesson.In(p.Lang)
	p.Title = p.Doc.Title
	p.Problems = p.Doc.Problems
	// An author sees what check would say. Other readers need not wait for it.
	if p.site.revision != "" {
		p.Problems = p.site.problems[p.Doc]()
		if p.Doc != lesson.Original {
			p.Problems = slices.Concat(p.Problems, p.site.problems[lesson.Original]())
		}
	}
	var body strings.Builder
	err := p.Doc.Render(&body, lessons.Page{Labels: p.Labels, Link: p.link, Record: p.record, Orders: p.orders})
	p.Body = template.HTML(body.String())
	return err
}

func (p *page) record(program lessons.Program) (*lessons.Recording, string) {
	// The check reports the error.
	recording, _ := p.site.recordings[program]()
	return recording, p.URL(traceName(program))
}

func (p *page) orders(program lessons.Program) *explore.Report { return p.site.orders[program]() }

// URL leads from this page to a file below [Folder].
func (p *page) URL(name string) string { return relativeURL(p.name, name) }

// Playground is the URL of the folder above [Folder].
func (p *page) Playground() string { return relativeURL(Folder+p.name, "") }

// Position says which lesson of how many this is.
func (p *page) Position() string {
	return strings.NewReplacer("{n}", strconv.Itoa(p.Current.Number), "{total}", strconv.Itoa(len(p.Entries))).Replace(p.Labels["lessonNumber"])
}

// Settings is what the page's script needs to know.
func (p *page) Settings() (string, error) {
	settings := map[string]any{"labels": p.Labels, "entrance": p.name == "index.html", "course": p.URL("")}
	if p.Current != nil {
		settings["slug"] = p.Current.Slug
	}
	if p.site.revision != "" {
		settings["reload"] = map[string]string{"url": p.URL(RevisionFile), "revision": p.site.revision}
	}
	text, err := json.Marshal(settings)
	return string(text), err
}
