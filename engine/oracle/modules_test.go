//go:build oracle

package oracle_test

import (
	"fmt"
	"os"
	"testing"

	"loopscope/engine/model"
)

// The recorded cases hold the first few programs of these generators. This runs many more.
func TestStreamAndSocketPrograms(t *testing.T) {
	node := installedNode(t, model.DefaultNode)
	const batch = 30
	for area, count := range map[string]int{"stream": 900, "net": 300} {
		generator, err := os.ReadFile("../testdata/cases/" + area + "/random-programs.js")
		if err != nil {
			t.Fatal(err)
		}
		for first := 1; first <= count; first += batch {
			source := fmt.Sprintf("process.argv.push('%d', '%d');\n%s", first, batch, generator)
			if want, _ := node.run(t, source); want == "" || node.model(t, source) != want {
				t.Errorf("the %d %s programs from seed %d differ from Node's", batch, area, first)
			}
		}
	}
}
