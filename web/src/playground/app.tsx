import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { EmbedCode } from '../embed/copy';
import { outcomeOf } from '../explain/orders';
import type { Words } from '../i18n/words';
import type { Recording } from '../playback/recording';
import { snapshotAt } from '../playback/snapshot';
import type { Outcome } from '../runner/report';
import { IconButton } from '../views/basics';
import { OrdersView } from '../views/orders';
import { isWorthSearching, useSearch } from '../views/search';
import { CompareNative, CompareVersions } from './compare';
import { Console } from './console';
import { Dialog, Shortcuts } from './dialog';
import { Header, type DialogName } from './header';
import { useLook } from './preferences';
import { runner, type Order } from './runs';
import { useServer } from './server';
import { useSession, type Session } from './session';
import { Stage } from './stage';
import { DEFAULT_NODE, Workbench } from './workbench';

const GOOD_NEWS_MS = 5000;

const dialogTitles = {
  versions: 'action.compare',
  native: 'action.native',
  embed: 'embed.copy',
  orders: 'orders.title',
  keys: 'keys.title',
} as const;

export function App(): VNode {
  const look = useLook();
  const session = useSession();
  const server = useServer();
  const [dialog, setDialog] = useState<DialogName>();
  const { words } = look;
  const { shown, sketch, runs } = session;
  const { recording, step = 0 } = shown?.playback ?? {};
  const scene = useMemo(
    () => recording && { recording, words, snapshot: snapshotAt(recording, step) },
    [recording, step, words],
  );

  const search = useSearch(runner, recording && isWorthSearching(recording.trace) ? shown?.order : undefined);

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      event.preventDefault();
      runs.start(sketch);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [runs, sketch]);

  function onPlay(order: Order, chosen: Recording): void {
    setDialog(undefined);
    session.present(order, chosen);
  }
  function playOutcome(order: Order, { schedule, step: deciding }: Outcome): void {
    setDialog(undefined);
    runs.start({ ...order, settings: { ...order.settings, schedule }, step: deciding });
  }
  const comparison = { order: shown && session.fresh ? shown.order : sketch, words, onPlay };

  return (
    <>
      <Header session={session} look={look} server={server} onDialog={setDialog} />
      <main>
        <div class="program">
          <Workbench session={session} words={words} scene={scene} />
          <Console session={session} words={words} scene={scene} search={search} onOrders={() => setDialog('orders')} />
        </div>
        {scene && shown ? (
          <Stage scene={scene} playback={shown.playback} onChange={session.setPlayback} />
        ) : (
          <p class="placeholder">{words.say('page.placeholder')}</p>
        )}
        <Toast session={session} words={words} />
      </main>
      {dialog && (
        <Dialog title={words.say(dialogTitles[dialog])} words={words} onClose={() => setDialog(undefined)}>
          {dialog === 'keys' && <Shortcuts words={words} />}
          {dialog === 'embed' && (
            <EmbedCode sketch={comparison.order} recording={session.fresh ? recording : undefined} words={words} />
          )}
          {dialog === 'orders' && search?.report && shown && (
            <OrdersView
              words={words}
              report={search.report}
              current={outcomeOf(search.report, shown.playback.recording)}
              onPlay={(outcome) => playOutcome(shown.order, outcome)}
            />
          )}
          {dialog === 'native' && <CompareNative {...comparison} backend={server.backend ?? ''} />}
          {dialog === 'versions' && (
            <CompareVersions
              {...comparison}
              node={sketch.settings.node ?? (recording?.trace.options.node || DEFAULT_NODE)}
            />
          )}
        </Dialog>
      )}
    </>
  );
}

function Toast({ session: { notice, setNotice }, words }: { session: Session; words: Words }): VNode | null {
  useEffect(() => {
    if (notice?.tone !== 'good') return undefined;
    const timer = setTimeout(() => setNotice(undefined), GOOD_NEWS_MS);
    return () => clearTimeout(timer);
  }, [notice, setNotice]);
  if (!notice) return null;
  return (
    <div class="notice toast" data-tone={notice.tone} role="alert">
      <span>{words.say(notice.key)}</span>
      <IconButton icon="close" label={words.say('action.close')} onClick={() => setNotice(undefined)} />
    </div>
  );
}
