import { render } from 'preact';
import { wordsFor } from '../../i18n/words';
import type { Look, Mount } from '../contract';
import { styleSheet } from '../sheet';
import { Example } from './example';
import { PlayerView } from './player';

declare const PLAYER_CSS: string;

const sheet = styleSheet(PLAYER_CSS);

/** The player has a shadow root of its own, so that its variables do not reach the article's block. */
export const mount: Mount = (container, exhibit, firstLook) => {
  const root = container.attachShadow({ mode: 'open', delegatesFocus: true });
  root.adoptedStyleSheets = [sheet];
  let words = wordsFor(firstLook.language);
  let isDisposed = false;
  const draw = (): void => render(isDisposed ? null : <PlayerView example={example} words={words} />, root);
  const example = new Example(exhibit, draw);

  function show({ language, theme }: Look): void {
    container.style.colorScheme = theme;
    if (language === words.language) return;
    words = wordsFor(language);
    draw();
  }

  show(firstLook);
  draw();
  return {
    begin() {
      const mode = exhibit.option('mode');
      if (mode === 'edit') void example.openEditor(root.activeElement ? {} : undefined);
      else example.start(mode === 'predict');
    },
    run: () => example.run(),
    show,
    edit: (source) => example.edit(source),
    dispose() {
      isDisposed = true;
      example.abandon();
      draw();
    },
  };
};
