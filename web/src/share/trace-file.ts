import * as v from 'valibot';
import { TRACE_VERSION, type Trace } from '../trace/types';
import { UnreadableError } from './sketch';

const LARGEST_FILE_BYTES = 128 << 20;

const amount = v.pipe(v.number(), v.finite());
const fields = <const Schema extends v.GenericSchema>(schema: Schema, names: string) =>
  Object.fromEntries(names.split(' ').map((name) => [name, v.optional(schema)]));

// Words from a later release are let through: the views show them as they are.
const word = v.pipe(
  v.string(),
  v.check((text) => !(text in Object.prototype)),
);
const place = v.object({ line: amount, ...fields(amount, 'column parent'), ...fields(v.string(), 'file name') });

const traceSchema = v.object({
  program: v.object({ filename: v.string(), source: v.string() }),
  options: v.object({
    node: amount,
    poolSize: amount,
    phases: v.pipe(v.array(word), v.maxLength(6)),
    ...fields(amount, 'cpuScale maxSteps'),
    ...fields(v.string(), 'nodeVersion libuv clock schedule'),
  }),
  frames: v.pipe(
    v.array(place),
    // A stack whose parent comes later could be a circle.
    v.check((frames) => frames.every((frame, position) => Number(Reflect.get(frame, 'parent') ?? 0) <= position)),
  ),
  events: v.array(
    v.object({
      kind: word,
      time: amount,
      ...fields(amount, 'thread iteration task frame cause blocker delay due duration count lane handle'),
      ...fields(word, 'phase queue why state'),
      ...fields(v.string(), 'api op name text'),
      stream: v.optional(v.picklist(['stdout', 'stderr'])),
    }),
  ),
  dropped: v.optional(amount),
  end: v.object({
    reason: word,
    exitCode: amount,
    time: amount,
    ...fields(v.string(), 'message limit runaway'),
    at: v.optional(place),
    starved: v.optional(v.object({ queue: word, at: place })),
  }),
});

/** Reads what `loopscope run --trace` or the playground saved. It throws `UnreadableError`. */
export async function readTraceFile(file: Blob): Promise<Trace> {
  if (file.size > LARGEST_FILE_BYTES) throw new UnreadableError('large');
  const value: unknown = await new Response(file).json().catch(() => undefined);
  if (!v.is(v.object({ version: v.pipe(amount, v.minValue(1)) }), value)) throw new UnreadableError('damaged');
  if (value.version > TRACE_VERSION) throw new UnreadableError('newer');
  if (!v.is(traceSchema, value)) throw new UnreadableError('damaged');
  return value as unknown as Trace;
}
