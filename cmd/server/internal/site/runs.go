package site

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"sync"

	"loopscope/engine/explore"
	"loopscope/lessons"
)

// traceName depends on the program alone, so all languages share one trace.
func traceName(program lessons.Program) string {
	sum := sha256.Sum256([]byte(program.Filename + "\n" + program.Source))
	return fmt.Sprintf("%s%x.json", traceFolder, sum[:8])
}

// addRuns prepares a document's runs. Their results are shared, so no one request may cancel them.
func (s *Site) addRuns(doc *lessons.Document) {
	s.problems[doc] = sync.OnceValue(func() []lessons.Problem { return doc.Check(context.Background()) })
	for _, example := range doc.Examples {
		record := sync.OnceValues(func() (*lessons.Recording, error) { return example.Record(context.Background()) })
		s.recordings[example.Program] = record
		s.orders[example.Program] = sync.OnceValue(func() *explore.Report {
			// With no report, the player searches for itself.
			report, _ := example.Explore(context.Background())
			return report
		})
		s.files[traceName(example.Program)] = func() ([]byte, error) {
			recording, err := record()
			if err != nil {
				// The page shows such a program as plain code, and the check says why.
				return nil, fs.ErrNotExist
			}
			return json.Marshal(recording.Trace)
		}
	}
}
