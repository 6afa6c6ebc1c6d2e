interface Bindings {
  process: {
    /** Node's, V8's and libuv's. */
    versions: [string, string, string];
    env: Record<string, string | undefined>;
    threadId: number;
    adopt(process: object): void;
    argv(): string[];
    cwd(): string;
    setCwd(path: string): void;
    /** Ends the thread at once. */
    exit(code: number): never;
    /** The exit event has begun, so ticks no longer run. */
    exiting(): void;
    nanoseconds(): number;
    busyMicroseconds(): number;
    resources(): string[];
    makeNextTick(reject: (callback: unknown) => never): (callback: Function, ...args: unknown[]) => void;
  };
  timers: {
    /** `label` is the learner's callback, or a name for the library's own. */
    setTimer(timeout: object, api: string, label: Function | string, delay: number, ref: boolean): NativeTimer;
    refreshTimer(timer: NativeTimer): void;
    clearTimer(timer: NativeTimer): void;
    refTimer(timer: NativeTimer, ref: boolean): void;
    /** The timers after and before it in its list, or nothing if it is not waiting. */
    neighbours(timer: NativeTimer): (object | null)[];
    setImmediate(immediate: object, api: string, label: Function | string): NativeImmediate;
    clearImmediate(immediate: NativeImmediate): void;
    refImmediate(immediate: NativeImmediate, ref: boolean): void;
    queueMicrotask(callback: () => void): void;
  };
}

type NativeTimer = { readonly brand: 'timer' };
type NativeImmediate = { readonly brand: 'immediate' };
