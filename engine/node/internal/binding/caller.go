package binding

import (
	"strings"

	"github.com/dop251/goja"

	"loopscope/engine/node/internal/realm"
)

func init() {
	register("caller", func(env *Env) exports {
		return exports{"sourceLine": func() goja.Value {
			// An excerpt is "file:line", the source line, then carets under the place.
			lines := strings.Split(env.Realm.Excerpt(&realm.Thrown{Value: goja.Undefined(), At: env.Realm.Here()}), "\n")
			if len(lines) < 3 {
				return env.VM.NewArray("", 0)
			}
			return env.VM.NewArray(lines[1], max(strings.IndexByte(lines[2], '^'), 0))
		}}
	})
}
