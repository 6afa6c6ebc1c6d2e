package engine_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"loopscope/engine"
	"loopscope/engine/model"
)

func TestConformance(t *testing.T) { runRecorded(t, "testdata/conformance") }

func TestCases(t *testing.T) { runRecorded(t, "testdata/cases") }

// runRecorded runs every program of a corpus on each back end, against what real Node printed.
func runRecorded(t *testing.T, corpus string) {
	for _, file := range programsIn(t, corpus) {
		stem := strings.TrimSuffix(file, filepath.Ext(file))
		name := filepath.Base(filepath.Dir(file)) + "/" + filepath.Base(stem)
		recordings := 0
		for _, major := range model.NodeVersions() {
			recording, label := stem, name
			if major != model.DefaultNode {
				recording, label = fmt.Sprintf("%s.node%d", stem, major), fmt.Sprintf("%s.node%d", name, major)
			}
			if outputs := recordedOutputs(t, recording); outputs != nil {
				recordings++
				t.Run(label, func(t *testing.T) { checkRecording(t, file, recording, major, outputs) })
			}
		}
		if recordings == 0 {
			t.Errorf("%s has no recorded output", file)
		}
	}
}

func programsIn(t testing.TB, corpus string) []string {
	t.Helper()
	files, err := filepath.Glob(corpus + "/*/*.*[jt]s")
	files = slices.DeleteFunc(files, func(file string) bool { return filepath.Ext(file) == ".outs" })
	if err != nil || len(files) == 0 {
		t.Fatalf("no programs in %s: %v", corpus, err)
	}
	return files
}

func requestFor(t testing.TB, file string, major int) engine.Request {
	t.Helper()
	source, _ := readIfPresent(t, file)
	return engine.Request{Filename: filepath.Base(file), Source: source, Options: engine.Options{Node: major}}
}

func checkRecording(t *testing.T, file, recording string, major int, outputs []string) {
	got := runOnEveryBackend(t, requestFor(t, file, major))
	if !slices.Contains(outputs, got.stdout) {
		t.Errorf("stdout differs from Node's (-want +got):\n%s\nstderr:\n%s", lineDiff(outputs[0], got.stdout), got.stderr)
	}
	code, _ := readIfPresent(t, recording+".exit")
	if want, _ := strconv.Atoi(strings.TrimSpace(code)); got.trace.End.ExitCode != want {
		t.Errorf("exit code %d, want %d; stderr:\n%s", got.trace.End.ExitCode, want, got.stderr)
	}
	if want, recorded := readIfPresent(t, recording+".err"); recorded && got.stderr != want {
		t.Errorf("stderr differs from Node's (-want +got):\n%s", lineDiff(want, got.stderr))
	}
}

// recordedOutputs is the one output of a program, or every order that was seen of a race.
func recordedOutputs(t testing.TB, recording string) (outputs []string) {
	t.Helper()
	if output, found := readIfPresent(t, recording+".out"); found {
		return []string{output}
	}
	if list, found := readIfPresent(t, recording+".outs"); found {
		var orders []struct{ Stdout string }
		if err := json.Unmarshal([]byte(list), &orders); err != nil {
			t.Fatal(err)
		}
		for _, order := range orders {
			outputs = append(outputs, order.Stdout)
		}
	}
	return outputs
}

func readIfPresent(t testing.TB, name string) (string, bool) {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil && !os.IsNotExist(err) {
		t.Fatal(err)
	}
	return string(data), err == nil
}
