package typescript

import (
	"errors"
	"strings"
	"testing"

	"loopscope/engine/compile/syntax"
)

func TestImportOfTypesStaysAnImport(t *testing.T) {
	code, sourceMap, err := Transpile("main.ts", "import { Stats } from 'fs';\nlet stats: Stats;\n")
	if err != nil || len(sourceMap) == 0 {
		t.Fatalf("source map %q, error %v", sourceMap, err)
	}
	if !strings.Contains(code, "import") || strings.Contains(code, "Stats") {
		t.Errorf("got %q", code)
	}
}

func TestFaultIsPlacedInUTF16Columns(t *testing.T) {
	_, _, err := Transpile("main.ts", "\nconst имя: string = ;\n")
	var fault *syntax.Error
	if !errors.As(err, &fault) {
		t.Fatalf("got %v", err)
	}
	if fault.Line != 2 || fault.Column != 21 || fault.Length != 1 {
		t.Errorf("got %+v", fault)
	}
}
