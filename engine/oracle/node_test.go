package oracle_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"loopscope/engine"
	"loopscope/engine/emulated"
	"loopscope/engine/model"
)

// realNode is an installed Node, and the profile that models it.
type realNode struct {
	path  string
	major int
}

// installedNode finds a version in LOOPSCOPE_NODES. With that unset, it is the node on the path, whatever its version.
func installedNode(t *testing.T, major int) realNode {
	t.Helper()
	if folder := os.Getenv("LOOPSCOPE_NODES"); folder != "" {
		return realNode{filepath.Join(folder, strconv.Itoa(major), "bin", "node"), major}
	}
	version, err := exec.CommandContext(t.Context(), "node", "-p", "parseInt(process.versions.node)").Output()
	major, _ = strconv.Atoi(strings.TrimSpace(string(version)))
	if _, modelled := model.ProfileOf(major); err != nil || !modelled {
		t.Skip("no modelled version of Node is on the path; make test installs one")
	}
	return realNode{"node", major}
}

// run runs source as main.js in a folder of its own.
func (n realNode) run(t *testing.T, source string) (stdout, stderr string) {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "main.js"), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	var out, diagnostics strings.Builder
	command := exec.CommandContext(t.Context(), n.path, "main.js")
	command.Dir, command.Stdout, command.Stderr = folder, &out, &diagnostics
	if err := command.Run(); err != nil {
		t.Fatalf("Node %d: %v\n%s", n.major, err, &diagnostics)
	}
	return out.String(), diagnostics.String()
}

func (n realNode) model(t *testing.T, source string) string {
	t.Helper()
	var out strings.Builder
	request := engine.Request{Source: source, Options: engine.Options{Node: n.major}}
	if _, err := engine.Run(t.Context(), request, engine.Host{Backend: emulated.New(nil), Stdout: &out, Stderr: &out}); err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	return out.String()
}
