import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Key, Words } from '../i18n/words';
import type { Recording } from '../playback/recording';
import type { Sketch } from '../share/sketch';
import { playerHeight } from './panels';
import { frameSnippet, scriptSnippet } from './snippet';

interface EmbedCodeProps {
  sketch: Sketch;
  /** The sketch's run, if it has had one. */
  recording: Recording | undefined;
  words: Words;
}

/** The playground's "Copy embed code". */
export function EmbedCode({ sketch, recording, words }: EmbedCodeProps): VNode {
  const [frame, setFrame] = useState('');
  useEffect(() => {
    void frameSnippet(sketch, document.baseURI, playerHeight(sketch.source, recording)).then(setFrame);
  }, [sketch, recording]);
  return (
    <>
      {/^(localhost|127\.|\[::1\])/.test(location.hostname) && <p class="notice">{words.say('embed.local')}</p>}
      <Snippet title="embed.withScript" html={scriptSnippet(sketch, document.baseURI)} rows={9} words={words} />
      <Snippet title="embed.withFrame" html={frame} rows={4} words={words} />
    </>
  );
}

function Snippet({
  title,
  html,
  rows,
  words: { say },
}: {
  title: Key;
  html: string;
  rows: number;
  words: Words;
}): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<Key>();
  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(html);
      setOutcome('embed.copied');
    } catch {
      setOutcome('embed.copyByHand');
    }
  }
  return (
    <div class="snippet" role="group" aria-label={say(title)}>
      <div class="toolbar">
        <span>{say(title)}</span>
        <span class="faint" role="status">
          {outcome && say(outcome)}
        </span>
        <button type="button" class="button primary" onClick={copy}>
          {say('embed.copyThis')}
        </button>
      </div>
      <textarea ref={field} aria-label={say(title)} readOnly rows={rows} value={html} />
    </div>
  );
}
