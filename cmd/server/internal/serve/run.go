package serve

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"runtime"
	"time"

	"loopscope/cmd/server/internal/child"
	"loopscope/engine"
)

const (
	maxBodyBytes = 2 << 20
	// maxRequests bounds the runs in progress or waiting: a whole class may press Run at once.
	maxRequests = 128
	maxWait     = 10 * time.Second
)

// RunFunc runs one program natively, and stops it when the context is done.
type RunFunc func(context.Context, engine.Request) (child.Result, error)

type runRoute struct {
	run      RunFunc
	loopback bool
	allowed  bool
	origins  *http.CrossOriginProtection
	admitted chan struct{}
	running  chan struct{}
	maxWait  time.Duration
}

func newRunRoute(config Config, loopback bool) *runRoute {
	return &runRoute{
		run:      config.Run,
		loopback: loopback,
		allowed:  loopback || config.AllowRemoteRuns,
		origins:  http.NewCrossOriginProtection(),
		admitted: make(chan struct{}, maxRequests),
		running:  make(chan struct{}, max(4, runtime.NumCPU())),
		maxWait:  maxWait,
	}
}

// refusal says why this caller cannot have native runs. It is empty if they can.
func (route *runRoute) refusal(r *http.Request) string {
	switch {
	case route.run == nil:
		return "This system has no native back end."
	case !route.allowed:
		return "Native runs are off, because other machines can reach this server. --allow-remote-runs turns them on."
	case !isOwnHost(hostname(r)):
		return "Native runs need this server to be opened by its IP address or its machine's name."
	}
	return ""
}

func (route *runRoute) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if reason := route.refusal(r); reason != "" {
		writeError(w, http.StatusForbidden, "off", reason)
		return
	}
	if route.origins.Check(r) != nil {
		writeError(w, http.StatusForbidden, "forbidden", "Only this server's own pages may run programs on it.")
		return
	}
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		writeError(w, http.StatusUnsupportedMediaType, "bad-request", "Send the request with Content-Type: application/json.")
		return
	}
	select {
	case route.admitted <- struct{}{}:
		defer func() { <-route.admitted }()
	default:
		writeBusy(w)
		return
	}
	request, ok := readRequest(w, r)
	if !ok {
		return
	}
	if !route.loopback {
		// The wall clock uses real ports, which would let a visitor call this machine's services.
		if request.Options.Clock == "wall" {
			writeError(w, http.StatusForbidden, "off", "The wall clock is off, because other machines can reach this server.")
			return
		}
		request.Options.Clock = "model"
	}
	waiting, cancel := context.WithTimeout(r.Context(), route.maxWait)
	defer cancel()
	select {
	case route.running <- struct{}{}:
	case <-waiting.Done():
		writeBusy(w)
		return
	}
	result, err := route.run(r.Context(), request)
	// Freed before the answer is sent, so that a slow reader holds up nobody.
	<-route.running
	writeResult(w, result, err)
}

func readRequest(w http.ResponseWriter, r *http.Request) (request engine.Request, ok bool) {
	// Read to the end: only then does net/http notice a caller who hangs up.
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		writeError(w, http.StatusRequestEntityTooLarge, "too-large", fmt.Sprintf("The request is over %d MiB.", maxBodyBytes>>20))
		return request, false
	}
	if err == nil {
		err = json.Unmarshal(body, &request)
	}
	if err != nil {
		writeError(w, http.StatusBadRequest, "bad-request", `Expected JSON such as {"source": "console.log(1)"}: `+err.Error())
	}
	return request, err == nil
}

func writeResult(w http.ResponseWriter, result child.Result, err error) {
	option, badOption := errors.AsType[*engine.OptionError](err)
	switch {
	case badOption:
		writeJSON(w, http.StatusBadRequest, failure{problem{Code: "option", Message: option.Error(), Option: option}})
	case errors.Is(err, context.Canceled):
		writeError(w, http.StatusServiceUnavailable, "failed", "The server is shutting down.")
	case err != nil:
		writeError(w, http.StatusInternalServerError, "failed", "The run failed: "+err.Error())
	default:
		writeJSON(w, http.StatusOK, result)
	}
}

type failure struct {
	Error problem `json:"error"`
}

type problem struct {
	Code    string              `json:"code"`
	Message string              `json:"message"`
	Option  *engine.OptionError `json:"option,omitempty"`
}

func writeBusy(w http.ResponseWriter) {
	w.Header().Set("Retry-After", "2")
	writeError(w, http.StatusServiceUnavailable, "busy", "The server is busy with other runs. Try again in a moment, or run in the browser.")
}

func writeError(w http.ResponseWriter, status int, code, message string) {
	writeJSON(w, status, failure{problem{Code: code, Message: message}})
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	// Writing fails only when the caller has gone.
	_ = json.NewEncoder(w).Encode(value)
}
