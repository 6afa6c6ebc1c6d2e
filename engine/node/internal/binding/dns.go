package binding

import (
	"github.com/dop251/goja"

	"loopscope/engine/loop"
	"loopscope/engine/model"
)

func init() {
	register("dns", func(env *Env) exports {
		return exports{
			"lookup": func(api, host string, isLocal bool, callback, done goja.Value) {
				j := job{api: api, op: "getaddrinfo", results: func() []any { return nil }}
				j.work = loop.Work{Duration: model.RemoteLookup, Slow: true, Pure: true}
				if isLocal {
					j.work.Duration = env.Clock.Price(model.LocalLookup)
				}
				j.declare(env.World, host, true)
				env.queue(j, callback, done)
			},
		}
	})
}
