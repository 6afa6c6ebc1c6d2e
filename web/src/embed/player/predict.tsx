import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Key, Words } from '../../i18n/words';
import { seek } from '../../playback/playback';
import { Panel } from '../../views/basics';
import type { Example, Shown } from './example';
import { linesOf, rightLines, scramble } from './guess';

const MOST_LINES = 40;

interface PredictProps {
  example: Example;
  shown: Shown;
  words: Words;
}

/** The reader puts the output's lines in order, by clicking them one after another. */
export function Predict({ example, shown, words: { say } }: PredictProps): VNode {
  const { stdout } = shown.result;
  const cards = useMemo(() => scramble(linesOf(stdout)), [stdout]);
  const [placed, setPlaced] = useState<number[]>([]);
  const [verdict, setVerdict] = useState<{ placed: number[]; message: Key; right?: number }>();
  const [gone] = useState(() => new AbortController());
  useLayoutEffect(() => () => gone.abort(), [gone]);
  const tray = useRef<HTMLDivElement>(null);
  const judged = verdict?.placed === placed ? verdict : undefined;
  const isFit = cards.length > 1 && cards.length <= MOST_LINES;
  const guess = placed.map((card) => cards[card]!);
  const isComplete = placed.length === cards.length;

  async function check(): Promise<void> {
    if (!isComplete || (judged && judged.message !== 'predict.unchecked')) return;
    const isShownOrder = rightLines(guess, [stdout]) === guess.length;
    setVerdict({ placed, message: 'predict.checking' });
    const others = isShownOrder
      ? { outputs: [], complete: true }
      : await example.orders.outputs(shown.sketch, gone.signal).catch(() => undefined);
    if (gone.signal.aborted) return;
    // Without the other orders, "wrong" might be untrue.
    if (!others) return setVerdict({ placed, message: 'predict.unchecked' });
    const right = rightLines(guess, [stdout, ...others.outputs]);
    const correct = right === guess.length;
    setVerdict({ placed, right, message: others.complete ? 'predict.wrong' : 'predict.notFound' });
    if (correct)
      example.update({ predicting: false, shown: { ...shown, praise: isShownOrder ? 'right' : 'alsoRight' } });
    example.exhibit.announce('loopscope-predict', { correct });
  }

  /** Goes to the step at which the run parts from the guess. */
  function showWhy(): void {
    const { playback } = shown;
    const position = rightLines(guess, [stdout]);
    const line = playback.recording.lines.filter(({ stream }) => stream === 'stdout')[position];
    example.update({
      predicting: false,
      shown: { ...shown, playback: seek(playback, line?.step ?? 0), asked: line?.step },
    });
  }

  function takeBack(card: number): void {
    setPlaced(placed.filter((other) => other !== card));
    tray.current?.querySelectorAll('button')[card]?.focus();
  }

  return (
    <Panel title={say('predict.title')} class="predict">
      <p class="faint">{isFit ? say('predict.hint') : say('predict.unfit', { count: MOST_LINES })}</p>
      {isFit && (
        <>
          <div class="cards" ref={tray}>
            {cards.map((text, card) => (
              <button
                type="button"
                class="card"
                aria-pressed={placed.includes(card)}
                onClick={() => (placed.includes(card) ? takeBack(card) : setPlaced([...placed, card]))}
              >
                {text || '↵'}
              </button>
            ))}
          </div>
          <ol class="guess" aria-label={say('predict.yours')}>
            {cards.map((_, position) => {
              const card = placed[position];
              const mark = Math.sign(position - (judged?.right ?? NaN));
              return (
                <li data-mark={mark < 0 ? 'right' : mark === 0 ? 'wrong' : undefined}>
                  {card !== undefined && (
                    <button type="button" class="card" title={say('predict.takeBack')} onClick={() => takeBack(card)}>
                      {cards[card] || '↵'}
                    </button>
                  )}
                </li>
              );
            })}
          </ol>
        </>
      )}
      {judged && (
        <p class="notice" data-tone={judged.right === undefined ? undefined : 'bad'} role="alert">
          {say(judged.message, { line: (judged.right ?? 0) + 1 })}
          {judged.right !== undefined && (
            <button type="button" class="button" onClick={showWhy}>
              {say('predict.why')}
            </button>
          )}
        </p>
      )}
      <div class="toolbar">
        {isFit && (
          <button type="button" class="button primary" aria-disabled={!isComplete} onClick={check}>
            {say('predict.check')}
          </button>
        )}
        {placed.length > 0 && (
          <button type="button" class="button" onClick={() => setPlaced([])}>
            {say('predict.clear')}
          </button>
        )}
        <button type="button" class="button" onClick={() => example.update({ predicting: false })}>
          {say('predict.reveal')}
        </button>
      </div>
    </Panel>
  );
}
