package measure

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const (
	connections = 10_000
	echoRounds  = 5
	echoServer  = `const server = require('net').createServer((socket) => socket.on('error', () => {}).pipe(socket));
server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }, () => console.log(server.address().port));`
)

// BenchmarkConnections echoes over 10,000 connections that are all open at once, on the wall clock and on Node.
func BenchmarkConnections(b *testing.B) {
	file := filepath.Join(b.TempDir(), "echo.js")
	if err := os.WriteFile(file, []byte(echoServer), 0o600); err != nil {
		b.Fatal(err)
	}
	ours := binary(b)
	for b.Loop() {
		rate := echoesPerSecond(b, exec.Command(ours, "run", "--clock", "wall", "--max-steps", "1e9", file))
		nodeRate := echoesPerSecond(b, nodeCommand(file))
		b.ReportMetric(rate, "echoes/s")
		b.ReportMetric(nodeRate, "node-echoes/s")
		b.ReportMetric(rate/nodeRate, "×node")
	}
}

func echoesPerSecond(b *testing.B, server *exec.Cmd) float64 {
	b.Helper()
	must := func(err error) {
		if err != nil {
			b.Helper()
			b.Fatalf("%s: %v", server.Path, err)
		}
	}
	server.Stderr = os.Stderr
	out, err := server.StdoutPipe()
	must(err)
	must(server.Start())
	clients := make([]net.Conn, 0, connections)
	defer func() {
		// The server closes first, so that the clients' ports are free at once.
		_ = server.Process.Kill()
		_ = server.Wait()
		for _, client := range clients {
			_ = client.Close()
		}
	}()
	port, err := bufio.NewReader(out).ReadString('\n')
	must(err)
	for range connections {
		client, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(port))
		must(err)
		clients = append(clients, client)
		must(client.SetDeadline(time.Now().Add(5 * time.Minute)))
	}
	message := func(i int) []byte { return fmt.Appendf(nil, "%064d", i) }
	echoAll := func() {
		for i, client := range clients {
			_, err := client.Write(message(i))
			must(err)
		}
		for i, client := range clients {
			echo := make([]byte, len(message(i)))
			_, err := io.ReadFull(client, echo)
			if must(err); !bytes.Equal(echo, message(i)) {
				b.Fatalf("connection %d echoed %q", i, echo)
			}
		}
	}
	// The first round waits for every connection to be accepted.
	echoAll()
	began := time.Now()
	for range echoRounds {
		echoAll()
	}
	return connections * echoRounds / time.Since(began).Seconds()
}
