// Command loopscope runs Node.js programs on a model of the event loop, and serves the playground and the course.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

// version is set by the release build.
var version = "dev"

const exitUsage = 2

// command is one subcommand. Each registers itself from its own file.
type command struct {
	// usage is what follows the command's name.
	usage   string
	summary string
	// prepare declares the flags, and returns what runs once they are parsed.
	prepare func(flags *flag.FlagSet) action
}

// action returns the exit code. An error is printed, and makes a code of 0 into 1.
type action func(ctx context.Context, args []string, stdout, stderr io.Writer) (int, error)

var commands = map[string]command{}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := dispatch(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(code)
}

func dispatch(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	name := "serve"
	if len(args) > 0 {
		switch strings.TrimLeft(args[0], "-") {
		case "help", "h":
			printUsage(stdout)
			return 0
		case "version", "v":
			_, _ = fmt.Fprintln(stdout, "loopscope", version)
			return 0
		}
		if !strings.HasPrefix(args[0], "-") {
			name, args = args[0], args[1:]
		}
	}
	chosen, known := commands[name]
	if !known {
		_, _ = fmt.Fprintf(stderr, "loopscope: there is no command %q\n\n", name)
		printUsage(stderr)
		return exitUsage
	}
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	act := chosen.prepare(flags)
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		_, _ = fmt.Fprintf(stdout, "Usage: loopscope %s %s\n\n%s\n\n", name, chosen.usage, chosen.summary)
		flags.SetOutput(stdout)
		flags.PrintDefaults()
		return 0
	} else if err != nil {
		_, _ = fmt.Fprintf(stderr, "loopscope: %v\nSee loopscope %s --help.\n", err, name)
		return exitUsage
	}
	code, err := act(ctx, flags.Args(), stdout, stderr)
	if err != nil {
		_, _ = fmt.Fprintln(stderr, "loopscope:", err)
		return max(code, 1)
	}
	return code
}

func printUsage(out io.Writer) {
	_, _ = fmt.Fprint(out, "Loopscope runs Node.js programs on a model of the event loop.\n\nUsage:\n")
	for _, name := range slices.Sorted(maps.Keys(commands)) {
		if c := commands[name]; c.summary != "" {
			_, _ = fmt.Fprintf(out, "  loopscope %s %s\n      %s\n", name, c.usage, c.summary)
		}
	}
	_, _ = fmt.Fprint(out, "\nFlags come before files. Each command lists its own with --help.\n")
}
