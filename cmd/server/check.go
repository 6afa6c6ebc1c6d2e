package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"loopscope/lessons"
)

func init() {
	commands["check"] = command{
		usage:   "[--write] FILE.md|DIR...",
		summary: "Check the output that an article states. Exit 1 if it is wrong.",
		prepare: prepareCheck,
	}
}

func prepareCheck(flags *flag.FlagSet) action {
	write := flags.Bool("write", false, "correct the output blocks in place")

	return func(ctx context.Context, args []string, stdout, _ io.Writer) (int, error) {
		names, err := markdownFiles(args)
		if err != nil {
			return exitUsage, err
		}
		checker := checker{out: stdout, write: *write}
		for _, name := range names {
			if err := checker.checkFile(ctx, name); ctx.Err() != nil {
				return 1, errors.New("interrupted")
			} else if err != nil {
				checker.failures += printProblems(stdout, []lessons.Problem{{File: name, Line: 1, Message: err.Error()}})
			}
		}
		_, _ = fmt.Fprintf(stdout, "Checked %s in %s: %s.\n",
			count(checker.examples, "example"), count(len(names), "file"), count(checker.failures, "problem"))
		return min(checker.failures, 1), nil
	}
}

func markdownFiles(args []string) ([]string, error) {
	if len(args) == 0 {
		return nil, errors.New("name the Markdown files or folders to check")
	}
	var names []string
	for _, arg := range args {
		info, err := os.Stat(arg)
		switch {
		case err != nil && arg != "" && arg[0] == '-':
			return nil, fmt.Errorf("flags come before the files: move %s", arg)
		case err != nil:
			return nil, err
		case !info.IsDir():
			names = append(names, arg)
			continue
		}
		inside, err := lessons.Walk(os.DirFS(arg))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", arg, err)
		}
		before := len(names)
		for _, name := range inside {
			if lessons.IsMarkdown(name) {
				names = append(names, filepath.Join(arg, name))
			}
		}
		if len(names) == before {
			return nil, fmt.Errorf("%s has no Markdown files", arg)
		}
	}
	return names, nil
}

type checker struct {
	out                io.Writer
	write              bool
	examples, failures int
}

func (c *checker) checkFile(ctx context.Context, name string) error {
	content, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	doc := lessons.Parse(name, content, originalOf(name))
	for _, example := range doc.Examples {
		if example.Checked() {
			c.examples++
		}
	}
	problems := doc.Check(ctx)
	if err := ctx.Err(); err != nil {
		return err
	}
	if c.write {
		problems, err = c.rewrite(ctx, name, content, problems)
	}
	c.failures += printProblems(c.out, problems)
	return err
}

// originalOf returns nil unless the file is a translation whose original can be read.
func originalOf(name string) *lessons.Document {
	original, _ := lessons.SplitName(name)
	content, err := os.ReadFile(original)
	if err != nil {
		return nil
	}
	return lessons.Parse(original, content, nil)
}

// rewrite returns the problems that are left, with the lines that they now have.
func (c *checker) rewrite(ctx context.Context, name string, content []byte, problems []lessons.Problem) ([]lessons.Problem, error) {
	rewritten, mended, err := lessons.Rewrite(content, problems)
	if err == nil && mended > 0 {
		err = replaceFile(name, rewritten)
	}
	if err != nil || mended == 0 {
		return problems, err
	}
	_, _ = fmt.Fprintf(c.out, "%s: rewrote %s\n", name, count(mended, "output block"))
	return lessons.Parse(name, rewritten, originalOf(name)).Check(ctx), nil
}

// replaceFile renames a finished copy into place, so that a full disk cannot cost an article.
func replaceFile(name string, content []byte) error {
	name, err := filepath.EvalSymlinks(name)
	if err != nil {
		return err
	}
	info, err := os.Stat(name)
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(name), ".loopscope-")
	if err != nil {
		return err
	}
	_, err = draft.Write(content)
	if err = errors.Join(err, draft.Chmod(info.Mode()), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), name)
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	return nil
}

// printProblems returns how many of them are more than warnings.
func printProblems(out io.Writer, problems []lessons.Problem) (failures int) {
	for _, problem := range problems {
		_, _ = fmt.Fprintln(out, problem)
		if !problem.Warning {
			failures++
		}
	}
	return failures
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
