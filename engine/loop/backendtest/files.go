package backendtest

import (
	"fmt"
	"math"
	"strings"

	"loopscope/engine/loop"
	"loopscope/engine/loop/sandbox"
)

var (
	reading  = loop.OpenFlags{}
	creating = loop.OpenFlags{Read: true, Write: true, Create: true}
)

func (s subject) open(path string, flags loop.OpenFlags) loop.File {
	s.t.Helper()
	file, err := s.Open(path, flags)
	s.ok(err)
	return file
}

func (s subject) contentOf(file loop.File) string {
	s.t.Helper()
	buffer := make([]byte, 64)
	count, err := file.ReadAt(buffer, 0)
	s.ok(err)
	return string(buffer[:count])
}

func (s subject) expectContent(path, want string) {
	s.t.Helper()
	equal(s, s.contentOf(s.open(path, reading)), want)
}

var fileChecks = []check{
	{"the program's folder is visible", checkListing},
	{"writing", checkWriting},
	{"renaming", checkRenaming},
	{"links", checkLinks},
	{"error codes", checkFileErrors},
	{"nothing outside can be reached", checkConfinement},
	{"bytes are limited", checkQuota},
	{"open files are limited", func(s subject) {
		for range sandbox.MaxOpenFiles {
			s.open("/app/dir", reading)
		}
		s.fails(errorOf(s.Open("/app/file", reading)), loop.EMFILE)
	}},
}

func checkListing(s subject) {
	for path, want := range map[string]string{
		"/app": "[{dir 1 0} {escape 2 9} {file 0 5} {link 2 9}]",
		"/tmp": "[]",
	} {
		entries, err := s.ReadDir(path)
		s.ok(err)
		equal(s, fmt.Sprint(entries), want)
	}
	info, err := s.Stat("/app/link")
	s.ok(err)
	equal(s, info, loop.FileInfo{Size: 5})
	info, err = s.Lstat("/app/link")
	s.ok(err)
	equal(s, info.Type, loop.SymbolicLink)
	s.expectContent("/app/link", "inner")
}

func checkWriting(s subject) {
	for _, path := range []string{"/app/new", "/tmp/new"} {
		file := s.open(path, creating)
		s.ok(errorOf(file.WriteAt([]byte("abc"), 2)))
		s.expectContent(path, "\x00\x00abc")
		s.ok(file.Truncate(3))
		s.ok(file.Truncate(4))
		s.ok(s.Unlink(path))
		equal(s, s.contentOf(file), "\x00\x00a\x00")
		count, err := file.ReadAt(make([]byte, 1), 100)
		s.ok(err)
		equal(s, count, 0)
		s.ok(file.Close())
		s.fails(file.Close(), loop.EBADF)
	}
	s.open("/app/file", loop.OpenFlags{Write: true, Truncate: true})
	s.expectContent("/app/file", "")
}

func checkRenaming(s subject) {
	s.ok(s.Mkdir("/app/empty"))
	s.ok(s.Rename("/app/dir", "/app/empty"))
	s.expectContent("/app/empty/inner", "inner")
	s.ok(s.Rename("/app/file", "/app/empty/inner"))
	s.ok(s.Rename("/app/empty", "/app/empty"))
	s.expectContent("/app/empty/inner", "hello")
	s.fails(errorOf(s.Stat("/app/dir")), loop.ENOENT)
}

func checkLinks(s subject) {
	s.ok(s.Symlink("/app/dir", "/tmp/absolute"))
	s.ok(s.Symlink("absolute/../file", "/tmp/physical"))
	s.ok(s.Symlink("../tmp/made", "/app/dangling"))
	s.ok(s.Symlink("cycle", "/tmp/cycle"))
	s.expectContent("/tmp/absolute/inner", "inner")
	s.expectContent("/tmp/physical", "hello")
	s.fails(errorOf(s.Stat("/tmp/cycle")), loop.ELOOP)
	s.fails(errorOf(s.Stat("/app/dangling")), loop.ENOENT)
	s.fails(errorOf(s.Open("/app/dangling", loop.OpenFlags{Create: true, Exclusive: true})), loop.EEXIST)
	s.open("/app/dangling", creating)
	s.expectContent("/tmp/made", "")
	target, err := s.Readlink("/tmp/absolute")
	s.ok(err)
	equal(s, target, "/app/dir")
	s.ok(s.Unlink("/tmp/absolute"))
	s.expectContent("/app/dir/inner", "inner")
}

