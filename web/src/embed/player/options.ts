// An example's options, which arrive as text.
import * as v from 'valibot';
import { LoopscopeError, type Settings } from '../../runner/api';
import type { Sketch } from '../../share/sketch';
import type { Exhibit } from '../contract';

const choices = { mode: ['run', 'edit', 'predict'], theme: ['light', 'dark'] };
const ordersSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ stdout: v.string(), schedule: v.optional(v.string()) })),
);

export type StatedOrder = v.InferOutput<typeof ordersSchema>[number];

/** Stands for text that is no fit number. The engine refuses it, and says what the option takes. */
const UNFIT = -1;

function refuse(option: string, value: string, valid: string): LoopscopeError {
  return new LoopscopeError('option', `${option} cannot be "${value}": it takes ${valid}`, { option, value, valid });
}

export function sketchOf({ source, option }: Exhibit): Sketch {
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
    schedule: option('schedule'),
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
export function statedOrders({ option }: Exhibit): StatedOrder[] | undefined {
  const text = option('orders');
  if (text === undefined) return undefined;
  const parsed = v.safeParse(ordersSchema, text);
  if (!parsed.success) throw refuse('orders', text, '[{"stdout": "…", "schedule": "…"}, …]');
  return parsed.output;
}
