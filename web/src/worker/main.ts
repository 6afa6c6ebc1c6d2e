// The worker: it loads the engine, and turns the engine's calls into messages for the page.
import { LoopscopeError, type BadOption } from '../runner/api';
import type { EngineFiles, FromWorker, ToWorker, WasmFile, Work } from '../runner/protocol';
import type { Stream } from '../trace/types';
import { Downloader } from './download';
import { startGo, type GoProgram } from './go';

/** What cmd/wasm calls during a run. */
interface EngineHost {
  output(stream: Stream, buffer: Uint8Array, length: number): void;
  chunk(json: string): void;
  alive(more: boolean): void;
  /** Answers through `reply`, because the transpiler may still have to be downloaded. */
  transpile(requestJson: string, reply: (json: string) => void): void;
  /** Called between the runs of a search. */
  searched(runs: number, orders: number, reply: (order: 'go' | 'stop') => void): void;
}

interface EngineReply {
  result?: unknown;
  error?: string;
  badOption?: BadOption;
}

// WebAssembly memory never shrinks.
const BLOATED_BYTES = 512 << 20;

/** How long a search goes on before it lets the page's messages in. */
const SEARCH_SLICE_MS = 25;

const post = (message: FromWorker): void => postMessage(message);

function fail(error: unknown): void {
  if (!(error instanceof LoopscopeError)) return post({ type: 'failed', kind: 'crash', message: String(error) });
  post({ type: 'failed', kind: error.kind, message: error.message, badOption: error.badOption });
}

class Engine {
  private readonly downloader: Downloader;
  private readonly core: Promise<GoProgram<EngineHost>>;
  private transpiler?: Promise<GoProgram<null>>;
  private searchStopped = false;

  constructor(
    base: string,
    private readonly files: EngineFiles,
  ) {
    this.downloader = new Downloader(base, (progress) => post({ type: 'progress', ...progress }));
    this.core = this.load(files.engine);
  }

  async prepare(filename: string): Promise<void> {
    await Promise.all([this.core, /\.[cm]?ts$/.test(filename) && this.loadTranspiler()]);
    post({ type: 'ready' });
  }

  stopSearch(): void {
    this.searchStopped = true;
  }

  async perform({ type, request }: Work): Promise<void> {
    this.searchStopped = false;
    const { call, memory } = await this.core;
    const reply: EngineReply = JSON.parse(await call(type, JSON.stringify(request), this.host()));
    await this.downloader.stored;
    if (reply.error) throw new LoopscopeError(reply.badOption ? 'option' : 'crash', reply.error, reply.badOption);
    post({ type: 'done', json: JSON.stringify(reply.result), bloated: memory.buffer.byteLength > BLOATED_BYTES });
  }

  private host(): EngineHost {
    // A character's bytes may be split between two writes.
    const decoder = (): TextDecoder => new TextDecoder('utf-8', { ignoreBOM: true });
    const decoders = { stdout: decoder(), stderr: decoder() };
    let sliceBegan = performance.now();
    return {
      // Never batched: no timer could flush a batch if the program then hung.
      output: (stream, buffer, length) =>
        post({ type: 'output', stream, text: decoders[stream].decode(buffer.subarray(0, length), { stream: true }) }),
      chunk: (json) => post({ type: 'chunk', json }),
      alive: (more) => post({ type: 'alive', more }),
      searched: (runs, orders, reply) => {
        if (performance.now() - sliceBegan < SEARCH_SLICE_MS) return reply('go');
        post({ type: 'searched', runs, orders });
        setTimeout(() => {
          sliceBegan = performance.now();
          reply(this.searchStopped ? 'stop' : 'go');
        });
      },
      transpile: (requestJson, reply) => {
        this.loadTranspiler()
          .then(({ call }) => call('transpile', requestJson, null))
          .then(reply)
          .catch(fail);
      },
    };
  }

  private loadTranspiler(): Promise<GoProgram<null>> {
    return (this.transpiler ??= this.load(this.files.typescript));
  }

  private async load<Host>(file: WasmFile): Promise<GoProgram<Host>> {
    if (typeof WebAssembly === 'undefined') throw new LoopscopeError('blocked', 'WebAssembly is turned off');
    return startGo(await this.downloader.compile(file), fail);
  }
}

let engine: Engine | undefined;

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === 'prepare') (engine ??= new Engine(data.base, data.files)).prepare(data.filename).catch(fail);
  else if (data.type === 'stop-search') engine?.stopSearch();
  else engine?.perform(data).catch(fail);
});
