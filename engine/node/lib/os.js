'use strict';
// The modelled machine. Nothing here comes from the host, so a program prints the same everywhere.

const CORES = 4;
const GIGABYTE = 2 ** 30;
const UPTIME_AT_START = 3600;
const SIGNALS =
  'HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS';

const loopback = {
  netmask: '255.0.0.0',
  family: 'IPv4',
  mac: '00:00:00:00:00:00',
  internal: true,
  cidr: '127.0.0.1/8',
};

module.exports = {
  EOL: '\n',
  devNull: '/dev/null',
  arch: () => 'x64',
  availableParallelism: () => CORES,
  cpus: () =>
    Array.from({ length: CORES }, () => ({
      model: 'Loopscope model CPU',
      speed: 3000,
      times: { user: 0, nice: 0, sys: 0, idle: 0, irq: 0 },
    })),
  endianness: () => 'LE',
  freemem: () => 4 * GIGABYTE,
  getPriority: () => 0,
  homedir: () => '/app',
  hostname: () => 'loopscope',
  loadavg: () => [0, 0, 0],
  machine: () => 'x86_64',
  networkInterfaces: () => ({ lo: [{ address: '127.0.0.1', ...loopback }] }),
  platform: () => 'linux',
  release: () => '6.1.0',
  setPriority: () => binding('refusal').refuse('os.setPriority'),
  tmpdir: () => '/tmp',
  totalmem: () => 8 * GIGABYTE,
  type: () => 'Linux',
  uptime: () => UPTIME_AT_START + Math.floor(binding('clock').now() / 10) / 100,
  userInfo: () => ({ uid: 1000, gid: 1000, username: 'learner', homedir: '/app', shell: '/bin/sh' }),
  version: () => '#1 SMP',
  constants: {
    signals: Object.fromEntries(SIGNALS.split(' ').map((name, i) => [`SIG${name}`, i + 1])),
    get errno() {
      // libuv numbers its own errors from -3000 down. Those above are the kernel's.
      const ofKernel = Object.entries(require('./internal/system-errors.js').SYSTEM_ERRORS).filter(
        ([, [errno]]) => errno > -3000,
      );
      return Object.fromEntries(ofKernel.map(([code, [errno]]) => [code, -errno]));
    },
  },
};
