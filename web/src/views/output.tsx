import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { causesOf } from '../explain/causes';
import { linesPrintedBy } from '../playback/output';
import { eventAt, taskOf } from '../playback/recording';
import { clamp } from '../playback/search';
import { Rich } from './basics';
import { useSize, type Scene } from './scene';

const ROW_HEIGHT = 24;
const SPARE_ROWS = 2;
const LONGEST_LINE = 2000;

interface OutputProps {
  scene: Scene;
  /** Leaves out the lines that are not printed yet, instead of greying them. */
  hideFuture?: boolean;
  /** Lines to flag, by their position in the recording's lines, with a word that says why. */
  flags?: ReadonlyMap<number, string>;
  /** The position of the line to keep in sight. The default is the last one printed. */
  reveal?: number;
  onPick(step: number): void;
}

/** The program's output. Only the rows in sight are drawn; give it a height or a max-height. */
export function OutputView({ scene, hideFuture, flags, reveal, onPick }: OutputProps): VNode {
  const { recording, snapshot, words } = scene;
  const [scroller, { height }] = useSize<HTMLDivElement>();
  const [scrolled, setScrolled] = useState(0);
  const printed = linesPrintedBy(recording.lines, snapshot.step);
  const count = hideFuture ? printed : recording.lines.length;

  const bottom = (reveal === undefined ? printed : reveal + 1) * ROW_HEIGHT;
  const revealed = useRef<number>(undefined);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    element.scrollTop = clamp(element.scrollTop, bottom - element.clientHeight, bottom - ROW_HEIGHT);
    revealed.current = bottom;
    setScrolled(element.scrollTop);
  }, [scroller, recording, bottom, height]);

  // Drawing the rows that the effect is about to scroll to saves a second layout.
  const top = revealed.current === bottom ? scrolled : clamp(scrolled, bottom - height, bottom - ROW_HEIGHT);
  const first = Math.max(0, Math.floor(top / ROW_HEIGHT) - SPARE_ROWS);
  const last = Math.min(count, Math.ceil((top + height) / ROW_HEIGHT) + SPARE_ROWS);
  const keyOffset = useKeyOffset(first, last);
  return (
    <div class="lines" ref={scroller} onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}>
      <div style={{ height: `${count * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}>
        {recording.lines.slice(first, last).map(({ text, stream, step }, offset) => {
          const position = first + offset;
          const event = eventAt(recording, step);
          return (
            <button
              key={position - keyOffset}
              type="button"
              class="line"
              style={{ height: `${ROW_HEIGHT}px` }}
              data-stream={stream}
              data-queue={taskOf(recording, event?.task)?.queue ?? 'main'}
              data-future={position >= printed || undefined}
              title={position >= printed ? words.say('output.future') : undefined}
              aria-current={event && step === snapshot.step ? 'step' : undefined}
              onClick={() => onPick(step)}
            >
              <span class="line-text">{text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text}</span>
              {flags?.has(position) && <span class="line-flag">{flags.get(position)}</span>}
              {recording.lines[position - 1]?.step !== step && (
                <span class="line-note">
                  {stream === 'stderr' && 'stderr '}
                  {words.time(recording.times[step] ?? 0)}
                </span>
              )}
            </button>
          );
        })}
      </div>
      {recording.lines.length === 0 && snapshot.step === recording.lastStep && (
        <p class="faint">{words.say('output.none')}</p>
      )}
    </div>
  );
}

/** A row keeps its element, and so the focus, while it is drawn. After a jump the new rows take over the old elements. */
function useKeyOffset(first: number, last: number): number {
  const drawn = useRef({ first, last, offset: 0 });
  const before = drawn.current;
  const jumped = first >= before.last || last <= before.first;
  drawn.current = { first, last, offset: before.offset + (jumped ? first - before.first : 0) };
  return drawn.current.offset;
}

interface CausesProps {
  scene: Scene;
  /** The step that printed the line to explain. */
  step: number;
  onSeek(step: number): void;
}

/** The chain of causes of an output line. Each link goes to its own moment. */
export function CausesView({ scene: { recording, words, snapshot }, step, onSeek }: CausesProps): VNode {
  const causes = useMemo(() => causesOf({ recording, words }, step), [recording, words, step]);
  return (
    <ol class="causes">
      {causes.map((cause) => (
        <li data-queue={cause.queue}>
          <button
            type="button"
            aria-current={cause.step === snapshot.step ? 'step' : undefined}
            onClick={() => onSeek(cause.step ?? step)}
          >
            <Rich text={cause.text} />
          </button>
        </li>
      ))}
    </ol>
  );
}
