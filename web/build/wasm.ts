import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzip } from 'libdeflate';
import type { WasmFile } from '../src/runner/protocol';
import { cache, digest, root, writeAsset } from './context';

/** libdeflate's output is 7% smaller than zlib's best. Its higher levels add time and little else. */
const GZIP_LEVEL = 10;

/** Inlining is kept for the packages where runs spend their time. In the rest it would add 7% to the download. */
const hotPackages = [
  'runtime',
  'internal/...',
  'sync/...',
  'math',
  'math/bits',
  'unicode/...',
  'crypto/...',
  'github.com/dop251/goja',
  'github.com/dop251/goja/unistring',
  'loopscope/engine/model',
  'loopscope/engine/node/internal/realm',
];
const inliningFlags = ['-gcflags=all=-l', ...hotPackages.map((name) => `-gcflags=${name}=`)];

function go(...args: string[]): string {
  return execFileSync('go', args, {
    cwd: root,
    env: { ...process.env, GOOS: 'js', GOARCH: 'wasm' },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }).trim();
}

/** The glue code must come from the Go that built the module. */
export function wasmExecPath(): string {
  return join(go('env', 'GOROOT'), 'lib/wasm/wasm_exec.js');
}

/**
 * Builds a Go command as gzipped WebAssembly. Go leaves an output that is up to date alone, and the
 * compressed copy is kept beside it, so a build with no change to the Go code costs little.
 */
export function compileGzipped(name: string, goPackage: string): Buffer {
  const folder = join(cache, name);
  const output = join(folder, 'main.wasm');
  mkdirSync(folder, { recursive: true });
  go('build', '-trimpath', '-buildvcs=false', '-ldflags=-s -w', ...inliningFlags, '-o', output, goPackage);

  const wasm = readFileSync(output);
  const compressedPath = join(folder, `${digest(wasm)}.gz`);
  if (!existsSync(compressedPath)) {
    for (const stale of readdirSync(folder).filter((file) => file.endsWith('.gz'))) rmSync(join(folder, stale));
    writeFileSync(compressedPath, gzip(wasm, GZIP_LEVEL));
  }
  return readFileSync(compressedPath);
}

export function buildWasm(name: string, goPackage: string): WasmFile {
  const compressed = compileGzipped(name, goPackage);
  // Not ".gz": some hosts would announce that as a transfer encoding, and others would not.
  return { path: writeAsset(name, 'bin', compressed), size: compressed.length };
}
