'use strict';
// What process tells of the machine. All of it comes from the model.

const native = binding('process');
const errors = () => require('../errors.js');

const SECOND = 1e9;
// hrtime counts from an arbitrary moment, and programs should not take it for uptime.
const HRTIME_ORIGIN = 1000 * SECOND;

/** @param {[number, number]} [since] */
function hrtime(since) {
  let time = HRTIME_ORIGIN + native.nanoseconds();
  if (since !== undefined) {
    if (!Array.isArray(since)) throw errors().invalidArgType('time', 'Array', since);
    if (since.length !== 2) throw errors().outOfRange('time', '2', since.length);
    time -= since[0] * SECOND + since[1];
  }
  const seconds = Math.floor(time / SECOND);
  return [seconds, time - seconds * SECOND];
}
hrtime.bigint = () => BigInt(HRTIME_ORIGIN + native.nanoseconds());

/** @param {string} directory */
function chdir(directory) {
  require('../validate.js').validateString(directory, 'directory');
  if (native.threadId !== 0) {
    throw errors().codedError(TypeError, 'ERR_WORKER_UNSUPPORTED_OPERATION', 'process.chdir() is not supported in workers');
  }
  const [from, to] = [native.cwd(), require('../../path.js').resolve(directory)];
  let code;
  try {
    if (!require('../../fs.js').statSync(to).isDirectory()) code = 'ENOTDIR';
  } catch (error) {
    code = /** @type {{ code: string }} */ (error).code;
  }
  if (code) throw errors().systemError(code, 'chdir', { path: from, dest: directory });
  native.setCwd(to);
}

/** @param {{ user: number, system: number }} [since] */
const cpuUsage = (since) => ({ user: native.busyMicroseconds() - (since?.user ?? 0), system: 0 });

/** @param {string} method */
const forward = (method) => (/** @type {any} */ target) => {
  (target?.[Symbol.for(`nodejs.${method}`)] ?? target?.[method])?.call(target);
};

/** @param {string} id */
function getBuiltinModule(id) {
  require('../validate.js').validateString(id, 'id');
  return binding('modules').builtin(id.replace(/^node:/, ''));
}

// Articles print these in passing, so a refusal would end programs whose order is sound. The figures are an idle Node's.
const IDLE_MEMORY = { rss: 44_040_192, heapTotal: 5_603_328, heapUsed: 3_932_160, external: 1_310_720, arrayBuffers: 10_515 };
let memoryNoticeGiven = false;

function memoryUsage() {
  if (!memoryNoticeGiven) binding('output').write(2, 'loopscope: memory is not modelled, so process.memoryUsage() always gives the same figures.\n');
  memoryNoticeGiven = true;
  return { ...IDLE_MEMORY };
}
memoryUsage.rss = () => memoryUsage().rss;

const userId = () => 1000;

module.exports = {
  _rawDebug: (/** @type {unknown[]} */ ...args) => binding('output').write(2, `${require('../inspect.js').format(...args)}\n`),
  chdir,
  config: { variables: {} },
  cpuUsage,
  cwd: () => native.cwd(),
  features: { inspector: false, debug: false, uv: true, ipv6: false, tls: false },
  getActiveResourcesInfo: () => native.resources(),
  getBuiltinModule,
  getegid: userId,
  geteuid: userId,
  getgid: userId,
  getuid: userId,
  hrtime,
  get mainModule() {
    return Object.values(require('../modules/main.js').cache).find((file) => file.id === '.');
  },
  memoryUsage,
  ref: forward('ref'),
  umask: () => 0o022,
  unref: forward('unref'),
  uptime: () => native.nanoseconds() / SECOND,
};
