import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Marks } from '../../editor/marks';
import { failureSentence } from '../../explain/ending';
import { marksAt } from '../../explain/marks';
import { languageTags, plain, type Words } from '../../i18n/words';
import { pressKey, type Playback, type StepUnit } from '../../playback/playback';
import { taskOf } from '../../playback/recording';
import { snapshotAt } from '../../playback/snapshot';
import { LoopscopeError } from '../../runner/api';
import { Rich } from '../../views/basics';
import { Code } from './code';
import type { Example } from './example';
import { Predict } from './predict';
import { Result } from './result';
import { Toolbar } from './toolbar';

interface PlayerProps {
  example: Example;
  words: Words;
}

export function PlayerView({ example, words }: PlayerProps): VNode {
  const { status, shown, predicting } = example.state;
  const { source } = example.exhibit;
  const [unit, setUnit] = useState<StepUnit>('event');
  const { recording, step = 0 } = (!predicting && shown?.playback) || {};
  const scene = useMemo(
    () => recording && { recording, words, snapshot: snapshotAt(recording, step) },
    [recording, step, words],
  );
  const isFresh = shown?.sketch.source === source;
  const error = status.state === 'failed' && status.source === source ? status.error : undefined;
  const marks = useMemo((): Marks => {
    const line = error instanceof LoopscopeError && error.badOption?.line;
    if (line) return { fault: { line, message: plain(failureSentence(words, error)) } };
    return scene && isFresh ? marksAt(scene, scene.snapshot) : {};
  }, [scene, isFresh, error, words]);
  const task = scene && (scene.snapshot.running ?? taskOf(scene.recording, scene.snapshot.event?.task));
  const setPlayback = useCallback(
    (playback: Playback) => example.update({ shown: { ...example.state.shown!, playback } }),
    [example],
  );

  function onKeyDown(event: KeyboardEvent): void {
    const target = event.composedPath()[0] as HTMLElement;
    if (event.ctrlKey || event.metaKey || event.altKey) {
      if (event.key === 'Enter' && !event.defaultPrevented) example.start(false);
      return;
    }
    const isTyping = target.isContentEditable || target.matches('select');
    const isPressing = event.key === ' ' && target.matches('button, a');
    const next = !isTyping && !isPressing && scene && pressKey(shown!.playback, unit, event);
    // Sites have one-letter shortcuts, and cannot tell that the focus is in an editor.
    if (isTyping || next) event.stopPropagation();
    if (!next) return;
    event.preventDefault();
    setPlayback(next);
  }

  // A button that goes away when it is pressed would take the keyboard with it.
  const root = useRef<HTMLDivElement>(null);
  const hasFocus = (): boolean => Boolean(root.current?.matches(':focus-within'));
  const hadFocus = hasFocus();
  useLayoutEffect(() => {
    if (hadFocus && !hasFocus()) root.current?.focus({ preventScroll: true });
  });

  return (
    <div
      class="player"
      ref={root}
      role="group"
      aria-label="Loopscope"
      lang={languageTags[words.language]}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <div class="code" data-queue={task?.queue ?? 'main'}>
        <Code example={example} marks={marks} label={words.say('editor.label')} />
      </div>
      <Toolbar example={example} words={words} />
      {example.state.editorFailed && (
        <p class="notice" data-tone="bad" role="alert">
          {words.say('embed.noEditor')}
        </p>
      )}
      <StatusView example={example} words={words} />
      {shown && predicting && status.state === 'idle' && <Predict example={example} shown={shown} words={words} />}
      {shown && scene && (
        <Result
          key={shown.result}
          example={example}
          shown={shown}
          scene={scene}
          unit={unit}
          onUnit={setUnit}
          onChange={setPlayback}
        />
      )}
    </div>
  );
}

function StatusView({ example, words }: PlayerProps): VNode | null {
  const { status, predicting, shown } = example.state;
  const { say } = words;
  if (status.state === 'failed') {
    const isOption = status.error instanceof LoopscopeError && status.error.badOption;
    return (
      <div class="notice failure" data-tone="bad" role="alert">
        <span>
          <Rich text={failureSentence(words, status.error)} />
          {!isOption && <small>{String(status.error)}</small>}
        </span>
        {!isOption && (
          <button type="button" class="button" onClick={() => example.start(predicting)}>
            {say('action.retry')}
          </button>
        )}
      </div>
    );
  }
  if (status.state === 'idle') return null;
  const progress = status.state === 'loading' ? status.progress : undefined;
  const text = progress
    ? say('run.downloading', { loaded: progress.loaded / 1e6, total: progress.total / 1e6 })
    : say(status.state === 'loading' ? 'run.starting' : 'run.running');
  return (
    <label class={shown && !predicting ? 'waiting over faint' : 'waiting faint'}>
      {text}
      {progress ? <progress value={progress.loaded} max={progress.total} /> : <progress />}
    </label>
  );
}
