package site

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"loopscope/lessons"
)

// manifestFile lists what a build wrote, so that the next removes those files and no others.
const manifestFile = ".loopscope-site.json"

type manifest struct {
	Version int      `json:"version"`
	Files   []string `json:"files"`
}

// Problems checks every lesson.
func (s *Site) Problems() []lessons.Problem {
	var all []lessons.Problem
	for _, lesson := range s.course.Lessons {
		for _, lang := range slices.Sorted(maps.Keys(lesson.Texts)) {
			all = append(all, s.problems[lesson.Texts[lang]]()...)
		}
	}
	return all
}

// Lessons counts the lessons, without the index.
func (s *Site) Lessons() int { return len(s.numbered) }

// Build writes the playground's assets and the lessons to a folder. Files that an earlier
// build wrote are replaced or removed; any other file is left alone, and is an error if it is in the way.
func (s *Site) Build(folder string, assets fs.FS) (err error) {
	files, err := s.gather(assets)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	out, err := os.OpenRoot(folder)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, out.Close()) }()

	if err := makeWay(out, slices.Sorted(maps.Keys(files))); err != nil {
		return err
	}
	for name, content := range files {
		if err := errors.Join(out.MkdirAll(filepath.Dir(name), 0o755), out.WriteFile(name, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

func (s *Site) gather(assets fs.FS) (map[string][]byte, error) {
	files := map[string][]byte{}
	names, err := lessons.Walk(assets)
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if files[name], err = fs.ReadFile(assets, name); err != nil {
			return nil, err
		}
	}
	for _, name := range s.names() {
		content, err := s.File(name)
		if err == nil {
			files[Folder+name] = content
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	files[InfoFile], err = json.Marshal(Info{Course: Folder})
	return files, err
}

func makeWay(out *os.Root, names []string) error {
	var earlier manifest
	if content, err := out.ReadFile(manifestFile); err == nil {
		// With a damaged list no file counts as ours, which loses nothing.
		_ = json.Unmarshal(content, &earlier)
	}
	for _, name := range names {
		if _, err := out.Lstat(name); err == nil && !slices.Contains(earlier.Files, name) {
			return errors.New(filepath.Join(out.Name(), name) + " is in the way, and no earlier build wrote it: choose an empty folder")
		}
	}
	for _, name := range earlier.Files {
		if err := out.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	content, err := json.Marshal(manifest{Version: 1, Files: names})
	return errors.Join(err, out.WriteFile(manifestFile, content, 0o644))
}
