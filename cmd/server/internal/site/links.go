package site

import (
	"cmp"
	"io/fs"
	"net/url"
	"path"
	"strings"

	"loopscope/lessons"
)

func pageName(lang, slug string) string { return lang + "/" + slug + ".html" }

// relativeURL leads from one file of the site to another.
func relativeURL(from, to string) string {
	return cmp.Or(strings.Repeat("../", strings.Count(from, "/")), "./") + (&url.URL{Path: to}).EscapedPath()
}

// localTarget returns the file in the lessons' folder that a destination names, if it names one.
func localTarget(doc *lessons.Document, destination string) (name, fragment string) {
	target, err := url.Parse(destination)
	if err != nil || target.Scheme != "" || target.Host != "" || target.Path == "" || path.IsAbs(target.Path) {
		return "", ""
	}
	name = path.Join(path.Dir(doc.File), target.Path)
	// This refuses both a way out of the folder and hidden files.
	if strings.Contains("/"+name, "/.") {
		return "", ""
	}
	if target.Fragment != "" {
		fragment = "#" + target.EscapedFragment()
	}
	return name, fragment
}

// addAttachments publishes the files that a document links to, and no others.
func (s *Site) addAttachments(doc *lessons.Document) {
	for _, destination := range doc.Destinations() {
		name, _ := localTarget(doc, destination)
		if name == "" || lessons.IsMarkdown(name) {
			continue
		}
		if info, err := fs.Stat(s.source, name); err == nil && info.Mode().IsRegular() {
			s.files[AttachmentFolder+name] = func() ([]byte, error) { return fs.ReadFile(s.source, name) }
		}
	}
}

// link keeps the reader in the language of the page.
func (p *page) link(destination string) string {
	name, fragment := localTarget(p.Doc, destination)
	target := AttachmentFolder + name
	if lessons.IsMarkdown(name) {
		original, _ := lessons.SplitName(name)
		target = pageName(p.Lang, lessons.Slug(cmp.Or(original, name)))
	}
	if _, exists := p.site.files[target]; !exists {
		return destination
	}
	return relativeURL(p.name, target) + fragment
}
