package measure

import (
	"testing"
	"time"

	"loopscope/engine"
	"loopscope/engine/model"
)

// BenchmarkRunaway shows what a step costs in each runaway, on a twentieth of the budget.
// The charges are right when every figure is near that of the plain spins.
func BenchmarkRunaway(b *testing.B) {
	const steps = model.DefaultMaxSteps / 20
	for _, p := range programs(b, limitPrograms) {
		if p.ending() != "steps" {
			continue
		}
		b.Run(p.name, func(b *testing.B) {
			// The library is compiled first.
			run(b, engine.Request{Source: p.source, Options: engine.Options{MaxSteps: steps / 10}}, true)
			var spent time.Duration
			for b.Loop() {
				spent += cpuOf(func() { run(b, engine.Request{Source: p.source, Options: engine.Options{MaxSteps: steps}}, true) })
			}
			b.ReportMetric(float64(spent)/float64(b.N)/steps, "cpu-ns/step")
		})
	}
}
