package emulated_test

import (
	"os"
	"testing"
	"testing/fstest"

	"loopscope/engine/emulated"
	"loopscope/engine/loop"
	"loopscope/engine/loop/backendtest"
)

func TestContract(t *testing.T) {
	backendtest.Run(t, func(appDir string) (loop.Backend, error) { return emulated.New(os.DirFS(appDir)), nil })
}

func TestSeedIsNeverWritten(t *testing.T) {
	seed := fstest.MapFS{"file": {Data: []byte("before")}}
	file, err := emulated.New(seed).Open("/app/file", loop.OpenFlags{Write: true})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := file.WriteAt([]byte("after!"), 0); err != nil {
		t.Fatal(err)
	}
	if got := string(seed["file"].Data); got != "before" {
		t.Errorf("the seed now holds %q", got)
	}
}
