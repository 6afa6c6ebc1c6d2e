import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { linesOf, outcomeSentence, verdictOf } from '../explain/orders';
import type { Words } from '../i18n/words';
import type { Outcome, Report } from '../runner/report';
import { Rich } from './basics';
import type { Search } from './search';

const ORDERS_AT_A_TIME = 6;
const LINES_SHOWN = 14;
const LINES_BEFORE = 4;

/** Says whether the output's order is certain. While the search goes on, it cancels it. */
export function OrderBadge({ words, search, onOpen }: { words: Words; search: Search; onOpen(): void }): VNode {
  const { report } = search;
  const verdict = report && verdictOf(words, report);
  return (
    <button
      type="button"
      class="badge"
      data-verdict={report?.verdict}
      title={verdict?.sentence}
      onClick={report ? onOpen : search.cancel}
    >
      {verdict?.badge ?? words.say('orders.searching')}
    </button>
  );
}

interface OrdersProps {
  words: Words;
  report: Report;
  /** The order that is being shown. */
  current: Outcome | undefined;
  /** Should run the outcome's schedule, and stop at its step. */
  onPlay(outcome: Outcome): void;
}

/** Every order side by side, each with what decides it. */
export function OrdersView({ words, report, current, onPlay }: OrdersProps): VNode {
  const [count, setCount] = useState(ORDERS_AT_A_TIME);
  const orders = report.outcomes.length > 1 ? report.outcomes : [];
  return (
    <>
      <p class="orders-verdict">{verdictOf(words, report).sentence}</p>
      {orders.length > 0 && (
        <div class="columns">
          {orders.slice(0, count).map((outcome, position) => (
            <div class="panel order" aria-current={outcome === current || undefined}>
              <div class="panel-head">
                <span class="panel-title">{words.say('orders.order', { number: position + 1 })}</span>
                {outcome === current && <span class="faint">{words.say('orders.shown')}</span>}
              </div>
              <OrderLines words={words} outcome={outcome} />
              <p>
                <Rich text={outcomeSentence(words, outcome)} />
              </p>
              <button type="button" class="button" onClick={() => onPlay(outcome)}>
                {words.say('orders.play')}
              </button>
            </div>
          ))}
        </div>
      )}
      {orders.length > count && (
        <button type="button" class="button" onClick={() => setCount(count + ORDERS_AT_A_TIME)}>
          {words.say('list.more', { count: orders.length - count })}
        </button>
      )}
    </>
  );
}

function OrderLines({ words, outcome }: { words: Words; outcome: Outcome }): VNode {
  const lines = linesOf(outcome);
  const parting = outcome.first < 0 ? lines.length : outcome.first;
  const from = Math.max(0, Math.min(parting - LINES_BEFORE, lines.length - LINES_SHOWN));
  return (
    <div class="order-lines">
      {from > 0 && <div>⋮</div>}
      {lines.slice(from, from + LINES_SHOWN).map((line, offset) => (
        <div>
          <span class="line-text">{line}</span>
          {outcome.racing.includes(from + offset) && <span class="line-flag">{words.say('orders.races')}</span>}
        </div>
      ))}
      {from + LINES_SHOWN < lines.length && <div>⋮</div>}
    </div>
  );
}
