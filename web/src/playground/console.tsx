import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { endSentence, failureSentence } from '../explain/ending';
import { racingFlags } from '../explain/orders';
import type { Words } from '../i18n/words';
import { seek } from '../playback/playback';
import type { Recording } from '../playback/recording';
import { LoopscopeError, type Progress } from '../runner/api';
import { IconButton, Panel, Rich } from '../views/basics';
import { OrderBadge } from '../views/orders';
import { CausesView, OutputView } from '../views/output';
import type { Scene } from '../views/scene';
import type { Search } from '../views/search';
import { longerOrder } from './runs';
import type { Session, Shown } from './session';

interface ConsoleProps {
  session: Session;
  words: Words;
  scene: Scene | undefined;
  search: Search | undefined;
  onOrders(): void;
}

/** What the run printed and why or, until there is a result, how the run is getting on. */
export function Console(props: ConsoleProps): VNode {
  const { session, words, scene } = props;
  const { runs, shown } = session;
  const { activity } = runs;
  const { say } = words;
  if (activity.state === 'idle' && scene && shown) return <Result {...props} scene={scene} shown={shown} />;
  const isOption = activity.state === 'failed' && activity.error instanceof LoopscopeError && activity.error.badOption;
  return (
    <Panel title={say('output.title')} class={`output output-${activity.state}`}>
      {activity.state === 'loading' && <Download words={words} progress={activity.progress} />}
      {activity.state === 'running' && (
        <>
          <p class="faint">{say('run.running')}</p>
          <pre class="tail">{activity.tail}</pre>
        </>
      )}
      {activity.state === 'failed' && (
        <div class="notice" data-tone="bad" role="alert">
          <span>
            <Rich text={failureSentence(words, activity.error)} />
            {!isOption && <small>{String(activity.error)}</small>}
          </span>
          {!isOption && (
            <button type="button" class="button" onClick={() => runs.start(activity.order)}>
              {say('action.retry')}
            </button>
          )}
        </div>
      )}
    </Panel>
  );
}

function Download({ words, progress }: { words: Words; progress: Progress | undefined }): VNode {
  if (!progress) return <p class="faint">{words.say('run.starting')}</p>;
  const { loaded, total } = progress;
  return (
    <label class="download faint">
      {words.say('run.downloading', { loaded: loaded / 1e6, total: total / 1e6 })}
      <progress value={loaded} max={total} />
    </label>
  );
}

function Result({ session, scene, shown, search, onOrders }: ConsoleProps & { scene: Scene; shown: Shown }): VNode {
  const { recording, words } = scene;
  const { say } = words;
  const [picked, setPicked] = useState<{ recording: Recording; step: number }>();
  const [hideFuture, setHideFuture] = useState(false);
  const goTo = (step: number): void => session.setPlayback(seek(shown.playback, step));
  const report = search?.report;
  const flags = useMemo(() => report && racingFlags(words, report, recording), [words, report, recording]);
  const { end } = recording.trace;
  const longer = longerOrder(shown.order, recording);

  function pick(step: number): void {
    setPicked({ recording, step });
    goTo(step);
  }

  return (
    <>
      <Panel
        title={say('output.title')}
        class="output output-done"
        aside={
          <>
            {!session.fresh && <span class="stale">{say('run.stale')}</span>}
            {session.fresh && search && <OrderBadge words={words} search={search} onOpen={onOrders} />}
            <span class="faint exit-code">{say('run.exitCode', { code: String(end.exitCode) })}</span>
          </>
        }
      >
        <OutputView scene={scene} flags={flags} hideFuture={hideFuture} onPick={pick} />
        {(end.reason === 'limit' || end.reason === 'waiting') && (
          <div class="notice" data-tone={end.reason === 'limit' ? 'bad' : undefined}>
            <span>
              <Rich text={endSentence(words, recording.trace)} />
            </span>
            {longer && (
              <button type="button" class="button" onClick={() => session.runs.start(longer)}>
                {say('action.longer')}
              </button>
            )}
          </div>
        )}
        {recording.lines.length > 0 && (
          <div class="output-foot faint">
            <span>{say('output.hint')}</span>
            <label>
              <input type="checkbox" checked={hideFuture} onChange={() => setHideFuture(!hideFuture)} />
              {say('output.hideFuture')}
            </label>
          </div>
        )}
      </Panel>
      {picked?.recording === recording && (
        <Panel
          title={say('cause.title')}
          class="why"
          aside={<IconButton icon="close" label={say('action.close')} onClick={() => setPicked(undefined)} />}
        >
          <CausesView scene={scene} step={picked.step} onSeek={goTo} />
        </Panel>
      )}
    </>
  );
}
