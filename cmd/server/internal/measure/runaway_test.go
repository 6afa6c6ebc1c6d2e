package measure

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

// BenchmarkRunaway is how long loopscope run takes to stop each runaway, beside the plainest one.
// The charges are right when none takes much over 2 s.
func BenchmarkRunaway(b *testing.B) {
	all := programs(b, limitPrograms)
	baseline := timeToStop(b, all[slices.IndexFunc(all, func(p program) bool { return p.name == "spin-in-try" })])
	for _, p := range all {
		if p.ending() != "steps" {
			continue
		}
		b.Run(p.name, func(b *testing.B) {
			var spent time.Duration
			for b.Loop() {
				spent += timeToStop(b, p)
			}
			b.ReportMetric(spent.Seconds()/float64(b.N), "s")
			b.ReportMetric(float64(spent)/float64(b.N)/float64(baseline), "×spin")
		})
	}
}

func timeToStop(b *testing.B, p program) time.Duration {
	b.Helper()
	command := exec.CommandContext(b.Context(), binary(b), "run", p.path)
	var stderr strings.Builder
	command.Dir, command.Stderr = b.TempDir(), &stderr
	began := time.Now()
	_ = command.Run()
	if !strings.Contains(stderr.String(), " steps: ") {
		b.Fatalf("%s did not stop by its steps: %s", p.name, &stderr)
	}
	return time.Since(began)
}
