import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lateTimer, MS, traceOf } from '../../test/sample-trace';
import { firstDifferentLine, firstDifferentStep } from './difference';
import { indexTrace } from './indexer';
import { follow, lanesOf, ticks, visibleSpans, zoom } from './lanes';
import { advance, dwell, open, pressKey, seek, seekTime, stepBy, togglePlay } from './playback';
import { markedLines, snapshotAt } from './snapshot';

const recording = indexTrace(lateTimer);
const ids = ({ items }) => items.map((task) => task.id);

describe('moving', () => {
  test.each([
    ['callback', [2, 13, 18, 21]],
    ['phase', [9, 17, 21]],
    ['line', [14, 19, 21]],
  ])('stepping by %s visits the same steps both ways', (unit, steps) => {
    let playback = open(recording, 0);
    expect(steps.map(() => (playback = stepBy(playback, unit, 1)).step)).toEqual(steps);
    expect(steps.map(() => (playback = stepBy(playback, unit, -1)).step)).toEqual([0, ...steps.slice(0, -1)].reverse());
  });

  test('a seek stays inside the recording', () => {
    expect([-5, 3.7, 1e9, NaN].map((step) => seek(open(recording), step).step)).toEqual([0, 3, 21, 0]);
    expect([0, 50 * MS, 100 * MS, Infinity].map((time) => seekTime(open(recording), time).step)).toEqual([
      0, 10, 14, 21,
    ]);
  });

  test('play starts over from the end, and stops there', () => {
    expect(togglePlay(open(recording))).toMatchObject({ step: 0, playing: true });
    expect(advance(togglePlay(open(recording, 20)))).toMatchObject({ step: 21, playing: false });
  });

  test('an empty phase passes sooner than one with work, and speed divides both', () => {
    expect(dwell(open(recording, 8))).toBeLessThan(dwell(open(recording, 9)) / 4);
    expect(dwell(open(recording, 9, 2))).toBe(dwell(open(recording, 9)) / 2);
  });

  test('letter keys work in a Russian layout', () => {
    expect(pressKey(open(recording), 'event', { key: 'С', code: 'KeyC', shiftKey: true }).step).toBe(18);
    expect(pressKey(open(recording), 'event', { key: 'x', code: 'KeyX' })).toBeUndefined();
  });
});

