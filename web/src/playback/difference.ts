import type { Trace } from '../trace/types';
import type { Recording } from './recording';

function firstUnequal<T>(a: readonly T[], b: readonly T[], same: (a: T, b: T) => boolean): number | undefined {
  const position = a.findIndex((item, i) => i >= b.length || !same(item, b[i]!));
  if (position >= 0) return position;
  return a.length < b.length ? a.length : undefined;
}

/** The position of the first output line that differs, or that only one run has. */
export function firstDifferentLine(a: Recording, b: Recording): number | undefined {
  return firstUnequal(a.lines, b.lines, (x, y) => x.text === y.text && x.stream === y.stream);
}

/** The first step at which two traces from the engine part. The engine writes fields in one order. */
export function firstDifferentStep(a: Trace, b: Trace): number | undefined {
  const same = (x: unknown, y: unknown): boolean => JSON.stringify(x) === JSON.stringify(y);
  const position = firstUnequal(a.events, b.events, same);
  if (position !== undefined) return position + 1;
  return same([a.end, a.frames, a.dropped], [b.end, b.frames, b.dropped]) ? undefined : a.events.length + 1;
}
