import { en } from './en';
import { ru } from './ru';
import { zh } from './zh';

export type Key = keyof typeof en;
/** In a message, `{name}` stands for a value, and backticks enclose code. */
export type Catalogue = Record<Key, string>;

export const catalogues = { en, ru, zh } satisfies Record<string, Catalogue>;
export type Language = keyof typeof catalogues;

export const languageNames: Record<Language, string> = { en: 'English', ru: 'Русский', zh: '中文' };
export const languageTags: Record<Language, string> = { en: 'en', ru: 'ru', zh: 'zh-CN' };

/** Stands where a message had a backtick. It is no character, so a program's own text cannot be mistaken for it. */
export const CODE_MARK = '\uFDD0';

export interface Words {
  language: Language;
  /** A message. Show one that may hold code with `<Rich>`, or pass it through `plain`. */
  say(key: Key, values?: Record<string, string | number>): string;
  /** Nanoseconds as milliseconds, with as many decimals as are worth reading, or `decimals`. */
  time(nanoseconds: number, decimals?: number): string;
}

export function wordsFor(language: Language): Words {
  const formats = new Map<number, Intl.NumberFormat>();
  function number(value: number, decimals: number): string {
    if (!formats.has(decimals)) {
      const options = { maximumFractionDigits: decimals, useGrouping: 'min2' } as const;
      formats.set(decimals, new Intl.NumberFormat(languageTags[language], options));
    }
    return formats.get(decimals)!.format(value);
  }

  // A trace from a later release may name something that has no message here.
  const say: Words['say'] = (key, values = {}) =>
    (catalogues[language][key] ?? key).replaceAll('`', CODE_MARK).replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name] ?? '';
      return typeof value === 'number' ? number(value, 1) : value;
    });

  return {
    language,
    say,
    time(nanoseconds, decimals) {
      const ms = nanoseconds / 1e6;
      return say('unit.ms', { value: number(ms, decimals ?? (ms >= 100 ? 0 : ms >= 10 ? 1 : ms >= 0.1 ? 2 : 3)) });
    },
  };
}

export function plain(message: string): string {
  return message.replaceAll(CODE_MARK, '');
}

/** The first of these BCP 47 tags that has a catalogue, or English. */
export function pickLanguage(tags: readonly string[]): Language {
  const primary = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0] ?? '');
  return primary.find((tag): tag is Language => Object.hasOwn(catalogues, tag)) ?? 'en';
}
