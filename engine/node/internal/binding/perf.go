package binding

import (
	"maps"
	"math"
	"math/bits"
	"slices"
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
)

func init() {
	register("perf", func(env *Env) exports {
		process := env.Process
		return exports{
			"timeOrigin": inMilliseconds(time.Duration(env.Clock.Date().UnixNano()) - env.Clock.Now() + process.Started),
			"iterations": env.Loop.Iterations,
			"loopStart": func() float64 {
				if process.LoopStarted == 0 {
					return -1
				}
				return inMilliseconds(process.LoopStarted - process.Started)
			},
			"loopTimes": func() goja.Value {
				if process.LoopStarted == 0 {
					return env.VM.NewArray(0, 0)
				}
				idle := env.Loop.IdleTime()
				return env.VM.NewArray(inMilliseconds(idle), inMilliseconds(env.Realm.ReadClock()-process.LoopStarted-idle))
			},
			"newHistogram": func(forDelay bool) *histogram {
				h := &histogram{env: env, counts: map[int64]int64{}}
				if forDelay {
					h.unitBits = delayUnitBits
				}
				return h
			},
		}
	})
}

const (
	// Node's histograms keep three significant digits, which is 11 bits.
	significantBits = 11
	// The delay histogram also tells nothing apart below 512 ns.
	delayUnitBits = 9
	sampleSteps   = 4
)

// histogram rounds values into the same buckets as Node's, so that its figures look the same.
// Its methods are called from JavaScript.
type histogram struct {
	env      *Env
	unitBits int
	// counts is keyed by the lowest value of each bucket.
	counts   map[int64]int64
	total    int64
	previous time.Duration
	timer    *loop.Timer
}

func (h *histogram) width(value int64) int64 {
	return 1 << max(bits.Len64(uint64(max(value, 0)))-significantBits, h.unitBits)
}

func (h *histogram) buckets() []int64 { return slices.Sorted(maps.Keys(h.counts)) }

func (h *histogram) Record(value int64) {
	h.counts[value&^(h.width(value)-1)]++
	h.total++
}

func (h *histogram) RecordGap() {
	now := h.env.Clock.Now()
	if h.previous > 0 {
		h.Record(int64(now - h.previous))
	}
	h.previous = now
}

func (h *histogram) Sample(period int64) {
	if h.timer == nil {
		h.timer = h.env.Loop.NewTimer(h.env.Sched.HandleLabel("monitor", ""), func() {
			h.env.Realm.Charge(sampleSteps)
			h.RecordGap()
		})
		h.timer.SetRef(false)
	}
	if period == 0 {
		h.timer.Stop()
		return
	}
	h.timer.Start(period, period)
}

func (h *histogram) Reset() {
	clear(h.counts)
	h.total, h.previous = 0, 0
}

func (h *histogram) Count() int64 { return h.total }

func (h *histogram) Min() int64 { return h.buckets()[0] }

func (h *histogram) Max() int64 {
	if h.total == 0 {
		return 0
	}
	return h.Percentile(100)
}

func (h *histogram) Percentile(percentile float64) int64 {
	lowest := h.Bucket(percentile)
	return lowest + h.width(lowest) - 1
}

// Bucket is the lowest value of the bucket in which a percentile falls.
func (h *histogram) Bucket(percentile float64) int64 {
	wanted, reached := max(int64(percentile/100*float64(h.total)+0.5), 1), int64(0)
	for _, reached = range h.buckets() {
		if wanted -= h.counts[reached]; wanted <= 0 {
			break
		}
	}
	return reached
}

func (h *histogram) average(of func(middle float64) float64) (sum float64) {
	for _, bucket := range h.buckets() {
		// The conversion keeps the compiler from fusing the two operations, which only some processors would.
		sum += float64(of(float64(bucket+h.width(bucket)/2)) * float64(h.counts[bucket]))
	}
	return sum / float64(h.total)
}

func (h *histogram) Mean() float64 { return h.average(func(middle float64) float64 { return middle }) }

func (h *histogram) Deviation() float64 {
	mean := h.Mean()
	return math.Sqrt(h.average(func(middle float64) float64 { return (middle - mean) * (middle - mean) }))
}
