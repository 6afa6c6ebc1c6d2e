// dist/embed.js. It is all that a reader who never clicks downloads.
import { FRAME_HEIGHT } from '../contract';
import { connected, LoopScope } from './element';
import { watchPage } from './look';
import { selector } from './script';
import { upgradeBlocks } from './upgrade';

function validSelector(): string | undefined {
  if (!selector || CSS.supports(`selector(:not(${selector}))`)) return selector;
  console.error(`loopscope: data-selector cannot be "${selector}": it takes a CSS selector, such as ".language-js"`);
  return undefined;
}

function fitFrame({ data, source }: MessageEvent): void {
  if (data?.type !== FRAME_HEIGHT) return;
  const frame = [...document.querySelectorAll('iframe')].find(({ contentWindow }) => contentWindow === source);
  if (frame) frame.style.height = `${Number(data.height)}px`;
}

// Some sites run their scripts again after each navigation.
if (!customElements.get('loop-scope')) {
  const chosen = validSelector();
  const update = (): void => {
    upgradeBlocks(chosen);
    for (const element of connected) element.refresh();
  };
  customElements.define('loop-scope', LoopScope);
  addEventListener('message', fitFrame);
  // A frame may have been quicker than this script.
  for (const frame of document.querySelectorAll<HTMLIFrameElement>('iframe[src*="embed.html#"]')) {
    frame.contentWindow?.postMessage(FRAME_HEIGHT, '*');
  }
  watchPage(update);
  update();
}
