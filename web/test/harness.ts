// Chromium, a static host and the native binary, for tests, benchmarks and screenshots. They need `make build`.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, extname, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { dist, root } from '../build/context';
import type { Trace } from '../src/trace/types';

export const binary = join(root, 'bin/loopscope');

/** $CHROMIUM, the one on PATH, or Playwright's own. */
export function launchBrowser(): Promise<Browser> {
  const onPath = (process.env['PATH'] ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  return chromium.launch({ executablePath: process.env['CHROMIUM'] || onPath.find((path) => existsSync(path)) });
}

export interface Host {
  /** Where dist/ is: deliberately not at the root. */
  url: string;
  /** The paths asked for so far. */
  requests: string[];
  close(): Promise<void>;
}

interface HostOptions {
  headers?: Record<string, string>;
  /** Further pages, by their path below `url`. */
  pages?: Record<string, string | Buffer>;
  /** Sees each request first, and returns true if it answered. */
  intercept?(request: IncomingMessage, response: ServerResponse): boolean;
}

const PREFIX = '/some/path/';
const types: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The plainest static host: no compression, no caching, no CORS, and few content types. */
export async function hostDist({ headers, pages, intercept }: HostOptions = {}): Promise<Host> {
  if (!existsSync(dist)) throw new Error('dist/ is missing: run "make build" first');
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://host');
    requests.push(pathname);
    if (intercept?.(request, response)) return;
    const path = pathname.slice(PREFIX.length) || 'index.html';
    const body =
      pathname.startsWith(PREFIX) && (pages?.[path] ?? (await readFile(join(dist, path)).catch(() => false as const)));
    const type = types[extname(path)] ?? 'application/octet-stream';
    response.writeHead(body === false ? 404 : 200, { 'Content-Type': type, 'Cache-Control': 'no-store', ...headers });
    response.end(body || '');
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}`,
    requests,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

/** The trace that `loopscope run --trace` writes for a program in an empty folder. */
export async function nativeTrace(filename: string, source: string, flags: string[] = []): Promise<Trace> {
  const folder = await mkdtemp(join(tmpdir(), 'loopscope-web-'));
  const tracePath = `${folder}.json`;
  try {
    await writeFile(join(folder, filename), source);
    const args = ['run', '--trace', tracePath, ...flags, filename];
    // The program's own exit code is in the trace.
    await new Promise((resolve) => execFile(binary, args, { cwd: folder, maxBuffer: 1 << 28 }, resolve));
    return JSON.parse(await readFile(tracePath, 'utf8'));
  } finally {
    await Promise.all([rm(folder, { recursive: true }), rm(tracePath, { force: true })]);
  }
}
