package sandbox

import (
	"io/fs"

	"loopscope/engine/loop"
)

// TypeOf is the type that a program sees for a host's file mode.
func TypeOf(mode fs.FileMode) loop.FileType {
	switch mode.Type() {
	case fs.ModeDir:
		return loop.Directory
	case fs.ModeSymlink:
		return loop.SymbolicLink
	}
	return loop.RegularFile
}

// InfoOf keeps what a program may see of a host's file.
func InfoOf(host fs.FileInfo) loop.FileInfo {
	if host.IsDir() {
		return loop.FileInfo{Type: loop.Directory}
	}
	return loop.FileInfo{Type: TypeOf(host.Mode()), Size: host.Size()}
}
