// The bindings, besides fs, whose work goes through the thread pool. `api` is the function that
// the learner called, and `named` the learner's callback, after which the trace names the task.

interface HashState {
  update(data: Uint8Array): void;
  digest(): ArrayBuffer;
  copy(): HashState;
}

/** PBKDF2 if it has an algorithm, and otherwise scrypt. */
type Derivation = { password: Uint8Array; salt: Uint8Array; length: number; cost: number } & (
  | { algorithm: string }
  | { blockSize: number; parallelism: number }
);

type ZlibKind = { packs: boolean; format: 'raw' | 'zlib' | 'gzip' | 'either' };
/** `ended`: the compressed data is over, and input after it was ignored. */
type ZlibOutput = [failure: { code: string; message: string } | null, data: ArrayBuffer, ended: boolean];

/** A step takes all its input and gives at most `limit` bytes. If it gives that many, more may follow. */
interface ZlibState {
  stepNow(input: Uint8Array, flush: number, limit: number): ZlibOutput;
  step(input: Uint8Array, flush: number, limit: number, done: (...output: ZlibOutput) => void): void;
  close(): void;
}

interface Bindings {
  crypto: {
    algorithms(): string[];
    hash(api: string, algorithm: string): HashState;
    hmac(api: string, algorithm: string, key: Uint8Array): HashState;
    deriveNow(api: string, request: Derivation): [ArrayBuffer];
    derive(api: string, request: Derivation, named: Function, done: (key: ArrayBuffer) => void): void;
  };
  /** Seeded: the same in every run. */
  random: {
    fillNow(api: string, into: Uint8Array): void;
    make(api: string, size: number, named: Function, done: (bytes: ArrayBuffer) => void): void;
  };
  zlib: { open(api: string, kind: ZlibKind, level: number): ZlibState };
  /** Only takes a lookup's time: the caller knows the answer. */
  dns: { lookup(api: string, host: string, isLocal: boolean, named: Function | undefined, done: () => void): void };
}
