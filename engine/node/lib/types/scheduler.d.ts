interface Bindings {
  scheduler: {
    /** Node's `process.nextTick`, for the library's own use. The trace shows `label` as the tick's name. */
    nextTick<Args extends unknown[]>(label: string, callback: (...args: Args) => void, ...args: Args): void;
    /** The value that follows callbacks and promises from where they were scheduled. It is never changed in place. */
    getContext(): unknown;
    setContext(context: unknown): void;
  };
  clock: {
    /** Milliseconds since the thread started, as the program reads them. */
    now(): number;
    /** Charges one use of a named cost from `engine/model`. */
    spend(cost: string): void;
    /** Charges `ms` of computation done by the built-in `api`. */
    compute(api: string, ms: number): void;
  };
  output: {
    /** Writes to standard output (1) or standard error (2), at once. */
    write(descriptor: 1 | 2, text: string): void;
    /** What console.log makes of its arguments, if each prints as itself. */
    plainLine(args: unknown[], quotesLaterStrings: boolean): string | undefined;
    /** process.stdout or process.stderr, if the program has ever used it. */
    stream(descriptor: 1 | 2): { write(text: string): unknown } | undefined;
    setStream(descriptor: 1 | 2, stream: object): void;
  };
  refusal: {
    /** Throws the error that says Loopscope does not model `name`, and records it in the trace. */
    refuse(name: string): never;
  };
}
