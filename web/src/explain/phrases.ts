// The engine words a few things in English itself. The English catalogue has each such phrase as the engine
// writes it, so matching that message finds the key, and the values for the other languages.
import { catalogues, type Key, type Words } from '../i18n/words';

/** The first part of the keys: Node's own steps, a socket's other end, refusals, and what an option takes. */
export type PhraseGroup = 'own' | 'peer' | 'lacks' | 'valid';

// A value is one word with no brackets or arrows, so that the start of a function's source never fits.
const WORD = String.raw`[^\s,'"(){}=>]+`;
const longerValues: Record<string, string> = { list: `${WORD}(?:, ${WORD})*`, example: '.+' };
const OWNED_STEP = new RegExp(`^(${WORD}): (.+)$`);

function patternOf(message: string): RegExp {
  const literal = message.replaceAll('`', '').replace(/[$()*+.?[\\\]^|]/g, '\\$&');
  return new RegExp(
    `^${literal.replace(/\{(\w+)\}/g, (_, name: string) => `(?<${name}>${longerValues[name] ?? WORD})`)}$`,
  );
}

const patterns: Partial<Record<PhraseGroup, [Key, RegExp][]>> = {};

function patternsOf(group: PhraseGroup): [Key, RegExp][] {
  return (patterns[group] ??= (Object.keys(catalogues.en) as Key[])
    .filter((key) => key.startsWith(`${group}.`))
    .map((key) => [key, patternOf(catalogues.en[key])]));
}

/** A phrase of the engine's in the reader's language. An identifier, or a phrase of another release, gives nothing. */
export function sayPhrase(words: Words, group: PhraseGroup, text: string): string | undefined {
  if (!text.includes(' ')) return undefined;
  for (const [key, pattern] of patternsOf(group)) {
    const match = pattern.exec(text);
    if (match) return words.say(key, match.groups);
  }
  return undefined;
}

/** How a step and its class are put together. A chip cuts a long name short, so there the step comes first. */
export type StepForm = 'task.part' | 'chip.part';

/** One of Node's own steps, which may come after the class that takes it: "Socket: start reading". */
export function sayStep(words: Words, text: string, form: StepForm = 'task.part'): string | undefined {
  const [, owner = '', rest = ''] = OWNED_STEP.exec(text) ?? [];
  const step = sayPhrase(words, 'own', rest);
  return step ? words.say(form, { owner, step }) : sayPhrase(words, 'own', text);
}