describe('a snapshot', () => {
  test('follows a job from the queue, through a thread and the poll phase, to the stack', () => {
    expect(ids(snapshotAt(recording, 4).pool.waiting)).toEqual([3]);
    expect(snapshotAt(recording, 10).pool.working.get(1).id).toBe(3);
    expect(snapshotAt(recording, 10)).toMatchObject({ poll: { asleep: true }, alive: { timers: 1, jobs: 1 } });
    expect(ids(snapshotAt(recording, 11).queues.poll)).toEqual([3]);
    const printing = snapshotAt(recording, 14);
    expect(printing.stack.items.map((frame) => frame.name)).toEqual(['log', 'onRead']);
    expect(markedLines(recording, printing)).toEqual({ running: 4, origin: 9 });
    expect(snapshotAt(recording, 15)).toMatchObject({ running: undefined, stack: { total: 0 }, alive: { jobs: 0 } });
  });

  test('lists timers by due time, close callbacks newest first, and counts only referenced timers as alive', () => {
    const events = [
      { task: 1, queue: 'timer', due: 9 },
      { task: 2, queue: 'timer', due: 3, unref: true },
      { task: 3, queue: 'close' },
      { task: 4, queue: 'close' },
      { task: 2, kind: 'ref' },
    ];
    const listed = indexTrace(traceOf(events.map((event) => ({ kind: 'schedule', time: 0, ...event }))));
    const { queues, alive } = snapshotAt(listed, 4);
    expect([ids(queues.timer), ids(queues.close), alive.timers]).toEqual([[2, 1], [4, 3], 1]);
    expect(snapshotAt(listed, 5).alive.timers).toBe(2);
  });

  test('equals a replay of the events before it', () => {
    const moves = fc.array(fc.constantFrom('back', 'front', 'start', 'cancel'), { maxLength: 60, size: 'max' });
    const property = fc.property(moves, (chosen) => {
      const queue = [];
      const history = [];
      const events = chosen.map((move, position) => {
        const leaves = queue.length > 0 && (move === 'start' || move === 'cancel');
        const task = !leaves ? position + 1 : move === 'start' ? queue.shift() : queue.pop();
        if (!leaves) queue[move === 'front' ? 'unshift' : 'push'](task);
        history.push([...queue]);
        return { kind: leaves ? move : 'schedule', time: 0, task, queue: 'tick', front: move === 'front' };
      });
      const indexed = indexTrace(traceOf(events));
      history.forEach((expected, position) => {
        const { tick } = snapshotAt(indexed, position + 1).queues;
        expect([ids(tick), tick.total]).toEqual([expected.slice(0, 12), expected.length]);
      });
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

describe('output', () => {
  const writes = (...texts) => traceOf(texts.map((text) => ({ kind: 'output', time: 0, stream: 'stdout', text })));
  const lines = (...args) => indexTrace(...args).lines.map(({ text, step }) => [text, step]);

  test('joins partial writes, keeps blank lines and drops terminal colours', () => {
    expect(lines(writes('a', 'b\n\nc\r\n', '\x1b[32md\x1b[0m'))).toEqual([
      ['ab', 1],
      ['', 2],
      ['c', 2],
      ['d', 3],
    ]);
  });

  test('shows at the last step what was printed after the trace ended', () => {
    expect(lines(writes('a\n'), { stdout: 'a\nb\n' })).toEqual([
      ['a', 1],
      ['b', 2],
    ]);
  });

  test('two runs differ at the first line or event that is not in both', () => {
    const [short, long, other] = [writes('a\n'), writes('a\n', 'b\n'), writes('a\n', 'c\n')];
    const pairs = [
      [short, short],
      [short, long],
      [long, short],
      [long, other],
    ];
    expect(pairs.map(([a, b]) => firstDifferentLine(indexTrace(a), indexTrace(b)))).toEqual([undefined, 1, 1, 1]);
    expect(pairs.map(([a, b]) => firstDifferentStep(a, b))).toEqual([undefined, 2, 2, 2]);
    expect(firstDifferentStep(short, { ...short, end: { ...short.end, exitCode: 1 } })).toBe(2);
  });
});

describe('the timeline', () => {
  test('has a lane for each thread, with lateness', () => {
    const [main, pool] = lanesOf(recording);
    expect(main.delays).toMatchObject([{ from: 100 * MS, to: 105 * MS }]);
    expect(pool).toMatchObject({ kind: 'pool', id: 1, spans: [{ from: 0, to: 95 * MS }] });
  });

  test('draws no more spans than fit, and never drops a long one', () => {
    const long = { from: 50_000, to: 90_000 };
    const spans = [...Array.from({ length: 50_000 }, (_, at) => ({ from: at, to: at + 1 })), long];
    const visible = visibleSpans(spans, { from: 0, to: 100_000 }, 100);
    expect(visible.length).toBeLessThanOrEqual(100);
    expect(visible).toContain(long);
  });

  test('zooms about a point, and follows the cursor', () => {
    const whole = { from: 0, to: 100 * MS };
    const view = zoom(whole, 4, 80 * MS, whole);
    expect(view).toEqual({ from: 60 * MS, to: 85 * MS });
    expect(zoom(view, 0, 80 * MS, whole)).toEqual(whole);
    expect(follow(view, 0, whole)).toEqual({ from: 0, to: 25 * MS });
    expect(ticks(view, 3)).toEqual([60 * MS, 70 * MS, 80 * MS]);
  });
});
