import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Words } from '../../i18n/words';
import { linkFragment } from '../../share/link';
import { Icon, IconButton } from '../../views/basics';
import type { Example } from './example';
import { sketchOf } from './options';

export function Toolbar({ example, words: { say } }: { example: Example; words: Words }): VNode {
  const { exhibit, state } = example;
  const isBusy = state.status.state === 'loading' || state.status.state === 'running';
  const isGuessing = state.predicting && state.shown;
  const href = usePlaygroundLink(example);
  return (
    <div class="toolbar">
      <button
        type="button"
        class={isGuessing ? 'button' : 'button primary'}
        title="Ctrl+Enter"
        onClick={() => (isBusy ? example.stop() : example.start(false))}
      >
        <Icon name={isBusy ? 'stop' : 'play'} />
        {say(isBusy ? 'action.stop' : 'action.run')}
      </button>
      {!state.editor && (
        <button type="button" class="button" onClick={() => example.openEditor({})}>
          {say('embed.edit')}
        </button>
      )}
      {exhibit.option('mode') !== 'edit' && !isGuessing && (
        <button type="button" class="button" onClick={() => example.start(true)}>
          {say('embed.predict')}
        </button>
      )}
      {exhibit.source !== exhibit.original && (
        <button type="button" class="button" onClick={() => example.reset()}>
          {say('embed.reset')}
        </button>
      )}
      <span class="away">
        <a href={href} target="_blank" rel="noopener">
          {say('embed.playground')}
        </a>
        <IconButton icon="close" label={say('action.close')} onClick={exhibit.close} />
      </span>
    </div>
  );
}

/** A share link to the program as it stands, at the step that is shown. */
function usePlaygroundLink({ exhibit, state: { shown } }: Example): string {
  const [fragment, setFragment] = useState('');
  const fresh = shown?.sketch.source === exhibit.source ? shown : undefined;
  const { step, recording } = fresh?.playback ?? {};
  const link = JSON.stringify({
    ...(fresh?.sketch ?? sketchOf(exhibit)),
    step: step === recording?.lastStep ? undefined : step,
  });
  useEffect(() => {
    let isLatest = true;
    void linkFragment(JSON.parse(link)).then((made) => isLatest && setFragment(made));
    return () => void (isLatest = false);
  }, [link]);
  return new URL(`index.html${fragment}`, exhibit.base).href;
}
