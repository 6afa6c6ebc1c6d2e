package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"

	"loopscope/cmd/server/internal/child"
	"loopscope/nativepoller"
)

// The server starts its own executable for each run, and here that is the test binary.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == childCommand {
		main()
	}
	m.Run()
}

func TestServeRunsProgramsNativelyAndApart(t *testing.T) {
	if nativepoller.Name == "" {
		t.Skip("this system has no native back end")
	}
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, stdout := io.Pipe()
	exit := make(chan int, 1)
	go func() { exit <- dispatch(ctx, []string{"--addr", "127.0.0.1:0"}, stdout, io.Discard) }()
	greeting, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	home := strings.Fields(greeting)[1]

	var class sync.WaitGroup
	for pupil := range 4 {
		class.Go(func() {
			body := fmt.Sprintf(`{"filename": "main.ts", "source": %q}`, fmt.Sprintf(
				`const fs = require('fs'); fs.appendFile('n', '%d' as string, () => console.log(fs.readFileSync('n', 'utf8')));`, pupil))
			response, err := http.Post(home+"api/run", "application/json", strings.NewReader(body))
			if err != nil {
				t.Error(err)
				return
			}
			defer func() { _ = response.Body.Close() }()
			var result child.Result
			if err := json.NewDecoder(response.Body).Decode(&result); err != nil || result.Stdout != fmt.Sprintln(pupil) || len(result.Trace.Events) == 0 {
				t.Errorf("pupil %d got %s, %q, %q, %v", pupil, response.Status, result.Stdout, result.Stderr, err)
			}
		})
	}
	class.Wait()
	interrupt()
	if code := <-exit; code != 0 {
		t.Errorf("exit code %d", code)
	}
	if left, err := os.ReadDir(scratch); len(left) > 0 || err != nil {
		t.Errorf("left behind: %v, %v", left, err)
	}
}
