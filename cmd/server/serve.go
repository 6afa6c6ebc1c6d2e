package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"strconv"
	"time"

	"loopscope/cmd/server/internal/backstop"
	"loopscope/cmd/server/internal/child"
	"loopscope/cmd/server/internal/serve"
	"loopscope/cmd/server/internal/site"
	"loopscope/engine"
	"loopscope/engine/compile/typescript"
	"loopscope/engine/trace"
	"loopscope/lessons"
	"loopscope/nativepoller"
	"loopscope/web"
)

const (
	childCommand = "serve-child"
	childTimeout = 10 * time.Second
	childGrace   = 3 * time.Second
)

var errNoWebBuild = errors.New("this binary was built without the playground: build it with make build")

func init() {
	commands["serve"] = command{
		usage:   "[--addr 127.0.0.1:8080] [DIR]",
		summary: "Serve the playground and the course, or the lessons in DIR. This is the default command.",
		prepare: prepareServe,
	}
	commands[childCommand] = command{prepare: func(*flag.FlagSet) action { return runChild }}
}

func prepareServe(flags *flag.FlagSet) action {
	address := flags.String("addr", "127.0.0.1:8080", "listen on this `address`; port 0 takes any free one")
	allowRemote := flags.Bool("allow-remote-runs", false, "let other machines run programs on this one, when the address is not loopback")

	return func(ctx context.Context, args []string, stdout, stderr io.Writer) (int, error) {
		files, err := openLessons(args)
		if err != nil {
			return exitUsage, err
		}
		config := serve.Config{Assets: web.Assets(), Lessons: files, Reload: len(args) > 0, AllowRemoteRuns: *allowRemote}
		if nativepoller.Name != "" {
			self, err := os.Executable()
			if err != nil {
				return 1, err
			}
			launcher := child.Launcher{Command: []string{self, childCommand}, Timeout: childTimeout, Grace: childGrace}
			config.Run, config.Backend = launcher.Run, nativepoller.Name
		}
		listener, err := serve.Listen(*address)
		if err != nil {
			return 1, err
		}
		if !hasWebBuild() {
			_, _ = fmt.Fprintln(stderr, "loopscope: warning:", errNoWebBuild)
		}
		_, _ = io.WriteString(stdout, greeting(listener, config))
		return 0, serve.Serve(ctx, listener, config)
	}
}

func greeting(listener net.Listener, config serve.Config) string {
	address := listener.Addr().(*net.TCPAddr)
	home := "http://" + address.String() + "/"
	if address.IP.IsUnspecified() {
		home = "http://localhost:" + strconv.Itoa(address.Port) + "/"
	}
	text := "Playground: " + home + "\nLessons:    " + home + site.Folder + "\n"
	switch {
	case serve.IsLoopback(listener):
	case config.AllowRemoteRuns:
		text += "Other machines can reach this server, and run programs on it.\n"
	default:
		text += "Other machines can reach this server, so programs run only in the browser. See --allow-remote-runs.\n"
	}
	return text + "Press Ctrl-C to stop.\n"
}

func hasWebBuild() bool {
	_, err := fs.Stat(web.Assets(), "index.html")
	return err == nil
}

// openLessons returns the built-in course, or the folder that args name. No path or link
// leads out of that folder, which stays open until the process ends.
func openLessons(args []string) (fs.FS, error) {
	switch len(args) {
	case 0:
		return lessons.BuiltIn(), nil
	case 1:
		root, err := os.OpenRoot(args[0])
		if err != nil {
			return nil, fmt.Errorf("name a folder of lessons: %w", err)
		}
		return root.FS(), nil
	default:
		return nil, fmt.Errorf("name one folder of lessons, after any flags: %q is one too many", args[1])
	}
}

// runChild is the process in which the server runs one program.
func runChild(_ context.Context, _ []string, stdout, _ io.Writer) (int, error) {
	run := func(ctx context.Context, request engine.Request, host engine.Host) (*trace.Trace, error) {
		backend, err := newBackend(nativeBackend, ".")
		if err != nil {
			return nil, err
		}
		defer func() { _ = backend.Close() }()
		host.Backend, host.Transpiler, host.AllowWallClock = backend, typescript.Transpile, true
		return backstop.Run(ctx, request, host)
	}
	return 0, child.Main(os.Stdin, stdout, run, func() { os.Exit(1) })
}
