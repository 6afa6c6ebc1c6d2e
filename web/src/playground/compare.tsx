// Two runs of one program side by side: on two versions of Node, or on two back ends.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { failureSentence } from '../explain/ending';
import { stepSentence } from '../explain/sentence';
import type { Words } from '../i18n/words';
import { firstDifferentLine, firstDifferentStep } from '../playback/difference';
import type { Recording } from '../playback/recording';
import { snapshotAt } from '../playback/snapshot';
import { Rich, Select } from '../views/basics';
import { OutputView } from '../views/output';
import { record, type Order } from './runs';
import { recordNatively, ServerError } from './server';
import { NODE_VERSIONS } from './workbench';

interface CompareProps {
  order: Order;
  words: Words;
  /** Leaves the comparison, to play one of its runs. */
  onPlay(order: Order, recording: Recording): void;
}

interface Side {
  order: Order;
  recording?: Recording;
  error?: unknown;
}

type Recorder = (order: Order, signal: AbortSignal) => Promise<Recording>;

const recordHere: Recorder = (order, signal) => record(order, { signal });

function useSide(order: Order, recorder: Recorder): Side {
  const [side, setSide] = useState<Side>({ order });
  useEffect(() => {
    const run = new AbortController();
    recorder(order, run.signal).then(
      (recording) => run.signal.aborted || setSide({ order, recording }),
      (error: unknown) => run.signal.aborted || setSide({ order, error }),
    );
    return () => run.abort();
  }, [order, recorder]);
  return side.order === order ? side : { order };
}

function useVersion(order: Order, initial: number, label: string): [Side, VNode] {
  const [node, setNode] = useState(initial);
  const versioned = useMemo(
    () => ({ ...order, settings: { ...order.settings, node, schedule: undefined } }),
    [order, node],
  );
  const choices = NODE_VERSIONS.map((version) => [version, `Node ${version}`] as const);
  return [
    useSide(versioned, recordHere),
    <Select<number> label={label} value={node} choices={choices} onChange={setNode} />,
  ];
}

export function CompareVersions({ order, words, onPlay, node }: CompareProps & { node: number }): VNode {
  const [left, leftMenu] = useVersion(order, node === 10 ? 24 : 10, words.say('compare.left'));
  const [right, rightMenu] = useVersion(order, node, words.say('compare.right'));
  const [a, b] = [left.recording, right.recording];
  const line = a && b && firstDifferentLine(a, b);
  const sameExit = a?.trace.end.exitCode === b?.trace.end.exitCode;
  const verdict = line !== undefined ? 'compare.differ' : sameExit ? 'compare.same' : 'compare.exitDiffers';
  const column = (side: Side, menu: VNode): VNode => (
    <Column
      side={side}
      title={menu}
      words={words}
      line={line}
      step={side.recording?.lines[line ?? -1]?.step}
      onPlay={onPlay}
    />
  );
  return (
    <>
      <Verdict
        agree={a && b && verdict === 'compare.same'}
        text={words.say(a && b ? verdict : 'compare.waiting', { line: (line ?? 0) + 1 })}
      />
      <div class="columns">
        {column(left, leftMenu)}
        {column(right, rightMenu)}
      </div>
    </>
  );
}

export function CompareNative({ order, words, onPlay, backend }: CompareProps & { backend: string }): VNode {
  const here = useSide(order, recordHere);
  const there = useSide(order, recordNatively);
  const [a, b] = [here.recording, there.recording];
  const step = useMemo(() => a && b && firstDifferentStep(a.trace, b.trace), [a, b]);
  const line = a && b && firstDifferentLine(a, b);
  const verdict = step === undefined ? 'native.agree' : 'native.part';
  const column = (side: Side, title: string): VNode => (
    <Column side={side} title={<b>{title}</b>} words={words} line={line} step={step} onPlay={onPlay} />
  );
  return (
    <>
      {!here.error && !there.error && (
        <Verdict
          agree={a && b && step === undefined}
          text={words.say(a && b ? verdict : 'compare.waiting', {
            step: step ?? 0,
            count: a?.trace.events.length ?? 0,
          })}
        />
      )}
      <div class="columns">
        {column(here, words.say('native.here'))}
        {column(there, words.say('native.there', { backend }))}
      </div>
    </>
  );
}

function Verdict({ agree, text }: { agree: boolean | undefined; text: string }): VNode {
  return (
    <p class="notice verdict" role="status" data-tone={agree ? 'good' : undefined}>
      {text}
    </p>
  );
}

interface ColumnProps extends Omit<CompareProps, 'order'> {
  side: Side;
  title: ComponentChildren;
  /** The first output line that differs, and the step at which this run goes its own way. */
  line: number | undefined;
  step: number | undefined;
}

function Column({ side: { order, recording, error }, title, words, line, step, onPlay }: ColumnProps): VNode {
  const { say } = words;
  return (
    <div class="panel column">
      <div class="toolbar">
        {title}
        {recording && <span class="faint">{say('run.exitCode', { code: String(recording.trace.end.exitCode) })}</span>}
      </div>
      {error !== undefined && (
        <p class="notice" data-tone="bad" role="alert">
          <span>
            <Rich
              text={
                error instanceof ServerError
                  ? say(error.busy ? 'native.busy' : 'native.failed', { message: error.message })
                  : failureSentence(words, error)
              }
            />
          </span>
        </p>
      )}
      {recording && (
        <>
          <p class="faint">{recording.trace.options.phases.map((phase) => say(`phase.${phase}`)).join(' → ')}</p>
          <OutputView
            scene={{ recording, words, snapshot: snapshotAt(recording, recording.lastStep) }}
            flags={new Map(line === undefined ? [] : [[line, say('compare.firstDifference')]])}
            reveal={line ?? 0}
            onPick={(picked) => onPlay({ ...order, step: picked }, recording)}
          />
          {step !== undefined && (
            <p class="parting">
              <Rich text={stepSentence({ recording, words }, step)} />
            </p>
          )}
          <button type="button" class="button" onClick={() => onPlay({ ...order, step: step ?? 0 }, recording)}>
            {say(step === undefined ? 'compare.play' : 'compare.playDifference')}
          </button>
        </>
      )}
    </div>
  );
}
