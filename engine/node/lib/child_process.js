'use strict';
// A program may not start a process. Each attempt fails as it does under Node's permission model.

const { codedError } = require('./internal/errors.js');

/** @type {Record<string, Function>} */
const denied = {};
for (const name of ['exec', 'execFile', 'execFileSync', 'execSync', 'fork', 'spawn', 'spawnSync']) {
  denied[name] = (/** @type {unknown} */ command) => {
    const message = `Access to this API has been restricted. Loopscope does not model child_process.${name}: a program may not start a process.`;
    throw Object.assign(codedError(Error, 'ERR_ACCESS_DENIED', message), { permission: 'ChildProcess', resource: String(command) });
  };
}

module.exports = denied;
