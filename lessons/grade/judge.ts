// Judges a run against the goal of a Fix exercise. It imports nothing, because judge.go runs it too.

/** One line of a goal, as condition.go parses it. `limit` is in nanoseconds. */
export interface Condition {
  rule: string;
  text?: string;
  phase?: string;
  limit?: number;
  code?: number;
}

interface Event {
  kind: string;
  time: number;
  thread?: number;
  phase?: string;
  task?: number;
  queue?: string;
  name?: string;
  state?: string;
  stream?: string;
  text?: string;
  duration?: number;
}

export interface Run {
  stdout: string;
  trace: {
    program: { source: string };
    events: readonly Event[];
    dropped?: number;
    end: { reason: string; exitCode: number; time: number };
  };
}

export interface Verdict {
  condition: Condition;
  met: boolean;
  /** What was measured: milliseconds, a phase or an exit code. */
  found?: number | string;
}

type Finding = Omit<Verdict, 'condition'>;

/** Gives a verdict for each condition, then for the two that every exercise has. */
export function judge(goal: readonly Condition[], start: string, run: Run): Verdict[] {
  const lines = run.stdout.split('\n').map((line) => line.trim());
  let nextLine = 0;
  return [...goal, { rule: 'same-world' }, { rule: 'finishes' }].map((condition: Condition): Verdict => {
    if (condition.rule === 'finishes') return { condition, met: finishes(run, goal) };
    if (condition.rule !== 'prints') return { condition, ...examine(condition, start, run) };
    const position = lines.indexOf(condition.text ?? '', nextLine);
    if (position >= 0) nextLine = position + 1;
    return { condition, met: position >= 0 };
  });
}

function examine({ rule, text = '', phase, limit = 0, code = 0 }: Condition, start: string, run: Run): Finding {
  const { program, end, events, dropped } = run.trace;
  const within = (time: number | undefined): Finding =>
    time === undefined ? { met: false } : { met: time <= limit, found: Math.ceil(time / 1e5) / 10 };
  switch (rule) {
    case 'prints-in': {
      const found = findOutput(events, text)?.phase;
      return found === undefined ? { met: false } : { met: found === phase, found };
    }
    case 'prints-by':
      return within(findOutput(events, text)?.time);
    case 'never-prints':
      return { met: !run.stdout.includes(text) };
    case 'keeps':
      return { met: codeOf(program.source).includes(codeOf(text)) };
    case 'avoids':
      return { met: !codeOf(program.source).includes(codeOf(text)) };
    case 'client-wait':
      return within(dropped ? undefined : longestClientWait(events, worldOf(start), text));
    case 'longest-callback':
      return within(dropped ? undefined : longestCallback(events));
    case 'ends-within':
      return within(end.reason === 'waiting' || end.reason === 'limit' ? undefined : end.time);
    case 'exit-code':
      return { met: end.exitCode === code && end.reason !== 'waiting', found: end.exitCode };
    case 'same-world':
      return { met: worldOf(program.source).join('\n') === worldOf(start).join('\n') };
    default:
      return { met: false };
  }
}

function finishes({ trace: { end } }: Run, goal: readonly Condition[]): boolean {
  if (end.reason === 'limit' || end.reason === 'syntax-error') return false;
  return end.exitCode === 0 || end.reason === 'waiting' || goal.some(({ rule }) => rule === 'exit-code');
}

/** The option comments, which declare the files, delays and clients that the exercise is about. */
function worldOf(source: string): string[] {
  return (source.match(/\/\/\s*@loopscope\b.*/g) ?? []).map((line) => line.replace(/\s+/g, ' ').trim());
}

/** Source without comments, spacing or a choice of quotes, so that reformatting changes nothing. */
function codeOf(source: string): string {
  const stringOrComment = /('(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\.|[^`\\])*`)|\/\/.*|\/\*[^]*?\*\//g;
  return source.replace(stringOrComment, '$1').replace(/\s+/g, '').replace(/["`]/g, "'");
}

function findOutput(events: readonly Event[], line: string): { time: number; phase: string } | undefined {
  let phase = 'main';
  for (const event of events) {
    if (event.kind === 'phase' && !event.thread) phase = event.phase ?? phase;
    const printed = event.kind === 'output' && event.stream === 'stdout' ? (event.text ?? '') : '';
    if (printed.split('\n').some((text) => text.trim() === line)) return { time: event.time, phase };
  }
  return undefined;
}

/** Undefined unless every declared client got a successful answer. */
function longestClientWait(events: readonly Event[], world: readonly string[], path: string): number | undefined {
  const answered = events.filter(
    ({ kind, state, text = '' }) => kind === 'client' && state === 'closed' && /\b2\d\d\b/.test(text),
  );
  if (answered.length < world.filter((line) => line.includes('@loopscope client')).length) return undefined;
  const concerned = answered.filter(({ name = '' }) => name.slice(name.indexOf('/')).startsWith(path));
  return concerned.length > 0 ? Math.max(...concerned.map(({ duration = 0 }) => duration)) : undefined;
}

/** A callback counts with the ticks and microtasks after it, because the loop cannot move until they are done. */
function longestCallback(events: readonly Event[]): number {
  const draining = new Set<number | undefined>();
  let longest = 0;
  let began = 0;
  for (const { kind, time, thread, task, queue } of events) {
    if (thread) continue;
    if (kind === 'schedule' && (queue === 'tick' || queue === 'microtask')) draining.add(task);
    if (kind === 'phase' || kind === 'wake' || (kind === 'start' && !draining.has(task))) began = time;
    if (kind === 'end') longest = Math.max(longest, time - began);
  }
  return longest;
}
