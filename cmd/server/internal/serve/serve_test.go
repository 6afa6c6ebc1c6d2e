package serve

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"loopscope/cmd/server/internal/child"
	"loopscope/engine"
)

const home = "http://localhost:8080"

func testConfig() Config {
	return Config{
		Assets: fstest.MapFS{
			"index.html":          {Data: []byte(strings.Repeat("playground ", 500))},
			"assets/engine-1.bin": {Data: make([]byte, 5000)},
		},
		Lessons: fstest.MapFS{"a.md": {Data: []byte("# First")}},
		Backend: "epoll",
		Run: func(_ context.Context, request engine.Request) (child.Result, error) {
			if request.Options.Node == 7 {
				return child.Result{}, &engine.OptionError{Option: "node"}
			}
			return child.Result{Stdout: request.Source + request.Options.Clock}, nil
		},
	}
}

// ask posts the body if there is one. Headers come in pairs.
func ask(handler http.Handler, url, body string, headers ...string) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, url, strings.NewReader(body))
	if body != "" {
		request.Method = http.MethodPost
		request.Header.Set("Content-Type", "application/json")
	}
	for index := 0; index < len(headers); index += 2 {
		request.Header.Set(headers[index], headers[index+1])
	}
	response := httptest.NewRecorder()
	handler.ServeHTTP(response, request)
	return response
}

func expect(t *testing.T, response *httptest.ResponseRecorder, status int, text string) {
	t.Helper()
	if response.Code != status || !strings.Contains(response.Body.String(), text) {
		t.Errorf("got %d %.200s, want %d with %q", response.Code, response.Body, status, text)
	}
}

func TestRunRouteGuards(t *testing.T) {
	const program, run = `{"source":"hi"}`, home + "/api/run"
	server := newHandler(testConfig(), true)
	expect(t, ask(server, home+"/server.json", ""), 200, `{"native":true,"backend":"epoll","course":"learn/"}`)
	expect(t, ask(server, run, program, "Origin", home), 200, `"stdout":"hi"`)
	expect(t, ask(server, "http://[::1]:8080/api/run", program), 200, `"stdout":"hi"`)
	expect(t, ask(server, run, program, "Origin", "http://other.test"), 403, "own pages")
	expect(t, ask(server, run, program, "Origin", "http://localhost:9999"), 403, "own pages")
	expect(t, ask(server, run, program, "Origin", "null"), 403, "own pages")
	expect(t, ask(server, run, program, "Sec-Fetch-Site", "same-site"), 403, "own pages")
	expect(t, ask(server, "http://other.test:8080/api/run", program, "Origin", "http://other.test:8080"), 403, "only at localhost")
	expect(t, ask(server, "http://other.test:8080/learn/", ""), 403, "only at localhost")
	expect(t, ask(server, run, program, "Content-Type", "text/plain"), 415, "application/json")
	expect(t, ask(server, run, strings.Repeat(" ", maxBodyBytes+1)), 413, "too-large")
	expect(t, ask(server, run, "{"), 400, "Expected JSON")
	expect(t, ask(server, run, `{"options":{"node":7}}`), 400, `"option":{"option":"node"`)
}

func TestRunsAreOffOnASharedAddress(t *testing.T) {
	const shared = "http://192.0.2.1:8080"
	config := testConfig()
	server := newHandler(config, false)
	expect(t, ask(server, shared+"/", ""), 200, "playground")
	expect(t, ask(server, shared+"/server.json", ""), 200, `"native":false`)
	expect(t, ask(server, shared+"/api/run", "{}"), 403, "--allow-remote-runs")

	config.AllowRemoteRuns = true
	server = newHandler(config, false)
	expect(t, ask(server, shared+"/api/run", "{}"), 200, `"stdout":"model"`)
	expect(t, ask(server, shared+"/api/run", `{"options":{"clock":"wall"}}`), 403, "wall clock")
	expect(t, ask(server, "http://other.test/api/run", "{}"), 403, "IP address")
}

