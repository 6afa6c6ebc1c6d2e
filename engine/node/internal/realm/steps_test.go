package realm

import (
	"fmt"
	"testing"
)

// stepsPerTurn is what one more turn of a loop with this body counts for.
func stepsPerTurn(t *testing.T, body string) float64 {
	t.Helper()
	used := func(turns int) int64 {
		g := newRig(1).run(fmt.Sprintf("let x = 1; const id = (n) => n; for (let i = 0; i < %d; i++) { x ^= 1; %s }", turns, body))
		if g.thrown != nil || g.exhausted {
			t.Fatalf("%s: threw %v, exhausted %v", body, g.thrown, g.exhausted)
		}
		return g.budget.Used()
	}
	return float64(used(2000)-used(1000)) / 1000
}

func TestATurnCountsForTheWorkInIt(t *testing.T) {
	const heavy = "x = [{ i }, { i }, () => i].length"
	// 2.5 steps a turn is what lets 2 million turns finish.
	for body, within := range map[string][2]float64{
		"":          {1, 1},
		"x = id(i)": {2, 2.5},
		"x = (x * 1103515245 + 12345) % 2147483648; if (x % 2) x++; else x--": {1, 2.5},

		heavy:                                    {4, 8},
		"if (i >= 0) " + heavy:                   {4, 8},
		"if (i < 0) x = 0; else " + heavy:        {4, 8},
		"if (i < 0) continue; " + heavy:          {4, 8},
		"switch (0) { case 0: " + heavy + " }":   {4, 8},
		"(() => { " + heavy + " })()":            {6, 10},
		"try { x++ } finally { " + heavy + " }":  {4, 8},
		"try { throw 1 } catch { " + heavy + "}": {4, 8},

		"if (i < 0) " + heavy:                   {1, 1.5},
		"if (i >= 0) continue; " + heavy:        {1, 1.5},
		"switch (1) { case 0: " + heavy + " }":  {1, 1.5},
		"try { x++ } catch { " + heavy + " }":   {1, 1.5},
		"if (i < 0) throw new Error(`at ${i}`)": {1, 1.5},
	} {
		if steps := stepsPerTurn(t, body); steps < within[0] || steps > within[1] {
			t.Errorf("%s: %v steps a turn, want %v to %v", body, steps, within[0], within[1])
		}
	}
}
