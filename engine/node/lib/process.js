'use strict';
// The process object. Most programs want only nextTick, so the rest loads when first read.

const EventEmitter = require('./events.js');
const { lazyExports } = require('./internal/lazy.js');
const { refuseAll } = require('./internal/refuse-all.js');

const native = binding('process');
const [version, v8, uv] = native.versions;

// The constructor's name shows when the object is printed.
const Process = { process: class extends EventEmitter {} }.process;

/** @type {any} */
const self = new Process();
native.adopt(self);

self.on('newListener', (/** @type {unknown} */ event) => {
  if (event === 'multipleResolves' && byVersion({ 10: true, 26: false })) binding('refusal').refuse("the 'multipleResolves' event");
});
self.on('warning', function onWarning(/** @type {unknown} */ warning) {
  require('./internal/process/warning.js').printWarning(warning);
});

if (byVersion({ 10: false, 20: true })) {
  /** @type {unknown} */
  let exitCode;
  Object.defineProperty(self, 'exitCode', {
    get: () => exitCode,
    set(code) {
      exitCode = require('./internal/process/lifecycle.js').checkExitCode(code);
    },
    enumerable: true,
  });
}

Object.defineProperties(self, {
  [Symbol.toStringTag]: { value: 'process', writable: true, configurable: true },
  _isListening: {
    /** The engine's question before it emits an event. @param {string[]} events */
    value: (events) =>
      self.emit !== EventEmitter.prototype.emit ||
      self._offerToDomain !== null ||
      events.some((event) => self._events?.[event] !== undefined || (event === 'uncaughtException' && self._capture)),
  },
  _offerToDomain: { value: null, writable: true },
  _capture: { value: null, writable: true },
});

Object.assign(self, {
  title: 'node',
  version: `v${version}`,
  versions: { node: version, uv, v8 },
  arch: 'x64',
  platform: 'linux',
  release: { name: 'node' },
  pid: 1234,
  ppid: 1,
  env: native.env,
  argv: native.argv(),
  argv0: 'node',
  execArgv: [],
  execPath: '/usr/local/bin/node',
  _exiting: false,
  domain: null,
  debugPort: 9229,
  sourceMapsEnabled: false,
  nextTick: native.makeNextTick((callback) => require('./internal/timers/complaints.js').rejectCallback(callback)),
});

lazyExports(self, [
  [
    () => require('./internal/process/lifecycle.js'),
    'exit reallyExit setUncaughtExceptionCaptureCallback hasUncaughtExceptionCaptureCallback',
  ],
  [() => require('./internal/process/warning.js'), 'emitWarning'],
  [() => require('./internal/process/stdio.js'), 'stdout stderr stdin'],
  [
    () => require('./internal/process/host.js'),
    'hrtime uptime cwd chdir cpuUsage memoryUsage getActiveResourcesInfo getBuiltinModule ref unref umask ' +
      'getuid geteuid getgid getegid features config mainModule _rawDebug',
  ],
]);

refuseAll(
  self,
  'process',
  `_fatalException _getActiveHandles _getActiveRequests _kill _linkedBinding _tickCallback abort availableMemory binding
  constrainedMemory dlopen execve getgroups initgroups kill loadEnvFile openStdin resourceUsage setSourceMapsEnabled
  setegid seteuid setgid setgroups setuid threadCpuUsage`,
);
for (const name of ['allowedNodeEnvironmentFlags', 'finalization', 'moduleLoadList', 'report']) {
  Object.defineProperty(self, name, { get: () => binding('refusal').refuse(`process.${name}`), configurable: true });
}

module.exports = self;
