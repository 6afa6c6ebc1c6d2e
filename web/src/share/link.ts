// Share links: #v=1&file=main.js&node=18&step=12&code=…, where code is the source as
// UTF-8, then zlib, then base64url. zlib's checksum tells when a link was cut or changed.
import * as v from 'valibot';
import { sketchSchema, UnreadableError, type Sketch } from './sketch';

const LINK_VERSION = 1;
const LARGEST_SOURCE_BYTES = 4 << 20;

const numberParameters = { node: 'node', poolSize: 'pool-size', maxSteps: 'max-steps', cpuScale: 'cpu-scale' } as const;

export interface Link extends Sketch {
  /** Absent for the end of the run. */
  step?: number;
}

export async function linkFragment({ source, filename, settings, step }: Link): Promise<string> {
  const parameters = new URLSearchParams({ v: String(LINK_VERSION), file: filename });
  for (const [setting, name] of Object.entries(numberParameters)) {
    const value = settings[setting as keyof typeof numberParameters];
    if (value !== undefined) parameters.set(name, String(value));
  }
  if (settings.schedule) parameters.set('schedule', settings.schedule);
  if (step !== undefined) parameters.set('step', String(step));
  // Last, so that a link that was cut short always fails the checksum.
  parameters.set('code', await pack(source));
  return `#${parameters}`;
}

/** Reads a URL's fragment. It gives undefined for one that is no share link, and throws `UnreadableError`. */
export async function readLink(fragment: string): Promise<Link | undefined> {
  const parameters = new URLSearchParams(fragment.replace(/^#/, ''));
  if (!parameters.has('v') && !parameters.has('code')) return undefined;
  const number = (name: string): number | undefined =>
    parameters.has(name) ? Number(parameters.get(name)) : undefined;
  const version = number('v') ?? 0;
  if (version !== LINK_VERSION) throw new UnreadableError(version > LINK_VERSION ? 'newer' : 'damaged');

  const settings = Object.entries(numberParameters).map(([setting, name]) => [setting, number(name)]);
  const parsed = v.safeParse(sketchSchema, {
    source: await unpack(parameters.get('code') ?? ''),
    filename: parameters.get('file') ?? 'main.js',
    settings: { ...Object.fromEntries(settings), schedule: parameters.get('schedule') ?? undefined },
  });
  const step = number('step');
  if (!parsed.success || Number.isNaN(step)) throw new UnreadableError('damaged');
  return { ...parsed.output, step };
}

async function pack(source: string): Promise<string> {
  const packed = new Response(new Blob([source]).stream().pipeThrough(new CompressionStream('deflate')));
  const binary = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function unpack(code: string): Promise<string> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, controller) {
      if ((size += bytes.length) > LARGEST_SOURCE_BYTES) throw new UnreadableError('large');
      controller.enqueue(bytes);
    },
  });
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(bounded),
    ).text();
  } catch {
    throw new UnreadableError(size > LARGEST_SOURCE_BYTES ? 'large' : 'damaged');
  }
}
