import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Key, Words } from '../i18n/words';
import { IconButton } from '../views/basics';

interface DialogProps {
  title: string;
  words: Words;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, words, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="dialog" aria-label={title} onClose={onClose}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton icon="close" label={words.say('action.close')} onClick={() => dialog.current?.close()} />
      </div>
      {children}
    </dialog>
  );
}

const shortcuts: [keys: string[], meaning: Key][] = [
  [['Ctrl+Enter'], 'keys.run'],
  [['Space'], 'keys.play'],
  [['←', '→'], 'keys.step'],
  [['C', 'Shift+C'], 'keys.callback'],
  [['P', 'Shift+P'], 'keys.phase'],
  [['O', 'Shift+O'], 'keys.line'],
  [['Home', 'End'], 'keys.ends'],
  [['−', '+'], 'keys.speed'],
];

export function Shortcuts({ words }: { words: Words }): VNode {
  return (
    <dl class="shortcuts">
      {shortcuts.map(([keys, meaning]) => (
        <>
          <dt>
            {keys.map((key) => (
              <kbd>{key}</kbd>
            ))}
          </dt>
          <dd>{words.say(meaning)}</dd>
        </>
      ))}
    </dl>
  );
}
