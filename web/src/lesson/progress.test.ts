import { expect, test } from 'vitest';
import { ProgressStore } from './progress';

function storageWith(text: string | null) {
  const storage = { text, getItem: () => storage.text, setItem: (_: string, value: string) => (storage.text = value) };
  return storage;
}
const solve = (store: ProgressStore, id: string) => store.update(({ solved }) => ({ solved: [...solved, id] }));

test('format 1 opens', () => {
  const storage = storageWith('{"version":1,"solved":["05-timers#drift"],"last":"05-timers"}');
  const { solved, last } = new ProgressStore('key', () => storage).read();
  expect({ solved, last }).toEqual({ solved: ['05-timers#drift'], last: '05-timers' });
});

test('two tabs keep each other’s exercises', () => {
  const storage = storageWith(null);
  const [first, second] = [new ProgressStore('key', () => storage), new ProgressStore('key', () => storage)];
  solve(first, 'a#1');
  solve(second, 'b#1');
  solve(first, 'c#1');
  expect(JSON.parse(storage.text!)).toMatchObject({ version: 1, solved: ['a#1', 'b#1', 'c#1'] });
});

test('a later format is never overwritten', () => {
  const storage = storageWith('{"version":2,"done":{}}');
  const store = new ProgressStore('key', () => storage);
  solve(store, 'a#1');
  expect(store.read().solved).toEqual(['a#1']);
  expect(storage.text).toBe('{"version":2,"done":{}}');
});

test.each(['{', '[]', '{"version":1,"solved":7}'])('damaged data %s starts afresh', (text) => {
  const storage = storageWith(text);
  solve(new ProgressStore('key', () => storage), 'a#1');
  expect(JSON.parse(storage.text!).solved).toEqual(['a#1']);
});

test('blocked storage keeps progress for the page', () => {
  const store = new ProgressStore('key', () => {
    throw new DOMException('denied', 'SecurityError');
  });
  solve(store, 'a#1');
  expect(store.read().solved).toEqual(['a#1']);
});
