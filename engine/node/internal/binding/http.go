package binding

import (
	"bytes"
	"strings"

	"github.com/dop251/goja"

	"loopscope/engine/internal/http1"
	"loopscope/engine/node/internal/codec"
)

func init() {
	register("http", func(env *Env) exports {
		return exports{
			"methods": strings.Join(http1.Methods, " "),
			"maxHead": http1.DefaultMaxHead,
			"createParser": func(of string, maxHead int) *goja.Object {
				if maxHead == 0 {
					maxHead = http1.DefaultMaxHead
				}
				if of == "requests" {
					return wrapParser(env.VM, http1.NewRequestParser(maxHead))
				}
				return wrapParser(env.VM, http1.NewResponseParser(maxHead))
			},
		}
	})
}

func wrapParser(vm *goja.Runtime, parser *http1.Parser) *goja.Object {
	step := func(take func() (http1.Event, *http1.Error)) func(goja.FunctionCall) goja.Value {
		return func(goja.FunctionCall) goja.Value {
			event, malformed := take()
			if malformed != nil {
				return recordOf(vm, exports{"kind": "error", "code": malformed.Code, "reason": malformed.Reason})
			}
			return httpEvent(vm, event)
		}
	}
	return recordOf(vm, exports{
		"feed": parser.Feed, "next": step(parser.Next), "finish": step(parser.Finish), "skipBody": parser.SkipBody, "idle": parser.Idle,
		"rest": func() goja.ArrayBuffer { return vm.NewArrayBuffer(parser.Rest()) },
	})
}

func httpEvent(vm *goja.Runtime, event http1.Event) goja.Value {
	// Node reads a head as Latin-1, whatever its sender meant.
	text := func(raw string) goja.Value { return codec.Decode(vm, []byte(raw), "latin1") }
	fields := make([]any, len(event.Fields))
	for i, field := range event.Fields {
		fields[i] = text(field)
	}
	switch start := event.Start; event.Kind {
	case http1.Head:
		return recordOf(vm, exports{
			"kind": "head", "method": start.Method, "url": text(start.Target), "status": start.Status, "reason": text(start.Reason),
			"major": start.Major, "minor": start.Minor, "keepAlive": start.KeepAlive, "upgrade": start.Upgrade, "fields": vm.NewArray(fields...),
		})
	case http1.Body:
		return recordOf(vm, exports{"kind": "body", "data": vm.NewArrayBuffer(bytes.Clone(event.Data))})
	case http1.End:
		return recordOf(vm, exports{"kind": "end", "fields": vm.NewArray(fields...)})
	default:
		return goja.Null()
	}
}

// recordOf makes an object for the library's own use. Its keys are in no fixed order.
func recordOf(vm *goja.Runtime, members exports) *goja.Object {
	object := vm.NewObject()
	for key, value := range members {
		_ = object.Set(key, value)
	}
	return object
}
