import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { BuildOptions, BuildResult } from 'esbuild';

export const web = resolve(import.meta.dirname, '..');
export const root = resolve(web, '..');
export const dist = join(root, 'dist');
export const cache = join(web, '.cache');

/** Runs esbuild with the project's settings. Paths are relative to web/, and output goes to dist/. */
export type Bundle = (options: BuildOptions) => Promise<BuildResult>;

/** The default export of each file in build/parts/, which adds its files to dist/. */
export type Part = (bundle: Bundle) => Promise<unknown>;

export function digest(content: Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}

/** Writes a file that may be cached for ever, and returns its path in dist/. */
export function writeAsset(name: string, extension: string, content: Uint8Array): string {
  const path = `assets/${name}-${digest(content)}.${extension}`;
  mkdirSync(join(dist, 'assets'), { recursive: true });
  writeFileSync(join(dist, path), content);
  return path;
}
