// The rules of predict mode.

// oxlint-disable-next-line no-control-regex
const plainText = (output: string): string => output.replace(/\x1b\[[\d;]*m/g, '');

export function linesOf(output: string): string[] {
  return output
    ? plainText(output)
        .replace(/\r?\n$/, '')
        .split(/\r?\n/)
    : [];
}

/** An order that depends on the lines' text alone, so it says nothing of when they print, even for "1", "2", "3". */
export function scramble(lines: readonly string[]): string[] {
  const hash = (line: string): number =>
    [...`${line}.`].reduce(
      (sum, character) => Math.imul(sum ^ (sum >>> 15) ^ character.codePointAt(0)!, 0x9e3779b1),
      7,
    );
  const sorted = lines.toSorted((a, b) => hash(a) - hash(b));
  // With two lines, avoiding the answer would give it away.
  const isAnswer = lines.length > 2 && sorted.every((line, position) => line === lines[position]);
  return isAnswer ? [...sorted.slice(1), sorted[0]!] : sorted;
}

/** Another run's lines, with the clock readings that they have on the cards. */
function asCards(lines: string[], cards: readonly string[]): string[] {
  const shape = (line: string): string => line.replace(/\d[\d.]*/g, '0');
  const spare = cards.filter((card) => !lines.includes(card));
  return lines.map((line) => {
    const position = cards.includes(line) ? -1 : spare.findIndex((card) => shape(card) === shape(line));
    return position < 0 ? line : spare.splice(position, 1)[0]!;
  });
}

/** How many lines from the top a guess has right, by the possible output that it is closest to. */
export function rightLines(guess: readonly string[], outputs: readonly string[]): number {
  const agreement = (lines: string[]): number => {
    const wrong = guess.findIndex((line, position) => line !== lines[position]);
    if (wrong >= 0) return wrong;
    return lines.length === guess.length ? guess.length : guess.length - 1;
  };
  return Math.max(0, ...outputs.map((output) => agreement(asCards(linesOf(output), guess))));
}
