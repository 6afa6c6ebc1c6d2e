import { all } from './settings';

/** Translations have the same steps and examples in the same order, so a place is one of those and an offset. */
const landmarks = (): HTMLElement[] => all('article :is(h2, .example, .exercise)');

/** The fragment that brings another translation to where the reader is in this one. */
export function currentPlace(): string {
  if (scrollY === 0) return '';
  const tops = landmarks().map((landmark) => Math.round(landmark.getBoundingClientRect().top));
  const index = tops.findIndex((top) => top >= 0);
  const nearest = index < 0 ? tops.length - 1 : index;
  return nearest < 0 ? '' : `#at=${nearest},${tops[nearest]}`;
}

export function returnToPlace(): void {
  const [, index, top] = /^#at=(\d+),(-?\d+)$/.exec(location.hash) ?? [];
  if (index === undefined) return;
  history.replaceState(null, '', location.pathname + location.search);
  const landmark = landmarks()[Number(index)];
  if (landmark) scrollBy(0, landmark.getBoundingClientRect().top - Number(top));
}
