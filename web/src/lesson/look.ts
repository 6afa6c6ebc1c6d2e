import { storedPreferences, type Preferences } from '../share/storage';
import { currentPlace } from './place';
import { all } from './settings';

const PLAYGROUND_LANGUAGES = ['en', 'ru', 'zh'] as const;

const primary = (tag: string): string => tag.toLowerCase().split('-')[0]!;
const translations = (): HTMLAnchorElement[] => all<HTMLAnchorElement>('.languages a');

/** The playground reads the same preferences. */
function prefer(change: Preferences): void {
  storedPreferences.save({ ...storedPreferences.load(), ...change });
}

export function wireTheme(): void {
  const { style } = document.documentElement;
  const button = document.querySelector<HTMLElement>('.theme')!;
  style.colorScheme = storedPreferences.load()?.theme ?? '';
  button.hidden = false;
  button.addEventListener('click', () => {
    const dark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    const theme = dark ? 'light' : 'dark';
    style.colorScheme = theme;
    prefer({ theme });
  });
}

export function wireLanguages(): void {
  for (const link of translations()) {
    link.addEventListener('click', () => {
      link.hash = currentPlace();
      const language = PLAYGROUND_LANGUAGES.find((known) => known === primary(link.hreflang));
      if (language) prefer({ language });
    });
  }
}

export function enterInPreferredLanguage(): void {
  const wanted = [storedPreferences.load()?.language ?? '', ...navigator.languages].map(primary);
  const [best] = wanted.flatMap((tag) => translations().filter((link) => primary(link.hreflang) === tag));
  if (best && best.hreflang !== document.documentElement.lang) location.replace(best.href);
}
