package filesystem

import (
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"loopscope/engine/emulated"
	"loopscope/engine/loop"
)

// overlay lays declared files over a back end's. They, and any folders that exist only
// to hold them, live in memory, and so does whatever the program adds to those folders.
type overlay struct {
	base loop.Files
	// memory keeps each path below its own scratch folder.
	memory loop.Files
	// claimed holds paths that stay in memory even when removed, so that a file beneath never shows through.
	claimed map[string]bool
	// folders holds every folder above a declared file.
	folders map[string]bool
}

// Overlay returns base with files laid over it, at any absolute paths. They can be changed
// and removed, but never reach base. A file that is also another's folder is left out.
func Overlay(base loop.Files, declared map[string][]byte) loop.Files {
	o := &overlay{base: base, memory: emulated.New(nil), claimed: map[string]bool{}, folders: map[string]bool{}}
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(declared))) {
		_ = o.claim(name, declared[name]) // The program then finds no such file.
	}
	return o
}

func inMemory(name string) string { return path.Join(loop.ScratchDir, name) }

func (o *overlay) claim(name string, content []byte) error {
	for i, char := range name {
		if char == '/' && i > 0 {
			o.folders[name[:i]] = true
			_ = o.memory.Mkdir(inMemory(name[:i])) // If it is not there afterwards, Open says so.
		}
	}
	file, err := o.memory.Open(inMemory(name), loop.OpenFlags{Write: true, Create: true, Truncate: true})
	if err != nil {
		return err
	}
	o.claimed[name] = true
	_, err = file.WriteAt(content, 0)
	return errors.Join(err, file.Close())
}

// route picks the layer that holds a path, and gives its name there.
func (o *overlay) route(name string) (loop.Files, string) {
	for at := name; at != "/"; at = path.Dir(at) {
		if o.claimed[at] {
			return o.memory, inMemory(name)
		}
		if o.folders[at] {
			if info, _ := o.base.Stat(at); info.Type != loop.Directory {
				return o.memory, inMemory(name)
			}
			break
		}
	}
	return o.base, name
}

func (o *overlay) Open(name string, flags loop.OpenFlags) (loop.File, error) {
	layer, name := o.route(name)
	return layer.Open(name, flags)
}

func (o *overlay) Stat(name string) (loop.FileInfo, error)  { return loop.Files.Stat(o.route(name)) }
func (o *overlay) Lstat(name string) (loop.FileInfo, error) { return loop.Files.Lstat(o.route(name)) }
func (o *overlay) Readlink(name string) (string, error)     { return loop.Files.Readlink(o.route(name)) }
func (o *overlay) Mkdir(name string) error                  { return loop.Files.Mkdir(o.route(name)) }
func (o *overlay) Unlink(name string) error                 { return loop.Files.Unlink(o.route(name)) }

func (o *overlay) Symlink(target, name string) error {
	layer, name := o.route(name)
	return layer.Symlink(target, name)
}

func (o *overlay) Rmdir(name string) error {
	if o.folders[name] && name != loop.AppDir && name != loop.ScratchDir {
		if entries, _ := o.ReadDir(name); len(entries) > 0 {
			return loop.ENOTEMPTY
		}
		_ = o.memory.Rmdir(inMemory(name)) // It is empty.
		if layer, _ := o.route(name); layer == o.memory {
			return nil
		}
	}
	return loop.Files.Rmdir(o.route(name))
}

func (o *overlay) ReadDir(name string) ([]loop.FileInfo, error) {
	layer, routedName := o.route(name)
	entries, err := layer.ReadDir(routedName)
	if err != nil || layer == o.memory || !o.folders[name] {
		return entries, err
	}
	isIn := func(layer loop.Files) func(loop.FileInfo) bool {
		return func(entry loop.FileInfo) bool {
			holder, _ := o.route(path.Join(name, entry.Name))
			return holder == layer
		}
	}
	added, _ := o.memory.ReadDir(inMemory(name))
	entries = append(slices.DeleteFunc(entries, isIn(o.memory)), slices.DeleteFunc(added, isIn(o.base))...)
	slices.SortFunc(entries, func(a, b loop.FileInfo) int { return strings.Compare(a.Name, b.Name) })
	return entries, nil
}

// Rename moves a file between the layers by copying it to memory, so that saving through
// a temporary file works on a declared one.
func (o *overlay) Rename(from, to string) error {
	source, sourceName := o.route(from)
	target, targetName := o.route(to)
	if source == target && !o.folders[from] {
		return source.Rename(sourceName, targetName)
	}
	info, err := source.Lstat(sourceName)
	if err != nil {
		return err
	}
	if info.Type != loop.RegularFile {
		return loop.EXDEV
	}
	if _, err := o.Stat(path.Dir(to)); err != nil {
		return err
	}
	if replaced, _ := o.Lstat(to); replaced.Type == loop.Directory {
		return loop.EISDIR
	}
	file, err := source.Open(sourceName, loop.OpenFlags{})
	if err != nil {
		return err
	}
	content := make([]byte, info.Size)
	_, err = file.ReadAt(content, 0)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if err := o.claim(to, content); err != nil {
		return err
	}
	return source.Unlink(sourceName)
}
