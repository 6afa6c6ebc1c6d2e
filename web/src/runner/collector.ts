import { TRACE_VERSION, type Frame, type Program, type Stream, type Trace } from '../trace/types.js';
import type { TraceEvent, TraceOptions } from '../trace/types.js';
import type { RunResult } from './api.js';

/** The ways in which the page, not the engine, ends a run. */
export type Interruption = 'stopped' | 'real-time' | 'memory';

const LIMIT_EXIT_CODE = 124;

const interruptionMessages: Record<Interruption, string> = {
  stopped: 'the run was stopped',
  'real-time': 'the run took too much real time',
  memory: 'the program asked for more memory than the browser would give',
};

/** What a trace says of a run that was stopped before the engine had read its settings. */
const noOptions: TraceOptions = {
  node: 0,
  nodeVersion: '',
  libuv: '',
  phases: [],
  poolSize: 0,
  clock: 'model',
  cpuScale: 0,
  maxSteps: 0,
};

/** Joins the pieces of one run as they arrive, so that a result exists whenever the run ends. */
export class Collector {
  private readonly output: Record<Stream, string> = { stdout: '', stderr: '' };
  private readonly frames: Frame[] = [];
  private readonly events: TraceEvent[] = [];
  private options = noOptions;

  constructor(private readonly program: Program) {}

  addOutput(stream: Stream, text: string): void {
    this.output[stream] += text;
  }

  addChunk(json: string): void {
    const chunk: { options?: TraceOptions; frames: Frame[]; events: TraceEvent[] } = JSON.parse(json);
    this.options = chunk.options ?? this.options;
    for (const frame of chunk.frames) this.frames.push(frame);
    for (const event of chunk.events) this.events.push(event);
  }

  finish(json: string): RunResult {
    return this.result(JSON.parse(json));
  }

  interrupt(limit: Interruption): RunResult {
    const message = interruptionMessages[limit];
    this.addOutput('stderr', `loopscope: ${message}\n`);
    return this.result({
      version: TRACE_VERSION,
      program: this.program,
      options: this.options,
      end: { reason: 'limit', limit, exitCode: LIMIT_EXIT_CODE, time: this.events.at(-1)?.time ?? 0, message },
    });
  }

  private result(outline: Omit<Trace, 'frames' | 'events'>): RunResult {
    const trace = { ...outline, frames: this.frames, events: this.events };
    return { ...this.output, exitCode: trace.end.exitCode, trace };
  }
}
