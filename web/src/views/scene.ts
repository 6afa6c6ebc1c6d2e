import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { RefObject } from 'preact';
import type { Narrator } from '../explain/names';
import type { Words } from '../i18n/words';
import { advance, dwell, type Playback } from '../playback/playback';
import { snapshotAt, type Snapshot } from '../playback/snapshot';

/** All that a view needs to draw one step. */
export interface Scene extends Narrator {
  snapshot: Snapshot;
}

export function useScene({ recording, step }: Playback, words: Words): Scene {
  return useMemo(() => ({ recording, words, snapshot: snapshotAt(recording, step) }), [recording, step, words]);
}

/** Advances a playback for as long as it is playing. */
export function useAutoplay(playback: Playback, onChange: (playback: Playback) => void): void {
  // A layout effect, so that a timer from before a pause or a seek can never fire after it.
  useLayoutEffect(() => {
    if (!playback.playing) return undefined;
    const timer = setTimeout(() => onChange(advance(playback)), dwell(playback));
    return () => clearTimeout(timer);
  }, [playback, onChange]);
}

/** Follows the size of the element that is given the ref. */
export function useSize<E extends Element>(): [RefObject<E | null>, { width: number; height: number }] {
  const ref = useRef<E>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    // The observer's first report would come a frame too late for the first drawing.
    setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, size];
}
