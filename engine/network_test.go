package engine_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"loopscope/engine"
	"loopscope/engine/emulated"
	"loopscope/engine/loop"
	"loopscope/engine/trace"
	"loopscope/nativepoller"
)

func TestOutsideClientWaitsBehindABlockedHandler(t *testing.T) {
	got := runOnEveryBackend(t, engine.Request{Source: `
// @loopscope client 20ms GET /slow
// @loopscope client 50ms POST /fast "hello"
// @loopscope client 60ms GET :81/nobody
// @loopscope client 400ms GET /drop
require('http').createServer((req, res) => {
  if (req.url === '/drop') return req.socket.destroy();
  if (req.url === '/slow') for (const end = Date.now() + 200; Date.now() < end;);
  req.on('data', (body) => console.log(String(body))).on('end', () => res.writeHead(req.method === 'POST' ? 201 : 200).end());
}).listen(3000);`})
	var seen []string
	for _, event := range got.trace.Events {
		if event.Kind == trace.KindClient {
			const coarse = 10 * time.Millisecond
			seen = append(seen, fmt.Sprint(event.Time.Truncate(coarse), " ", event.Name, " ", event.Duration.Truncate(coarse), " ", event.Text))
		}
	}
	want := []string{
		"20ms GET /slow 0s ", "50ms POST /fast 0s ", "60ms GET /nobody 0s ", "60ms GET /nobody 0s ECONNREFUSED",
		"220ms GET /slow 200ms HTTP/1.1 200 OK", "220ms POST /fast 170ms HTTP/1.1 201 Created",
		"400ms GET /drop 0s ", "400ms GET /drop 0s ECONNRESET",
	}
	if !slices.Equal(seen, want) || got.stdout != "hello\n" {
		t.Errorf("clients (-want +got):\n%s\nstdout: %q", lineDiff(strings.Join(want, "\n"), strings.Join(seen, "\n")), got.stdout)
	}
	if got.trace.End.Reason != trace.Waiting {
		t.Errorf("the run ended with %+v, want it waiting for connections", got.trace.End)
	}
}

func TestProgramReachesOnlyItsOwnListeners(t *testing.T) {
	host, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = host.Close() }()
	_, port, _ := net.SplitHostPort(host.Addr().String())
	source := `
const net = require('net');
const failure = (emitter) => new Promise((resolve) => emitter.on('error', (error) => resolve(console.log(error.code))));
(async () => {
  await failure(net.connect(process.argv[2], '127.0.0.1'));
  await failure(net.connect('/tmp/not-ours.sock'));
})();`
	for _, clock := range []string{engine.ModelClock, engine.WallClock} {
		got := runOn(t, kernelOrEmulated(t), engine.Request{Source: source, Args: []string{port}, Options: engine.Options{Clock: clock}}, true)
		if want := "ECONNREFUSED\nENOENT\n"; got.stdout != want {
			t.Errorf("on the %s clock: %q, want %q", clock, got.stdout, want)
		}
	}
}

// The emulated back end has no way out, so this test sends nothing anywhere even if it fails.
func TestOtherHostsAreDenied(t *testing.T) {
	got := runSource(t, `
const report = (error) => console.log(error.message);
require('net').connect(80, '192.0.2.1').on('error', report);
require('net').createServer().listen(80, '192.0.2.1').on('error', report);
const udp = require('dgram').createSocket('udp4');
udp.send('x', 53, '192.0.2.1', (error) => { report(error); udp.close(); });
setTimeout(() => fetch('https://192.0.2.1/').catch((error) => console.log(error.message, error.cause.code)), 50);`)
	want := "connect EACCES 192.0.2.1:80\nlisten EADDRNOTAVAIL: address not available 192.0.2.1:80\nsend EACCES 192.0.2.1:53\nfetch failed EACCES\n"
	if got.stdout != want {
		t.Error(lineDiff(want, got.stdout), got.stderr)
	}
}

