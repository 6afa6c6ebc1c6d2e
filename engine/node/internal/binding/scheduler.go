package binding

import (
	"slices"
	"time"

	"github.com/dop251/goja"

	"loopscope/engine/model"
	"loopscope/engine/node/internal/sched"
	"loopscope/engine/trace"
)

// noticeableWork is the least that the trace shows as holding the thread.
const noticeableWork = 500 * time.Microsecond

func init() {
	register("scheduler", func(env *Env) exports {
		return exports{
			"nextTick": func(call goja.FunctionCall) goja.Value {
				label := sched.Label{API: "nextTick", Name: call.Argument(0).String(), Callback: call.Argument(1)}
				env.Sched.NextTick(label, label.Callback, slices.Clone(call.Arguments[2:]))
				return goja.Undefined()
			},
			"getContext": func(goja.FunctionCall) goja.Value { return env.Sched.Context },
			"setContext": func(call goja.FunctionCall) goja.Value {
				env.Sched.SetContext(call.Argument(0))
				return goja.Undefined()
			},
		}
	})
	register("clock", func(env *Env) exports {
		return exports{
			"now": func(goja.FunctionCall) goja.Value {
				return env.VM.ToValue(inMilliseconds(env.Realm.ReadClock() - env.Process.Started))
			},
			"spend": func(name string) {
				cost, found := model.CostOf(name)
				if !found {
					panic(env.VM.NewTypeError("no cost is named %q", name))
				}
				env.Clock.Spend(cost)
			},
			"compute": func(api string, ms float64) { env.Compute(api, fromMilliseconds(ms)) },
		}
	})
	register("refusal", func(env *Env) exports { return exports{"refuse": env.Thread.Refuse} })
}

// Compute charges for computation by a built-in, which cpu-scale multiplies.
func (env *Env) Compute(api string, duration time.Duration) {
	before := env.Clock.Now()
	env.Clock.Compute(duration)
	env.Busy(api, env.Clock.Now()-before)
}

// Busy records that a built-in has just held the thread, if that was for long enough to see.
func (env *Env) Busy(api string, duration time.Duration) {
	if duration >= noticeableWork {
		env.Sched.RecordHere(trace.Event{Kind: trace.KindBusy, API: api, Duration: duration})
	}
}

func inMilliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

func fromMilliseconds(ms float64) time.Duration {
	return time.Duration(min(max(ms*float64(time.Millisecond), 0), float64(model.Forever)))
}
