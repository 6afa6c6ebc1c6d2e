import { LoopscopeError, type Progress } from '../runner/api';
import type { WasmFile } from '../runner/protocol';

const CACHE_NAME = 'loopscope-engine';

/** Fetches and compiles gzipped modules, and keeps them for later visits. */
export class Downloader {
  /** Settles once all that was downloaded is in the cache. The engine need not wait for that to start. */
  stored: Promise<unknown> = Promise.resolve();
  private readonly progress: Progress = { loaded: 0, total: 0 };

  constructor(
    private readonly base: string,
    private readonly report: (progress: Progress) => void,
  ) {}

  async compile(file: WasmFile): Promise<WebAssembly.Module> {
    const url = new URL(file.path, this.base).href;
    // There is no cache on plain http, or where the user forbids storage.
    const cache = await globalThis.caches?.open(CACHE_NAME).catch(() => undefined);
    try {
      const cached = await cache?.match(url);
      if (cached?.body) return await compileGzipped(cached.body);

      const parts: Uint8Array<ArrayBuffer>[] = [];
      const module = await compileGzipped(await this.fetch(url, file.size, parts));
      if (cache) this.stored = Promise.allSettled([this.stored, replace(cache, url, new Blob(parts))]);
      return module;
    } catch (error) {
      await cache?.delete(url);
      // Damage shows as a gzip error, so a module that will not compile was forbidden.
      const kind = error instanceof WebAssembly.CompileError ? 'blocked' : 'download';
      throw new LoopscopeError(kind, `${url}: ${error instanceof Error ? error.message : error}`);
    }
  }

  private async fetch(url: string, size: number, parts: Uint8Array[]): Promise<ReadableStream<BufferSource>> {
    this.progress.total += size;
    this.report(this.progress);
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    return response.body.pipeThrough(
      new TransformStream({
        transform: (part, controller) => {
          parts.push(part);
          this.progress.loaded += part.length;
          this.report(this.progress);
          controller.enqueue(part);
        },
      }),
    );
  }
}

function compileGzipped(body: ReadableStream<BufferSource>): Promise<WebAssembly.Module> {
  const wasm = body.pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } }));
}

/** Stores a file, and drops earlier releases of it: their names differ only in the hash. */
async function replace(cache: Cache, url: string, content: Blob): Promise<void> {
  const stem = url.slice(0, url.lastIndexOf('-'));
  // Both start at once, because the worker is about to be busy.
  const [requests] = await Promise.all([cache.keys(), cache.put(url, new Response(content))]);
  for (const request of requests) {
    if (request.url !== url && request.url.startsWith(stem)) await cache.delete(request);
  }
}
