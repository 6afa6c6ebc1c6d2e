/** One name that a module takes from another. `as` is the local name or, for a re-export, the exported one. */
interface ImportEntry {
  /** An index into `requests`. */
  request: number;
  /** `*` stands for the namespace. */
  name: string;
  as: string;
  offset: number;
}

/** What an ES module imports and exports. */
interface ModuleSyntax {
  requests: { specifier: string; type: string; offset: number }[];
  imports: ImportEntry[];
  reexports: ImportEntry[];
  /** The requests of `export * from`. */
  stars: number[];
  exports: string[];
  /** It has a top-level await. */
  awaits: boolean;
  /** Points an error of the loader at the import that led to it. */
  blame(error: unknown, offset: number): void;
  linkError(offset: number, message: string): SyntaxError;
}

interface CompiledFile {
  /** Absent for CommonJS. */
  module?: ModuleSyntax;
  /** Node's CommonJS wrapper, or the generator function of an ES module: see `engine/compile`. */
  instantiate(imports?: object): Function;
}

interface Bindings {
  language: {
    /** What the last yield of a compiled async generator or module stood for. */
    takeSignal(): number;
    signals: { yields: number; awaits: number; delegates: number };
    makeFunction(keyword: string, ...parts: unknown[]): Function;
  };
  modules: {
    /** A built-in module, by its name without `node:`. */
    builtin(name: string): unknown;
    /** That name, if `id` asks for a built-in, and otherwise the empty string. */
    builtinName(id: unknown): string;
    builtinNames(): string[];
    kindOf(path: string): 'file' | 'directory' | 'missing';
    read(path: string): string;
    /** The extension decides the format, then the nearest package.json, then the syntax. */
    compile(filename: string, source: string): CompiledFile;
    /** Queues a microtask that a trace shows as the loader's. */
    queueMicrotask(filename: string, callback: () => void): void;
    /** Makes one trip through the pool, as a step in reading a module. */
    readInPool(filename: string, step: string, done: () => void): void;
    /** Says whether the main module has yet to finish. */
    setMainPending(pending: boolean): void;
    /** Notes that the latest await is at a module's top level. */
    noteTopLevelAwait(): void;
    /** Reports what the main module threw. */
    fail(error: unknown): void;
  };
}
