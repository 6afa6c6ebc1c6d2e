// The course as `loopscope build` writes it, for tests and benchmarks.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Locator, Response } from 'playwright-core';
import { binary } from './harness';

export const LESSON_PAGE_BYTES = 150_000;

/** Each file of the built site, by its path. */
export function buildCourse(): Record<string, Buffer> {
  const out = mkdtempSync(join(tmpdir(), 'loopscope-course-'));
  try {
    execFileSync(binary, ['build', '-o', out]);
    const files = readdirSync(out, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
    return Object.fromEntries(files.map((file) => [relative(out, file), readFileSync(file)]));
  } finally {
    rmSync(out, { recursive: true });
  }
}

export async function play(example: Locator): Promise<void> {
  await example.locator('.launch').click();
  await example.locator('.transport').waitFor();
}

export async function gzippedBytes(responses: readonly Response[]): Promise<number> {
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
}
