// Package serve is the HTTP server: the playground, the lessons, and the route that runs
// a program on the native back end.
package serve

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"loopscope/cmd/server/internal/site"
)

const shutdownGrace = 3 * time.Second

// Config says what to serve.
type Config struct {
	// Assets is the built playground.
	Assets fs.FS
	// Lessons is read on demand. With Reload, open pages follow changes to it.
	Lessons fs.FS
	Reload  bool
	// Run runs programs on the back end called Backend. Nil turns native runs off.
	Run     RunFunc
	Backend string
	// AllowRemoteRuns keeps native runs on when other machines can reach the server.
	AllowRemoteRuns bool
}

// Listen opens the server's port, with advice when that fails.
func Listen(address string) (net.Listener, error) {
	if _, err := strconv.Atoi(address); err == nil {
		address = "127.0.0.1:" + address
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, fmt.Errorf("--addr %q is not an address: write it as 127.0.0.1:8080", address)
	}
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, errAddressInUse) {
		return nil, fmt.Errorf("port %s is taken by another program: stop it, or take any free port with --addr %s",
			port, net.JoinHostPort(host, "0"))
	}
	return listener, err
}

// IsLoopback reports whether only this machine can reach the listener.
func IsLoopback(listener net.Listener) bool {
	address, ok := listener.Addr().(*net.TCPAddr)
	return ok && address.IP.IsLoopback()
}

// Serve answers requests until ctx is done. No run is left when it returns.
func Serve(ctx context.Context, listener net.Listener, config Config) error {
	// Held for reading by each request, so that shutdown can wait for runs to clean up.
	var requests sync.RWMutex
	routes := newHandler(config, IsLoopback(listener))
	ctx, stopRuns := context.WithCancel(ctx)
	defer stopRuns()
	server := &http.Server{
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			requests.RLock()
			defer requests.RUnlock()
			routes.ServeHTTP(w, r)
		}),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		IdleTimeout:       time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()

	var err error
	select {
	case err = <-failed:
		stopRuns()
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.Background(), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		err = errors.Join(err, server.Close())
	}
	requests.Lock()
	defer requests.Unlock()
	return err
}

func newHandler(config Config, loopback bool) http.Handler {
	runs := newRunRoute(config, loopback)
	mux := http.NewServeMux()
	mux.Handle("GET /", &assetRoute{files: config.Assets})
	mux.Handle("GET /"+site.Folder, &lessonRoute{files: config.Lessons, reload: config.Reload})
	mux.Handle("POST /api/run", runs)
	mux.HandleFunc("GET /"+site.InfoFile, func(w http.ResponseWriter, r *http.Request) {
		info := site.Info{Course: site.Folder}
		if runs.refusal(r) == "" {
			info.Native, info.Backend = true, config.Backend
		}
		writeJSON(w, http.StatusOK, info)
	})
	return gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if loopback && !isLoopbackHost(hostname(r)) {
			writeError(w, http.StatusForbidden, "forbidden",
				"This server answers only at localhost. To share it, start it with --addr 0.0.0.0:8080.")
			return
		}
		mux.ServeHTTP(w, r)
	}))
}
