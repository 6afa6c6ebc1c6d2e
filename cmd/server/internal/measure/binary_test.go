package measure

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "loopscope-measure-"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	m.Run()
}

var buildBinary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "loopscope.exe")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", path, "loopscope/cmd/server")
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	return path, nil
})

// binary is the command as it is now. Only a process of its own can be stopped when it is stuck.
func binary(t testing.TB) string {
	t.Helper()
	path, err := buildBinary()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// nodeCommand is the baseline. It is the Node on PATH, with no variables: conda-forge's build, which the
// oracle may use, and NODE_EXTRA_CA_CERTS each triple the start-up time, which would flatter ours.
func nodeCommand(file string) *exec.Cmd {
	command := exec.Command("node", file)
	command.Env = []string{}
	return command
}