func TestClassOfFifty(t *testing.T) {
	for _, test := range []struct {
		takes    time.Duration
		someBusy bool
	}{{100 * time.Millisecond, false}, {time.Minute, true}} {
		synctest.Test(t, func(t *testing.T) {
			config := testConfig()
			config.Run = func(context.Context, engine.Request) (child.Result, error) {
				time.Sleep(test.takes)
				return child.Result{}, nil
			}
			route := newRunRoute(config, true)
			route.running = make(chan struct{}, 4)
			var class sync.WaitGroup
			var busy atomic.Int32
			for range 50 {
				class.Go(func() {
					if response := ask(route, home+"/api/run", "{}"); response.Code != http.StatusOK {
						expect(t, response, 503, `"busy"`)
						busy.Add(1)
					}
				})
			}
			class.Wait()
			if want := map[bool]int32{true: 46}[test.someBusy]; busy.Load() != want {
				t.Errorf("runs of %s: %d were told busy, want %d", test.takes, busy.Load(), want)
			}
		})
	}
}

func TestCompressionAndCaching(t *testing.T) {
	server := newHandler(testConfig(), true)
	page := ask(server, home+"/", "", "Accept-Encoding", "gzip").Header()
	if page.Get("Content-Encoding") != "gzip" || page.Get("Cache-Control") != "no-cache" {
		t.Errorf("page: %v", page)
	}
	expect(t, ask(server, home+"/", "", "If-None-Match", page.Get("ETag")), 304, "")
	asset := ask(server, home+"/assets/engine-1.bin", "", "Accept-Encoding", "gzip").Header()
	if asset.Get("Content-Encoding") != "" || !strings.Contains(asset.Get("Cache-Control"), "immutable") {
		t.Errorf("asset: %v", asset)
	}
	expect(t, ask(server, home+"/assets/", ""), 404, "")
}

func TestAuthorsFolder(t *testing.T) {
	outside := t.TempDir()
	folder := filepath.Join(outside, "lessons")
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	write := func(name, text string) { must(os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600)) }
	must(os.Mkdir(folder, 0o700))
	for _, name := range []string{"../outside.txt", ".env", "unlinked.txt", "picture.svg"} {
		write(name, "content")
	}
	must(os.Symlink("../outside.txt", filepath.Join(folder, "link.txt")))
	write("урок 1.md", "# Before\n\n![](picture.svg) [a](../outside.txt) [b](link.txt) [c](.env)")
	root, err := os.OpenRoot(folder)
	must(err)
	defer func() { must(root.Close()) }()
	config := testConfig()
	config.Lessons, config.Reload = root.FS(), true
	server := newHandler(config, true)

	expect(t, ask(server, home+"/learn/en/урок%201.html", ""), 200, "<h1>Before</h1>")
	expect(t, ask(server, home+"/learn/files/picture.svg", ""), 200, "content")
	for _, name := range []string{"link.txt", ".env", "unlinked.txt", "%2e%2e/outside.txt"} {
		expect(t, ask(server, home+"/learn/files/"+name, ""), 404, "")
	}
	before := ask(server, home+"/learn/revision.json", "").Body.String()
	write("урок 1.md", "# After")
	if ask(server, home+"/learn/revision.json", "").Body.String() == before {
		t.Error("the revision did not change")
	}
	expect(t, ask(server, home+"/learn/en/урок%201.html", ""), 200, "<h1>After</h1>")
}

func TestShutdownWaitsForRunsAndTakenPortIsExplained(t *testing.T) {
	listener, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Listen(listener.Addr().String()); err == nil || !strings.Contains(err.Error(), "is taken") {
		t.Errorf("listening twice: %v", err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var cleanedUp atomic.Bool
	config := testConfig()
	config.Run = func(ctx context.Context, _ engine.Request) (child.Result, error) {
		interrupt()
		<-ctx.Done()
		time.Sleep(20 * time.Millisecond)
		cleanedUp.Store(true)
		return child.Result{}, ctx.Err()
	}
	go func() {
		if response, err := http.Post("http://"+listener.Addr().String()+"/api/run", "application/json", strings.NewReader("{}")); err == nil {
			_ = response.Body.Close()
		}
	}()
	if err := Serve(ctx, listener, config); err != nil || !cleanedUp.Load() {
		t.Errorf("Serve returned %v, with the run cleaned up: %v", err, cleanedUp.Load())
	}
}
