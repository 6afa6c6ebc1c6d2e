package binding

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/model"
	"loopscope/engine/node/internal/realm"
	"loopscope/engine/node/internal/sched"
)

// job is one piece of a built-in's work, which can go through the pool or hold the thread.
type job struct {
	// api is the function that the learner called, and op this step of it.
	api, op string
	work    loop.Work
	// results runs on the JavaScript thread once the work is done.
	results func() []any
}

// declare applies the duration that the world gives the job's function, if any. The first
// trip takes it all, so that it counts from the call whatever the loop does meanwhile.
func (j *job) declare(world *model.World, subject string, first bool) {
	operation := strings.TrimSuffix(strings.Replace(j.api, ".promises", "", 1), "Sync")
	duration, declared := world.Takes(operation, subject)
	if !declared {
		return
	}
	if j.work.Duration, j.work.Exact = duration, true; !first {
		j.work.Duration = 0
	}
}

// duration is how long the job takes under cpu-scale.
func (j *job) duration(clock *model.Clock) time.Duration {
	if j.work.Computes && !j.work.Exact {
		return clock.Scaled(j.work.Duration)
	}
	return j.work.Duration
}

// queue sends a job through the pool, and calls done with its results. The trace names the
// task after the learner's callback, if that is given.
func (env *Env) queue(j job, callback, done goja.Value) {
	label := sched.Label{API: j.api, Op: j.op}
	if _, isFunction := goja.AssertFunction(callback); isFunction {
		label.Callback = callback
	}
	if j.work.Duration = j.duration(env.Clock); !j.work.Exact {
		j.work.Duration += model.JobOverhead
	}
	env.Sched.QueueWork(label, j.work, func() *realm.Thrown {
		var args []goja.Value
		for _, result := range j.results() {
			args = append(args, env.plainValue(result))
		}
		return env.Sched.Call(done, args...)
	})
}

// hold charges the thread for a job that it did itself, and returns the job's results as an array.
func (env *Env) hold(j job) goja.Value {
	switch {
	case j.work.Exact:
		env.Loop.Hold(j.work.Duration)
		env.Busy(j.api, j.work.Duration)
	case j.work.Computes:
		env.Compute(j.api, j.work.Duration)
	default:
		before := env.Clock.Now()
		env.Clock.Advance(j.work.Duration)
		env.Busy(j.api, env.Clock.Now()-before)
	}
	return env.plainValue(j.results())
}

// plainValue copies Go's maps and lists into ordinary objects and arrays. Bytes become an ArrayBuffer that owns them.
func (env *Env) plainValue(value any) goja.Value {
	switch value := value.(type) {
	case []byte:
		return env.VM.ToValue(env.VM.NewArrayBuffer(value))
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = env.plainValue(item)
		}
		return env.VM.NewArray(items...)
	case map[string]any:
		object := env.VM.NewObject()
		for _, key := range slices.Sorted(maps.Keys(value)) {
			_ = object.Set(key, env.plainValue(value[key]))
		}
		return object
	}
	return env.VM.ToValue(value)
}

// bytesPerStep is how much data a built-in can pass over in the real time of one step.
const bytesPerStep = 128
