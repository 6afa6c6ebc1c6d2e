interface Bindings {
  ports: {
    channel(): [NativePort, NativePort];
    /** A port that reaches every other one which has joined under this name. */
    join(name: string): NativePort;
    /** Gives a port to this thread. One with no name is Node's own, and is not drawn. */
    attach(port: NativePort, name: string, onMessage: (data: any) => void, onClose: () => void): void;
    /** `data` holds only primitives, arrays, ArrayBuffers and the engine's tokens. */
    post(port: NativePort, data: unknown): void;
    receive(port: NativePort): [data: any] | undefined;
    listen(port: NativePort, listening: boolean): void;
    ref(port: NativePort, ref: boolean): void;
    close(port: NativePort): void;
    /** Lets go of a port that is being transferred. */
    detach(port: NativePort): void;
  };
  workers: {
    /** What is left in `ports` is delivered before `onExit`. */
    start(
      name: string,
      settings: unknown[],
      env: Record<string, string> | null,
      argv: string[],
      ports: NativePort[],
      onExit: (code: number) => void,
    ): NativeWorker;
    threadId(worker: NativeWorker): number;
    ref(worker: NativeWorker, ref: boolean): void;
    terminate(worker: NativeWorker): void;
    /** What this thread was started with. */
    settings(): WorkerSettings | undefined;
  };
  atomics: {
    share(buffer: ArrayBuffer): SharedMemory;
    view(memory: SharedMemory): ArrayBuffer;
    /** Lets other threads catch up. `spins` counts the looks that have found nothing new. */
    access(spins: number): void;
    /** False if it timed out. */
    wait(memory: SharedMemory, offset: number, ms: number): boolean;
    waitAsync(memory: SharedMemory, offset: number, ms: number, settle: (notified: boolean) => void): void;
    notify(memory: SharedMemory, offset: number, count: number): number;
  };
}

type NativePort = { readonly brand: 'port' };
type NativeWorker = { readonly brand: 'worker' };
type SharedMemory = { readonly brand: 'memory' };
type WorkerSettings = [own: NativePort, visible: NativePort, last: NativePort, file: string | undefined, source: string, data: [unknown]];
