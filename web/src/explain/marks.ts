import type { Marks } from '../editor/marks';
import { plain } from '../i18n/words';
import { markedLines, type Snapshot } from '../playback/snapshot';
import { endSentence } from './ending';
import type { Narrator } from './names';

const ERROR_HEADLINE = /^(Uncaught )?\w*(Error|Exception)\b.*: /;

/** What an editor should point at in the main program at one step. */
export function marksAt({ recording, words }: Narrator, snapshot: Snapshot): Marks {
  const { trace, lines, lastStep } = recording;
  const { at, reason } = trace.end;
  if (snapshot.step < lastStep) {
    const { running, origin } = markedLines(recording, snapshot);
    return {
      running: running ? { line: running, note: words.say('mark.running') } : undefined,
      origin: origin && origin !== running ? { line: origin, note: words.say('mark.origin') } : undefined,
    };
  }
  if (!at || at.file || reason === 'done' || reason === 'exit' || reason === 'waiting') return {};
  const threw = reason === 'uncaught' || reason === 'syntax-error';
  const headline = threw && lines.findLast(({ stream, text }) => stream === 'stderr' && ERROR_HEADLINE.test(text));
  return { fault: { ...at, message: headline ? headline.text : plain(endSentence(words, trace)) } };
}