func TestTheModelRunsOutOfDescriptorsBeforeTheHost(t *testing.T) {
	got := runOn(t, kernelOrEmulated(t), engine.Request{Source: `
const net = require('net');
net.createServer().listen('many.sock');
for (let i = 0; i < 4100; i++) net.connect('many.sock').on('error', (error) => { console.log(i, error.code); process.exit(); });`}, true)
	if want := "4096 EMFILE\n"; got.stdout != want {
		t.Errorf("got %q, want %q; stderr: %s", got.stdout, want, got.stderr)
	}
}

func kernelOrEmulated(t *testing.T) loop.Backend {
	t.Helper()
	if nativepoller.Name == "" {
		return emulated.New(nil)
	}
	return newNative(t)
}

// partialPoller hides one kind of readiness.
type partialPoller struct {
	loop.Backend
	hidden loop.Interest
}

func (p partialPoller) Watch(socket loop.Socket, interest loop.Interest) error {
	return p.Backend.Watch(socket, interest&^p.hidden)
}

func TestNoSocketCallbackRunsUnlessThePollerReportsIt(t *testing.T) {
	for hidden, forbidden := range map[loop.Interest]string{loop.Readable: "connection", loop.Writable: "connected"} {
		var stdout strings.Builder
		_, err := engine.Run(t.Context(), engine.Request{Source: `
const net = require('net');
net.createServer(() => console.log('connection')).listen(80);
net.connect(80, '127.0.0.1', () => console.log('connected'));`},
			engine.Host{Backend: partialPoller{emulated.New(nil), hidden}, Stdout: &stdout})
		if err == nil || strings.Contains(stdout.String(), forbidden) {
			t.Errorf("with readiness %d hidden: error %v, stdout %q", hidden, err, &stdout)
		}
	}
}

// serveOnWallClock runs a program that prints the port it listens on, and returns its address.
func serveOnWallClock(t testing.TB, source string) string {
	t.Helper()
	if nativepoller.Name == "" {
		t.Skip("the wall clock needs a native back end")
	}
	ctx, stop := context.WithCancel(t.Context())
	backend, done := newNative(t), make(chan struct{})
	printed, stdout := io.Pipe()
	go func() {
		defer close(done)
		request := engine.Request{Source: source, Options: engine.Options{Clock: engine.WallClock}}
		_, err := engine.Run(ctx, request, engine.Host{Backend: backend, Stdout: stdout, Untraced: true, AllowWallClock: true})
		if closeErr := backend.Close(); err != nil || closeErr != nil {
			t.Errorf("run: %v; close: %v", err, closeErr)
		}
		_ = stdout.Close()
	}()
	t.Cleanup(func() { stop(); <-done })
	port, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return "127.0.0.1:" + strings.TrimSpace(port)
}

func TestWallClockServesARealClient(t *testing.T) {
	address := serveOnWallClock(t, `
require('http').createServer((req, res) => req.pipe(res)).listen(0, function () { console.log(this.address().port); });`)
	sent := strings.Repeat("loop", 1<<18)
	for range 2 {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+address, strings.NewReader(sent))
		if err != nil {
			t.Fatal(err)
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		echo, err := io.ReadAll(response.Body)
		if _ = response.Body.Close(); err != nil || string(echo) != sent {
			t.Fatalf("got %d bytes back of %d: %v", len(echo), len(sent), err)
		}
	}
}

func TestWallClockEchoesOnManyConnections(t *testing.T) {
	address := serveOnWallClock(t, `
require('net').createServer((s) => s.on('error', () => {}).pipe(s)).listen(0, function () { console.log(this.address().port); });`)
	connections := make([]net.Conn, 100)
	for i := range connections {
		connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", address)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = connection.Close() })
		if _, err := fmt.Fprintln(connection, i); err != nil {
			t.Fatal(err)
		}
		connections[i] = connection
	}
	for i, connection := range connections {
		if line, err := bufio.NewReader(connection).ReadString('\n'); line != fmt.Sprintln(i) {
			t.Fatalf("connection %d got %q: %v", i, line, err)
		}
	}
}
