import type { Language } from '../../i18n/words';
import type { Look } from '../contract';

type Label = 'run' | 'predict' | 'edit' | 'unavailable';

/** The few messages that the loader needs, taken from the catalogues by the build. */
declare const LOADER_WORDS: Record<Language, Record<Label, string>>;

export const loaderWords = LOADER_WORDS;

/**
 * The language and theme of the text around `place`. Every site has its own dark-mode switch,
 * but all of them make the text light. `probe` is any element of ours that shows no text.
 */
export function lookAround(place: Element, probe: HTMLElement): Look {
  const [tag = ''] = (place.closest('[lang]')?.getAttribute('lang') ?? '').toLowerCase().split(/[-_]/);
  const { color } = getComputedStyle(place.parentElement ?? place);
  // Mixing converts from whichever colour space the site wrote it in.
  probe.style.color = `color-mix(in oklab, ${color}, ${color})`;
  const lightness = Number(/[\d.]+/.exec(getComputedStyle(probe).color));
  return {
    language: Object.hasOwn(loaderWords, tag) ? (tag as Language) : 'en',
    theme: lightness > 0.62 ? 'dark' : 'light',
  };
}

/** Calls back, at most once a frame, when the page's content, language or colours may have changed. */
export function watchPage(onChange: () => void): void {
  let frame = 0;
  function changed(): void {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      onChange();
    });
  }
  new MutationObserver((records) => {
    const matters = ({ type, target, attributeName }: MutationRecord): boolean =>
      type !== 'attributes' || attributeName === 'lang' || (target as Element).matches('html,body,link,:has(pre)');
    if (records.some(matters)) changed();
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', changed);
  // Colours may fade, or come from a style sheet that has yet to load.
  document.addEventListener('transitionend', ({ propertyName }) => propertyName === 'color' && changed(), true);
  document.addEventListener('load', changed, true);
}
