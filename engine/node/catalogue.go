package node

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"loopscope/engine/trace"
)

// feature is a module or global of Node's, with the first modelled version that has it.
type feature struct {
	name  string
	since int
}

func features(byVersion map[int]string) (all []feature) {
	for since, names := range byVersion {
		for name := range strings.FieldsSeq(names) {
			all = append(all, feature{name, since})
		}
	}
	slices.SortFunc(all, func(a, b feature) int { return strings.Compare(a.name, b.name) })
	return all
}

// nodeModules lists every public module. One with no file in the library is refused by name.
var nodeModules = features(map[int]string{
	10: `assert async_hooks buffer child_process cluster console constants crypto dgram dns domain events fs http
		http2 https inspector module net os path perf_hooks process punycode querystring readline repl stream
		string_decoder sys timers tls trace_events tty url util v8 vm zlib`,
	18: `assert/strict diagnostics_channel dns/promises fs/promises path/posix path/win32 readline/promises
		stream/consumers stream/promises stream/web timers/promises util/types worker_threads test test/reporters`,
	20: `inspector/promises wasi sea`,
	22: `sqlite`,
	26: `ffi`,
})

// nodeGlobals lists every global that Node adds to the language, and the parts of the
// language that goja lacks. One that the library does not define is refused by name.
var nodeGlobals = features(map[int]string{
	10: `Atomics Buffer Intl SharedArrayBuffer URL URLSearchParams WebAssembly clearImmediate clearInterval
		clearTimeout console process setImmediate setInterval setTimeout`,
	18: `AbortController AbortSignal Blob BroadcastChannel ByteLengthQueuingStrategy CompressionStream
		CountQueuingStrategy DOMException DecompressionStream Event EventTarget FinalizationRegistry FormData Headers
		MessageChannel MessageEvent MessagePort Performance ReadableByteStreamController ReadableStream
		ReadableStreamBYOBReader ReadableStreamBYOBRequest ReadableStreamDefaultController ReadableStreamDefaultReader
		Request Response TextDecoder TextDecoderStream TextEncoder TextEncoderStream TransformStream
		TransformStreamDefaultController WeakRef WritableStream WritableStreamDefaultController
		WritableStreamDefaultWriter atob btoa fetch performance queueMicrotask structuredClone`,
	20: `Crypto CryptoKey CustomEvent File PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
		PerformanceObserverEntryList PerformanceResourceTiming SubtleCrypto crypto`,
	22: `Navigator WebSocket navigator`,
	24: `AsyncDisposableStack CloseEvent DisposableStack Float16Array SuppressedError URLPattern`,
	26: `ErrorEvent QuotaExceededError Storage Temporal localStorage sessionStorage`,
})

// BuiltinNames lists every module that the modelled Node has.
func (t *thread) BuiltinNames() (names []string) {
	for _, module := range nodeModules {
		if module.since <= t.env.Profile.Major {
			names = append(names, module.name)
		}
	}
	return names
}

// requireSteps is for looking a module up, even one that is loaded.
const requireSteps = 8

// Builtin loads one of Node's modules.
func (t *thread) Builtin(name string) (goja.Value, bool) {
	if !slices.Contains(t.BuiltinNames(), name) {
		return nil, false
	}
	t.env.Realm.Count(requireSteps)
	if !libraryHas(name + ".js") {
		t.Refuse("the module '" + name + "'")
	}
	return t.Require(name + ".js"), true
}

// Refuse throws an error that a program can catch. If it does, the run's end still mentions the refusal.
func (t *thread) Refuse(name string) {
	t.env.Sched.RecordHere(trace.Event{Kind: trace.KindRefusal, Name: name})
	t.run.console.noteRefusal(name)
	failure, thrown := t.call("internal/errors.js", "codedError", t.errorClass, "ERR_LOOPSCOPE_NOT_MODELLED", refusalMessage(name))
	if thrown != nil {
		failure = thrown.Value
	}
	panic(failure)
}

func refusalMessage(name string) string { return "Loopscope does not model " + name }
