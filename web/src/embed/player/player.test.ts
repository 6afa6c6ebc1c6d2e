import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf, rightLines, scramble } from './guess';
import { tokenLines } from './tokens';

test('the listing keeps every character of any program', () => {
  const piece = fc.oneof(fc.constantFrom('\n', '`', "'", '"', '/*', '*/', '//', '\\', 'await', '😀'), fc.string());
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const lines = tokenLines(pieces.join('')).map((tokens) => tokens.map(({ text }) => text).join(''));
      expect(lines).toEqual(pieces.join('').split('\n'));
    }),
    { seed: 1 },
  );
});

test('the listing colours keywords, literals and comments, and no look-alike', () => {
  const coloured = tokenLines("await p.catch(newer, x1, '// a', 10); // it's")
    .flat()
    .filter(({ kind }) => kind);
  expect(coloured.map(({ kind, text }) => `${kind} ${text}`)).toEqual([
    'keyword await',
    "literal '// a'",
    'literal 10',
    "comment // it's",
  ]);
});

test('the cards are the lines of the output, and three or more never come in the right order', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.string(), { minLength: 3 }), (lines) => {
      expect(scramble(lines).toSorted()).toEqual(lines.toSorted());
      expect(scramble(lines)).not.toEqual(lines);
    }),
    { seed: 1 },
  );
});

test('a guess is measured against the possible output that it is closest to', () => {
  const outputs = ['a\nb\nc\n', 'a\nc\nb\n', 'b\na\nc\nd\n'];
  expect(rightLines(['a', 'c', 'b'], outputs)).toBe(3);
  expect(rightLines(['c', 'a', 'b'], outputs)).toBe(0);
  expect(rightLines(['b', 'c', 'a'], outputs)).toBe(1);
  expect(rightLines(['b', 'a', 'c'], outputs)).toBe(2);
  expect(rightLines(['immediate at 3.1', 'timer at 4'], ['immediate at 2\ntimer at 4.25\n'])).toBe(2);
  expect(rightLines(['timer 2', 'timer 1'], ['timer 1\ntimer 2\n'])).toBe(0);
  expect(linesOf('\x1b[33m1\x1b[39m\n\nlast')).toEqual(['1', '', 'last']);
});
