package node

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
)

// seldomUsed lists exports of Node's that nothing in the library stands in for. Reading one
// is refused by name, where it would otherwise be undefined in silence.
var seldomUsed = map[string]string{
	"async_hooks.js":      "asyncWrapProviders",
	"child_process.js":    "ChildProcess",
	"console.js":          "context createTask",
	"crypto.js":           "fips prng pseudoRandomBytes randomUUIDv7 rng",
	"events.js":           "kMaxEventTargetListeners kMaxEventTargetListenersWarned",
	"fs.js":               "FileReadStream FileWriteStream lchmod lchmodSync",
	"http.js":             "CloseEvent MessageEvent WebSocket setGlobalProxyFromEnv",
	"module.js":           "constants flushCompileCache getCompileCacheDir getSourceMapsSupport globalPaths setSourceMapsSupport wrapper",
	"perf_hooks.js":       "PerformanceResourceTiming constants",
	"querystring.js":      "unescapeBuffer",
	"stream/consumers.js": "bytes",
	"url.js":              "URLPattern fileURLToPathBuffer resolveObject",
	"util.js":             "convertProcessSignalToExitCode",
	"worker_threads.js":   "isInternalThread isMarkedAsUntransferable locks threadName",
	"zlib.js":             "codes",
	"process.js": `allowedNodeEnvironmentFlags availableMemory constrainedMemory debugPort finalization getgroups initgroups
		mainModule moduleLoadList report setSourceMapsEnabled setegid seteuid setgid setgroups setuid sourceMapsEnabled threadCpuUsage`,
}

func (t *thread) refuseSeldomUsed(file string, exports goja.Value) {
	names, listed := seldomUsed[file]
	if !listed {
		return
	}
	module := exports.ToObject(t.env.VM)
	present := module.GetOwnPropertyNames()
	for name := range strings.FieldsSeq(names) {
		if !slices.Contains(present, name) {
			t.defineLazily(module, name, false, func() goja.Value {
				t.Refuse(strings.TrimSuffix(file, ".js") + "." + name)
				return nil
			})
		}
	}
}