func checkFileErrors(s subject) {
	one := make([]byte, 1)
	s.fails(errorOf(s.Open("/app/missing", reading)), loop.ENOENT)
	s.fails(errorOf(s.Open("/tmp/missing/file", creating)), loop.ENOENT)
	s.fails(errorOf(s.Open("/app/file/below", reading)), loop.ENOTDIR)
	s.fails(errorOf(s.Open("/app/dir", creating)), loop.EISDIR)
	s.fails(errorOf(s.Open("/tmp/"+strings.Repeat("n", 256), creating)), loop.ENAMETOOLONG)
	s.fails(errorOf(s.open("/app/dir", reading).ReadAt(one, 0)), loop.EISDIR)
	s.fails(errorOf(s.open("/app/file", reading).WriteAt(one, 0)), loop.EBADF)
	s.fails(errorOf(s.open("/app/file", loop.OpenFlags{Write: true}).ReadAt(one, 0)), loop.EBADF)
	s.fails(s.open("/app/file", reading).Truncate(0), loop.EINVAL)
	s.fails(errorOf(s.ReadDir("/app/file")), loop.ENOTDIR)
	s.fails(errorOf(s.Readlink("/app/file")), loop.EINVAL)
	s.fails(s.Mkdir("/app/file"), loop.EEXIST)
	s.fails(s.Mkdir("/tmp"), loop.EEXIST)
	s.fails(s.Symlink("x", "/app/link"), loop.EEXIST)
	s.fails(s.Rmdir("/app/dir"), loop.ENOTEMPTY)
	s.fails(s.Rmdir("/app/file"), loop.ENOTDIR)
	s.fails(s.Rmdir("/tmp"), loop.EBUSY)
	s.fails(s.Unlink("/app/dir"), loop.EISDIR)
	s.fails(s.Rename("/app/missing", "/app/other"), loop.ENOENT)
	s.fails(s.Rename("/app/file", "/app/dir"), loop.EISDIR)
	s.fails(s.Rename("/app/dir", "/app/file"), loop.ENOTDIR)
	s.fails(s.Rename("/app/dir", "/app/dir/below"), loop.EINVAL)
	s.fails(s.Rename("/app/file", "/tmp/file"), loop.EXDEV)
	s.ok(s.Mkdir("/app/empty"))
	s.fails(s.Rename("/app/empty", "/app/dir"), loop.ENOTEMPTY)
}

func checkConfinement(s subject) {
	s.ok(s.Symlink("..", "/app/up"))
	s.ok(s.Symlink("/outside", "/tmp/out"))
	for _, path := range []string{
		"/", "/secret", "/application", "/app/../secret", "/app/dir/../../secret",
		"/app/escape", "/app/up", "/app/up/secret", "/app/up/project/file", "/tmp/out",
	} {
		s.fails(errorOf(s.Stat(path)), loop.EACCES)
		s.fails(errorOf(s.ReadDir(path)), loop.EACCES)
		s.fails(errorOf(s.Open(path, reading)), loop.EACCES)
		s.fails(errorOf(s.Open(path, creating)), loop.EACCES)
	}
	s.fails(s.Mkdir("/app/up/made"), loop.EACCES)
	s.fails(s.Symlink("x", "/app/up/made"), loop.EACCES)
	s.fails(s.Unlink("/app/up/secret"), loop.EACCES)
	s.fails(s.Rename("/app/file", "/app/up/moved"), loop.EACCES)
	s.fails(s.Rename("/app/up/secret", "/app/stolen"), loop.EACCES)
}

func checkQuota(s subject) {
	const most = sandbox.MaxBytes * 3 / 4
	first, second := s.open("/tmp/first", creating), s.open("/app/second", creating)
	s.fails(errorOf(first.WriteAt([]byte("far"), math.MaxInt64-1)), loop.ENOSPC)
	s.ok(first.Truncate(most))
	s.fails(second.Truncate(most), loop.ENOSPC)
	s.ok(s.Rename("/tmp/first", "/tmp/renamed"))
	s.ok(s.Unlink("/tmp/renamed"))
	s.fails(second.Truncate(most), loop.ENOSPC)
	s.ok(first.Close())
	s.ok(second.Truncate(most))
}
