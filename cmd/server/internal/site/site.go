// Package site turns a folder of lessons into the files of a web site.
//
// Every URL in it is relative, so it works under any path. A file is made when it is
// asked for: the server asks as requests come, and a static build asks for them all.
package site

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"loopscope/engine/explore"
	"loopscope/lessons"
)

const (
	// Folder is where the lessons are, below the playground.
	Folder = "learn/"
	// InfoFile is next to the playground, and holds an [Info].
	InfoFile = "server.json"
	// RevisionFile is in Folder, and is what pages poll to learn of a change.
	RevisionFile = "revision.json"
	// AttachmentFolder is in Folder, and has the files that lessons link to.
	AttachmentFolder = "files/"

	traceFolder = "traces/"
)

// Info tells the playground what its host offers.
type Info struct {
	Native  bool   `json:"native"`
	Backend string `json:"backend,omitempty"`
	Course  string `json:"course"`
}

// Site is a folder of lessons as it was when read. It is safe for concurrent use.
type Site struct {
	source   fs.FS
	course   *lessons.Course
	revision string
	// index introduces the course, and may be nil. The rest are numbered.
	index    *lessons.Lesson
	numbered []*lessons.Lesson

	files      map[string]func() ([]byte, error)
	recordings map[lessons.Program]func() (*lessons.Recording, error)
	orders     map[lessons.Program]func() *explore.Report
	problems   map[*lessons.Document]func() []lessons.Problem
}

// New reads a folder of lessons, and runs nothing yet. If revision is not empty, pages
// reload themselves once [RevisionFile] holds another.
func New(source fs.FS, revision string) (*Site, error) {
	course, err := lessons.Load(source)
	if err != nil {
		return nil, err
	}
	s := &Site{
		source: source, course: course, revision: revision,
		files:      map[string]func() ([]byte, error){},
		recordings: map[lessons.Program]func() (*lessons.Recording, error){},
		orders:     map[lessons.Program]func() *explore.Report{},
		problems:   map[*lessons.Document]func() []lessons.Problem{},
	}
	for _, lesson := range course.Lessons {
		if lesson.Slug == lessons.IndexSlug {
			s.index = lesson
		} else {
			s.numbered = append(s.numbered, lesson)
		}
		for _, doc := range lesson.Texts {
			s.addRuns(doc)
			s.addAttachments(doc)
		}
	}
	s.addPage("index.html", course.Languages[0], nil)
	for _, lang := range course.Languages {
		s.addPage(pageName(lang, lessons.IndexSlug), lang, nil)
		for _, lesson := range s.numbered {
			s.addPage(pageName(lang, lesson.Slug), lang, lesson)
		}
	}
	return s, nil
}

func (s *Site) addPage(name, lang string, lesson *lessons.Lesson) {
	s.files[name] = sync.OnceValues(func() ([]byte, error) { return s.render(name, lang, lesson) })
}

// File returns a file by its name below [Folder], or [fs.ErrNotExist].
func (s *Site) File(name string) ([]byte, error) {
	if produce, ok := s.files[name]; ok {
		return produce()
	}
	return nil, fs.ErrNotExist
}

func (s *Site) names() []string { return slices.Sorted(maps.Keys(s.files)) }

// Revision returns a value that changes whenever a file of the folder does.
func Revision(source fs.FS) string {
	sum := sha256.New()
	// A folder that cannot be read counts as empty here, and New reports it.
	names, _ := lessons.Walk(source)
	for _, name := range names {
		if info, err := fs.Stat(source, name); err == nil {
			sum.Write(fmt.Appendln(nil, name, info.Size(), info.ModTime().UnixNano()))
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}
