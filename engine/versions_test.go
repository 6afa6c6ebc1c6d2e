package engine_test

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// A case's NAME.same lists the other Node versions that printed and exited as the baseline did.
func TestCasesOnOtherVersions(t *testing.T) {
	for _, file := range programsIn(t, "testdata/cases") {
		stem := strings.TrimSuffix(file, filepath.Ext(file))
		versions, _ := readIfPresent(t, stem+".same")
		for version := range strings.FieldsSeq(versions) {
			major, err := strconv.Atoi(version)
			if err != nil {
				t.Fatalf("%s.same: %v", stem, err)
			}
			t.Run(filepath.Base(filepath.Dir(file))+"/"+filepath.Base(stem)+".node"+version, func(t *testing.T) {
				checkRecording(t, file, stem, major, recordedOutputs(t, stem))
			})
		}
	}
}
