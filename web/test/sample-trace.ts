import type { End, Trace, TraceEvent } from '../src/trace/types';

export const MS = 1e6;

export function traceOf(events: TraceEvent[], end: Partial<End> = {}): Trace {
  return {
    version: 1,
    program: { filename: 'main.js', source: '' },
    options: {
      node: 24,
      nodeVersion: '24.16.0',
      libuv: '1.52.1',
      poolSize: 4,
      clock: 'model',
      cpuScale: 1,
      maxSteps: 1000,
      phases: ['pending', 'idle', 'poll', 'check', 'close', 'timers'],
    },
    frames: [
      { line: 1, column: 1 },
      { line: 9, column: 1 },
      { line: 10, column: 3, name: 'onRead' },
      { line: 4, column: 3, name: 'log', parent: 3 },
    ],
    events,
    end: { reason: 'done', exitCode: 0, time: events.at(-1)?.time ?? 0, ...end },
  };
}

/** A 100 ms timer from line 1, and a 95 ms read from line 9 whose callback takes 10 ms. The comments give steps. */
export const lateTimer = traceOf([
  /* 1 */ { kind: 'schedule', time: 0, task: 1, queue: 'main' },
  /* 2 */ { kind: 'start', time: 0, task: 1 },
  /* 3 */ {
    kind: 'schedule',
    time: 0,
    task: 2,
    queue: 'timer',
    api: 'setTimeout',
    frame: 1,
    cause: 1,
    delay: 100 * MS,
    due: 100 * MS,
  },
  /* 4 */ { kind: 'schedule', time: 0, task: 3, queue: 'pool', api: 'fs.readFile', name: 'onRead', frame: 2, cause: 1 },
  /* 5 */ { kind: 'pool', time: 0, count: 4 },
  /* 6 */ { kind: 'job-start', time: 0, task: 3, lane: 1 },
  /* 7 */ { kind: 'end', time: 0, task: 1 },
  /* 8 */ { kind: 'phase', time: 0, phase: 'pending', iteration: 1 },
  /* 9 */ { kind: 'phase', time: 0, phase: 'poll', iteration: 1 },
  /* 10 */ { kind: 'wait', time: 0, why: 'timer', duration: 100 * MS, task: 2 },
  /* 11 */ { kind: 'job-end', time: 95 * MS, task: 3, lane: 1 },
  /* 12 */ { kind: 'wake', time: 95 * MS, count: 1 },
  /* 13 */ { kind: 'start', time: 95 * MS, task: 3, frame: 3 },
  /* 14 */ { kind: 'output', time: 95 * MS, task: 3, frame: 4, stream: 'stdout', text: 'read\n' },
  /* 15 */ { kind: 'end', time: 105 * MS, task: 3 },
  /* 16 */ { kind: 'phase', time: 105 * MS, phase: 'check', iteration: 1 },
  /* 17 */ { kind: 'phase', time: 105 * MS, phase: 'timers', iteration: 1 },
  /* 18 */ { kind: 'start', time: 105 * MS, task: 2, due: 100 * MS, blocker: 3 },
  /* 19 */ { kind: 'output', time: 105 * MS, task: 2, stream: 'stdout', text: '105\n' },
  /* 20 */ { kind: 'end', time: 105 * MS, task: 2 },
]);
