// An example's options, which arrive as text.
import * as v from 'valibot';
import { LoopscopeError, type Settings } from '../../runner/api';
import type { Report } from '../../runner/report';
import type { Sketch } from '../../share/sketch';
import type { Exhibit } from '../contract';

const choices = { mode: ['run', 'edit', 'predict'], theme: ['light', 'dark'] };

const party = v.optional(v.looseObject({ api: v.string() }));
const reportSchema = v.looseObject({
  complete: v.boolean(),
  verdict: v.string(),
  outcomes: v.array(
    v.looseObject({
      stdout: v.string(),
      schedule: v.string(),
      racing: v.array(v.number()),
      decisions: v.array(v.looseObject({ kind: v.string(), subject: party, rival: party })),
    }),
  ),
});
const ordersSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([reportSchema, v.array(v.object({ stdout: v.string() }))]),
);

/** What a page says of an example's orders: a search's whole report, or only the outputs. */
type Stated = Report | { stdout: string }[];

/** Stands for text that is no fit number. The engine refuses it, and says what the option takes. */
const UNFIT = -1;

function refuse(option: string, value: string, valid: string): LoopscopeError {
  return new LoopscopeError('option', `${option} cannot be "${value}": it takes ${valid}`, { option, value, valid });
}

export function sketchOf({ source, original, option }: Exhibit): Sketch {
  function number(name: string, isFit: (value: number) => boolean = Number.isSafeInteger): number | undefined {
    const text = option(name);
    if (text === undefined) return undefined;
    const value = Number(text.replace(/^v/, ''));
    return value > 0 && isFit(value) ? value : UNFIT;
  }
  const settings: Settings = {
    node: number('node'),
    poolSize: number('pool-size'),
    maxSteps: number('max-steps'),
    cpuScale: number('cpu-scale', Number.isFinite),
    // It fits no other program.
    schedule: source === original ? option('schedule') : undefined,
  };
  return { source, filename: option('filename') || 'main.js', settings };
}

/** The engine's refusal of an option, with the value as the author wrote it. */
export function asWritten(error: unknown, { option }: Exhibit): unknown {
  const bad = error instanceof LoopscopeError && error.badOption;
  return bad && !bad.line ? refuse(bad.option, option(bad.option) ?? bad.value, bad.valid) : error;
}

/** Throws for a wrong option that the engine never sees. */
export function checkOptions(exhibit: Exhibit): void {
  for (const [name, valid] of Object.entries(choices)) {
    const value = exhibit.option(name);
    if (value !== undefined && !valid.includes(value)) throw refuse(name, value, valid.join(', '));
  }
  statedOrders(exhibit);
}

/** Every order that the original program can print, if the page states them. */
export function statedOrders({ option }: Exhibit): Stated | undefined {
  const text = option('orders');
  if (text === undefined) return undefined;
  const parsed = v.safeParse(ordersSchema, text);
  if (!parsed.success) throw refuse('orders', text, 'the output of loopscope explore --json');
  return parsed.output as Stated;
}
