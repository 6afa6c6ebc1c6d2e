'use strict';
// libuv's error numbers on Linux, and the errors that Node makes from them.

/** @type {Record<string, [errno: number, description: string]>} */
const SYSTEM_ERRORS = {
  E2BIG: [-7, 'argument list too long'],
  EACCES: [-13, 'permission denied'],
  EADDRINUSE: [-98, 'address already in use'],
  EADDRNOTAVAIL: [-99, 'address not available'],
  EAFNOSUPPORT: [-97, 'address family not supported'],
  EAGAIN: [-11, 'resource temporarily unavailable'],
  EAI_AGAIN: [-3001, 'temporary failure'],
  EAI_FAIL: [-3004, 'permanent failure'],
  EAI_NODATA: [-3007, 'no address'],
  EAI_NONAME: [-3008, 'unknown node or service'],
  EALREADY: [-114, 'connection already in progress'],
  EBADF: [-9, 'bad file descriptor'],
  EBUSY: [-16, 'resource busy or locked'],
  ECANCELED: [-125, 'operation canceled'],
  ECONNABORTED: [-103, 'software caused connection abort'],
  ECONNREFUSED: [-111, 'connection refused'],
  ECONNRESET: [-104, 'connection reset by peer'],
  EDESTADDRREQ: [-89, 'destination address required'],
  EEXIST: [-17, 'file already exists'],
  EFAULT: [-14, 'bad address in system call argument'],
  EFBIG: [-27, 'file too large'],
  EHOSTUNREACH: [-113, 'host is unreachable'],
  EINTR: [-4, 'interrupted system call'],
  EINVAL: [-22, 'invalid argument'],
  EIO: [-5, 'i/o error'],
  EISCONN: [-106, 'socket is already connected'],
  EISDIR: [-21, 'illegal operation on a directory'],
  ELOOP: [-40, 'too many symbolic links encountered'],
  EMFILE: [-24, 'too many open files'],
  EMSGSIZE: [-90, 'message too long'],
  ENAMETOOLONG: [-36, 'name too long'],
  ENETDOWN: [-100, 'network is down'],
  ENETUNREACH: [-101, 'network is unreachable'],
  ENFILE: [-23, 'file table overflow'],
  ENOBUFS: [-105, 'no buffer space available'],
  ENODEV: [-19, 'no such device'],
  ENOENT: [-2, 'no such file or directory'],
  ENOMEM: [-12, 'not enough memory'],
  ENOSPC: [-28, 'no space left on device'],
  ENOSYS: [-38, 'function not implemented'],
  ENOTCONN: [-107, 'socket is not connected'],
  ENOTDIR: [-20, 'not a directory'],
  ENOTEMPTY: [-39, 'directory not empty'],
  ENOTSOCK: [-88, 'socket operation on non-socket'],
  ENOTSUP: [-95, 'operation not supported on socket'],
  EPERM: [-1, 'operation not permitted'],
  EPIPE: [-32, 'broken pipe'],
  EPROTO: [-71, 'protocol error'],
  ERANGE: [-34, 'result too large'],
  EROFS: [-30, 'read-only file system'],
  ESPIPE: [-29, 'invalid seek'],
  ESRCH: [-3, 'no such process'],
  ETIMEDOUT: [-110, 'connection timed out'],
  EXDEV: [-18, 'cross-device link not permitted'],
  UNKNOWN: [-4094, 'unknown error'],
  EOF: [-4095, 'end of file'],
  ENXIO: [-6, 'no such device or address'],
};

const SOCKET_CALL = /^(?:accept|bind|connect|listen|send|recvmsg|shutdown|getsockname|getpeername|getaddrinfo)$/;
// `read` and `write` serve files too, so there the code tells them apart.
const SOCKET_CODE = /^(?:ECONN|EPIPE|ENOTCONN|ETIMEDOUT|ECANCELED)/;

/** @typedef {import('./errors.js').SystemErrorDetails} Details */

/**
 * @param {string} code
 * @param {string} syscall
 * @param {Details} details
 */
function create(code, syscall, details) {
  const { path, dest, address, port, hostname, style } = details;
  // Node reports a name that does not resolve under a code of its own.
  const [errno, description] = SYSTEM_ERRORS[code === 'ENOTFOUND' ? 'EAI_NONAME' : code] ?? SYSTEM_ERRORS.UNKNOWN;
  const place = address ?? hostname;
  const ofSocket = style ? style === 'net' : place !== undefined || SOCKET_CALL.test(syscall) || SOCKET_CODE.test(code);
  const target = (place ? ` ${place}` : '') + (port && port > 0 ? `:${port}` : '');
  const files = (path === undefined ? '' : ` '${path}'`) + (dest === undefined ? '' : ` -> '${dest}'`);

  let message = `${code}: ${description}, ${syscall}${files}`;
  if (syscall === 'listen') message = `listen ${code}: ${description}${target}`;
  else if (ofSocket) message = `${syscall} ${code}${target}`;

  const error = /** @type {import('./errors.js').CodedError} */ (new Error(message));
  Object.assign(error, syscall === 'listen' ? { code, errno } : { errno, code }, { syscall });
  for (const [key, value] of Object.entries({ path, dest, address, port: port || undefined, hostname })) {
    if (value !== undefined) error[key] = value;
  }
  return error;
}

module.exports = { SYSTEM_ERRORS, create };
