// Builds dist/, and copies it to where assets.go embeds it. Each file in parts/ adds its own entry points.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type BuildOptions } from 'esbuild';
import type { EngineFiles } from '../src/runner/protocol';
import { dist, web, writeAsset, type Bundle, type Part } from './context';
import { buildWasm, wasmExecPath } from './wasm';

const settings = {
  absWorkingDir: web,
  outdir: dist,
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  charset: 'utf8',
  assetNames: 'assets/[name]-[hash]',
  chunkNames: 'assets/[name]-[hash]',
  loader: { '.woff2': 'file' },
  logLevel: 'warning',
} satisfies BuildOptions;

async function buildWorker(): Promise<string> {
  const { outputFiles } = await build({
    ...settings,
    entryPoints: ['src/worker/main.ts'],
    alias: { 'go-wasm-exec': wasmExecPath() },
    format: 'iife',
    write: false,
  });
  return writeAsset('worker', 'js', outputFiles[0]!.contents);
}

rmSync(dist, { recursive: true, force: true });
cpSync(join(web, 'public'), dist, { recursive: true });

const files: EngineFiles = {
  engine: buildWasm('engine', './cmd/wasm'),
  typescript: buildWasm('typescript', './cmd/wasm/typescript'),
  worker: await buildWorker(),
};
const bundle: Bundle = (options) =>
  build({
    ...settings,
    ...options,
    loader: { ...settings.loader, ...options.loader },
    define: { ENGINE_FILES: JSON.stringify(files), ...options.define },
  });

const parts = join(web, 'build/parts');
for (const file of readdirSync(parts).sort()) {
  const part: { default: Part } = await import(pathToFileURL(join(parts, file)).href);
  await part.default(bundle);
}

const embedded = join(web, 'built/dist');
rmSync(embedded, { recursive: true, force: true });
cpSync(dist, embedded, { recursive: true });
