import type { End, Stream, Trace } from '../trace/types';
import { countUpTo } from './search';

export interface OutputLine {
  text: string;
  stream: Stream;
  /** The step that began the line. */
  step: number;
}

/** All that a run printed. It can be more than its trace holds, if the trace was cut short. */
export type Printed = Partial<Record<Stream, string>>;

// oxlint-disable-next-line no-control-regex
const TERMINAL_COLOURS = /\x1b\[[\d;]*m/g;

/** The engine's note on why a run ended is not the program's output: views word it in the reader's language. */
export function withoutEndNote(text: string, { message }: End): string {
  return message ? text.replace(`loopscope: ${message}\n`, '') : text;
}

export function outputLines({ events, end }: Trace, printed: Printed): OutputLine[] {
  const lines: OutputLine[] = [];
  const unfinished: Partial<Record<Stream, OutputLine>> = {};
  const traced = { stdout: 0, stderr: 0 };

  function write(stream: Stream, text: string, step: number): void {
    const pieces = withoutEndNote(text, end).replace(TERMINAL_COLOURS, '').split(/\r?\n/);
    pieces.forEach((piece, position) => {
      const finished = position < pieces.length - 1;
      if (!piece && !finished) return;
      let line = unfinished[stream];
      if (line) line.text += piece;
      else lines.push((line = { text: piece, stream, step }));
      unfinished[stream] = finished ? undefined : line;
    });
  }

  events.forEach(({ kind, stream = 'stdout', text = '' }, position) => {
    if (kind !== 'output') return;
    write(stream, text, position + 1);
    traced[stream] += text.length;
  });
  for (const stream of ['stdout', 'stderr'] as const) {
    write(stream, (printed[stream] ?? '').slice(traced[stream]), events.length + 1);
  }
  return lines;
}

export function linesPrintedBy(lines: readonly OutputLine[], step: number): number {
  return countUpTo(lines, step, (line) => line.step);
}
