import * as v from 'valibot';
import type { Settings } from '../runner/api';

/** A program and the settings that its user chose. */
export interface Sketch {
  source: string;
  filename: string;
  settings: Settings;
}

const count = v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1)));

export const sketchSchema = v.object({
  source: v.string(),
  filename: v.pipe(v.string(), v.nonEmpty(), v.maxLength(255)),
  settings: v.object({
    node: count,
    poolSize: count,
    maxSteps: count,
    cpuScale: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0))),
    schedule: v.optional(v.string()),
  }),
}) satisfies v.GenericSchema<Sketch>;

/** Why a link or a trace file cannot be opened. */
export class UnreadableError extends Error {
  constructor(readonly problem: 'damaged' | 'newer' | 'large') {
    super(problem);
  }
}
