package realm

import (
	"math"
	"sort"
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/compile"
	"loopscope/engine/model"
)

const (
	maxExact = 1 << 53
	// Shorter loops just run.
	minSkipped = 16
	// Beyond this the rounding of a sum takes too long to repeat.
	maxSummed = 1e11
)

// skip is [compile.HookSkip].
func (r *Realm) skip(call goja.FunctionCall) goja.Value {
	return r.VM.ToValue(!r.config.Clock.IsWall() && r.skipTurns(call.Arguments))
}

func (r *Realm) skipTurns(arguments []goja.Value) bool {
	for _, argument := range arguments {
		if !goja.IsNumber(argument) {
			return false
		}
	}
	comparison, bound, lag := compile.Comparison(arguments[0].ToInteger()), arguments[1].ToFloat(), arguments[2].ToFloat()
	counts := arguments[3:]
	counter, pace := counts[0].ToFloat(), counts[1].ToFloat()
	turns := turnsLeft(comparison, counter-lag, pace, bound)
	if !(turns >= minSkipped && turns < maxExact) {
		return false
	}
	r.steps.skipped = r.steps.skipped[:0]
	for ; len(counts) > 0; counts = counts[2:] {
		value, step := counts[0].ToFloat(), counts[1].ToFloat()
		switch {
		case value != math.Trunc(value):
			return false
		case step != compile.AddsCounter && math.Abs(value)+math.Abs(step)*(turns+1) < maxExact:
			value += step * turns
		case step == compile.AddsCounter && value >= 0 && value <= maxSummed*maxSummed && counter >= 0 && pace > 0 && counter+pace*turns <= maxSummed:
			value = sumOfCounter(value, counter, pace, turns)
		default:
			return false
		}
		r.steps.skipped = append(r.steps.skipped, value)
	}
	r.compute(r.config.Clock.Scaled(time.Duration(turns) * model.LoopTurn))
	r.config.Observer.Pulse()
	return true
}

func (r *Realm) skippedValue(call goja.FunctionCall) goja.Value {
	return r.VM.ToValue(r.steps.skipped[call.Argument(0).ToInteger()])
}

// turnsLeft is how many more tests will pass, when they see from+pace, from+2·pace and so on.
// It is 0 if that is not certain.
func turnsLeft(comparison compile.Comparison, from, pace, bound float64) float64 {
	if comparison == compile.NotMultiple {
		if bound < 1 || bound > maxExact/2 || bound != math.Trunc(bound) {
			return 0
		}
		if pace < 0 {
			from, pace = -from, -pace
		}
		past := math.Mod(math.Mod(from, bound)+bound, bound)
		return turnsLeft(compile.Less, from, pace, from-past+bound)
	}
	if comparison == compile.Greater || comparison == compile.AtLeast || comparison == compile.Unequal && pace < 0 {
		from, pace, bound = -from, -pace, -bound
	}
	last := math.Ceil(bound) - 1
	if comparison == compile.AtMost || comparison == compile.AtLeast {
		last = math.Floor(bound)
	}
	if pace < 0 || !(math.Abs(last)+math.Abs(from) < maxExact) || from != math.Trunc(from) {
		return 0
	}
	// The loop may pass an unequal bound by, but not before it gets there.
	return float64(int64(last-from) / int64(pace))
}

// sumOfCounter repeats sum += counter; counter += pace, rounding as each addition would.
//
// While the sum stays between two powers of two, its unit in the last place is fixed, and the
// rounding repeats every two units' worth of turns. So one period is run and the rest follow from it.
func sumOfCounter(sum, counter, pace, turns float64) float64 {
	run := func(count float64) {
		for count = min(count, turns); count > 0; count-- {
			sum, counter, turns = sum+counter, counter+pace, turns-1
		}
	}
	for turns > 0 {
		_, exponent := math.Frexp(sum)
		ceiling := math.Ldexp(1, max(exponent, 53))
		period := 2 * ceiling / maxExact
		// Ties round to even, so the first period may differ from those after it.
		run(period)
		before := sum
		run(period)
		gain, growth := sum-before, period*period*pace
		after := func(periods float64) float64 { return sum + periods*gain + growth*(periods*(periods+1)/2) }
		periods := float64(sort.Search(int(min(turns/period, math.MaxInt32)), func(n int) bool { return after(float64(n+1)) >= ceiling }))
		sum, counter, turns = after(periods), counter+periods*period*pace, turns-periods*period
	}
	return sum
}
