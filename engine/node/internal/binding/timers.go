package binding

import (
	"github.com/dop251/goja"

	"loopscope/engine/node/internal/sched"
)

// timerSteps is for making a timer or an immediate, beside the steps of its callback.
const timerSteps = 4

func init() {
	register("timers", func(env *Env) exports {
		s, vm := env.Sched, env.VM
		// A task's label: the API, and the learner's callback or else a name.
		label := func(api, callback goja.Value) sched.Label {
			if goja.IsString(callback) {
				return sched.Label{API: api.String(), Name: callback.String()}
			}
			return sched.Label{API: api.String(), Callback: callback}
		}
		return exports{
			"setTimer": func(call goja.FunctionCall) goja.Value {
				object, delay, ref := call.Argument(0).ToObject(vm), call.Argument(3).ToFloat(), call.Argument(4).ToBoolean()
				env.Realm.Count(timerSteps)
				return vm.ToValue(s.SetTimer(object, label(call.Argument(1), call.Argument(2)), delay, ref))
			},
			"refreshTimer": s.RefreshTimer,
			"clearTimer":   s.ClearTimer,
			"refTimer":     s.RefTimer,
			"neighbours":   func(t *sched.Timer) goja.Value { return vm.NewArray(t.Neighbours()...) },
			"setImmediate": func(call goja.FunctionCall) goja.Value {
				env.Realm.Count(timerSteps)
				return vm.ToValue(s.SetImmediate(call.Argument(0).ToObject(vm), label(call.Argument(1), call.Argument(2))))
			},
			"clearImmediate": s.ClearImmediate,
			"refImmediate":   s.RefImmediate,
			"queueMicrotask": func(call goja.FunctionCall) goja.Value {
				s.QueueMicrotask(sched.Label{API: "queueMicrotask", Callback: call.Argument(0)}, call.Argument(0))
				return goja.Undefined()
			},
		}
	})
}
