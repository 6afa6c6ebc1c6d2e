// What a search for orders found, in words.
import type { Words } from '../i18n/words';
import type { Recording } from '../playback/recording';
import type { Decision, Outcome, Party, Report } from '../runner/report';
import { capitalise, joinSentences, placeName } from './names';

const MS = 1e6;

/** The verdict in a few words, for a badge, and in a sentence. */
export function verdictOf({ say, time }: Words, report: Report): { badge: string; sentence: string } {
  const { verdict, complete, outcomes, runs, margin = 0, dependsOn = 'clock' } = report;
  const values = { count: outcomes.length, runs, margin: time(Math.floor(margin / MS) * MS) };
  const certainty = verdict === 'racy' && !complete ? 'racyOrMore' : verdict;
  return {
    badge: say(`badge.${certainty}`, values),
    sentence: say(`verdict.${certainty === 'values' ? dependsOn : certainty}`, values),
  };
}

export function linesOf({ stdout }: Outcome): string[] {
  return stdout ? stdout.replace(/\n$/, '').split('\n') : [];
}

/** What makes a program print in this order and no other. */
export function outcomeSentence(words: Words, outcome: Outcome): string {
  const { decisions, first, exitCode, schedule } = outcome;
  const clauses = decisions.map((decision) => clauseOf(words, decision));
  const condition = clauses.length
    ? words.say('when.if', { condition: clauses.join(words.say('when.and')) })
    : words.say(schedule === 'default' ? 'when.usual' : 'when.fastest');
  const lines = linesOf(outcome);
  const values = { line: lines[first]?.trim() ?? '', previous: lines[first - 1]?.trim() ?? '', code: String(exitCode) };
  const result = words.say(first < 0 ? 'then.ends' : first === 0 ? 'then.first' : 'then.next', values);
  return joinSentences(words, capitalise(condition), result);
}

function clauseOf(words: Words, { kind, gap, subject, rival, beforeLoop }: Decision): string {
  const name = (party: Party | undefined): string => {
    if (!party) return words.say('task.unknown');
    const task = words.say('when.party', { api: party.api });
    return party.line ? words.say('task.from', { task, place: placeName(words, { line: party.line }) }) : task;
  };
  return words.say(`when.${beforeLoop ? 'before-loop' : kind === 'job-late' && rival ? 'job-after' : kind}`, {
    passes:
      gap > MS
        ? words.say('when.timePasses', { time: words.time(Math.ceil(gap / MS) * MS) })
        : words.say('when.boundary'),
    subject: name(subject),
    rival: name(rival),
  });
}

/** The outcome that a recording is a run of. */
export function outcomeOf({ outcomes }: Report, { trace }: Recording): Outcome | undefined {
  return outcomes.find(({ schedule }) => schedule === (trace.options.schedule || 'default'));
}

/** The racing lines of a recording, as `OutputView` takes its flags. */
export function racingFlags(words: Words, report: Report, recording: Recording): Map<number, string> {
  const positions = recording.lines.flatMap(({ stream }, position) => (stream === 'stdout' ? position : []));
  const racing = outcomeOf(report, recording)?.racing ?? [];
  return new Map(racing.map((line) => [positions[line] ?? -1, words.say('orders.races')]));
}
