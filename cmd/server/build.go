package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"

	"loopscope/cmd/server/internal/site"
	"loopscope/web"
)

func init() {
	commands["build"] = command{
		usage:   "-o OUT [DIR]",
		summary: "Write the playground and the course, or the lessons in DIR, as a static site.",
		prepare: prepareBuild,
	}
}

func prepareBuild(flags *flag.FlagSet) action {
	out := flags.String("o", "", "write the site to this `folder`")

	return func(_ context.Context, args []string, stdout, stderr io.Writer) (int, error) {
		files, err := openLessons(args)
		if err != nil {
			return exitUsage, err
		}
		if *out == "" {
			return exitUsage, errors.New("say where the site goes, with -o OUT")
		}
		if !hasWebBuild() {
			return 1, errNoWebBuild
		}
		lessons, err := site.New(files, "")
		if err != nil {
			return 1, err
		}
		if err := lessons.Build(*out, web.Assets()); err != nil {
			return 1, err
		}
		failures := printProblems(stderr, lessons.Problems())
		_, _ = fmt.Fprintf(stdout, "Wrote %s to %s.\n", count(lessons.Lessons(), "lesson"), *out)
		if failures > 0 {
			return 1, fmt.Errorf("the lessons have %s", count(failures, "problem"))
		}
		return 0, nil
	}
}
