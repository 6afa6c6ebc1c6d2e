package binding

import (
	"math"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"loopscope/engine/trace"
)

func init() {
	register("output", func(env *Env) exports {
		streams := map[int64]goja.Value{}
		return exports{
			"write": func(call goja.FunctionCall) goja.Value {
				stream := trace.Stdout
				if call.Argument(0).ToInteger() == 2 {
					stream = trace.Stderr
				}
				env.Thread.Print(stream, call.Argument(1).String())
				return goja.Undefined()
			},
			"plainLine": func(call goja.FunctionCall) goja.Value {
				if line, plain := plainLine(call.Argument(0).ToObject(env.VM), call.Argument(1).ToBoolean()); plain {
					return env.VM.ToValue(line)
				}
				return goja.Undefined()
			},
			"stream": func(call goja.FunctionCall) goja.Value {
				if stream, made := streams[call.Argument(0).ToInteger()]; made {
					return stream
				}
				return goja.Undefined()
			},
			"setStream": func(descriptor int64, stream goja.Value) { streams[descriptor] = stream },
		}
	})
}

// plainLine joins the arguments of console.log, unless one needs formatting. Most lines need
// none, and the same work in JavaScript took a third of their time.
func plainLine(arguments *goja.Object, quotesLaterStrings bool) (line string, plain bool) {
	parts := make([]string, arguments.Get("length").ToInteger())
	for i := range parts {
		value := arguments.Get(strconv.Itoa(i))
		if !printsAsItself(value) {
			return "", false
		}
		parts[i] = value.String()
		if i == 0 && len(parts) > 1 && (strings.Contains(parts[0], "%") || quotesLaterStrings && !goja.IsString(value)) {
			return "", false
		}
	}
	return strings.Join(parts, " "), true
}

func printsAsItself(value goja.Value) bool {
	if _, isObject := value.(*goja.Object); isObject {
		return false
	}
	if goja.IsNumber(value) {
		return value.ToFloat() != 0 || !math.Signbit(value.ToFloat())
	}
	_, isSymbol := value.(*goja.Symbol)
	return !isSymbol && !goja.IsBigInt(value)
}
