import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { languageTags, pickLanguage, wordsFor, type Language, type Words } from '../i18n/words';
import { storedPreferences, type Preferences } from '../share/storage';

export interface Look {
  words: Words;
  setLanguage(language: Language): void;
  toggleTheme(): void;
}

/** The language and the theme: the browser's, until the user chooses. */
export function useLook(): Look {
  const [preferences, setPreferences] = useState(() => storedPreferences.load() ?? {});
  const { language = pickLanguage(navigator.languages), theme } = preferences;
  const words = useMemo(() => wordsFor(language), [language]);

  useLayoutEffect(() => {
    document.documentElement.lang = languageTags[language];
    document.documentElement.style.colorScheme = theme ?? '';
    document.title = words.say('page.title');
  }, [language, theme, words]);

  function choose(change: Preferences): void {
    setPreferences({ ...preferences, ...change });
    storedPreferences.save({ ...preferences, ...change });
  }

  return {
    words,
    setLanguage: (chosen) => choose({ language: chosen }),
    toggleTheme() {
      const dark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
      choose({ theme: dark ? 'light' : 'dark' });
    },
  };
}
