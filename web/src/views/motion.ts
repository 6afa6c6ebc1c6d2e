import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const GLIDE: KeyframeAnimationOptions = { duration: 320, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };

interface Point {
  x: number;
  y: number;
}

/**
 * Makes the task chips inside the ref's element glide from where they were at the step before.
 * A new task comes out of the one that queued it.
 */
export function useMotion<E extends Element>(step: number): RefObject<E | null> {
  const root = useRef<E>(null);
  const before = useRef(new Map<string | undefined, Point>());
  const glides = useRef<Animation[]>([]);

  useLayoutEffect(() => {
    if (!root.current || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const chips = [...root.current.querySelectorAll<HTMLElement>('[data-task]')];
    for (const glide of glides.current.splice(0)) glide.cancel();
    const origin = root.current.getBoundingClientRect();
    const now = new Map<string | undefined, Point>();
    for (const chip of chips) {
      const { x, y } = chip.getBoundingClientRect();
      now.set(chip.dataset['task'], { x: x - origin.x, y: y - origin.y });
    }
    for (const chip of chips) {
      const to = now.get(chip.dataset['task'])!;
      const from = before.current.get(chip.dataset['task']) ?? before.current.get(chip.dataset['cause']);
      if (from && (from.x !== to.x || from.y !== to.y)) {
        const translate = [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'];
        glides.current.push(chip.animate({ translate, zIndex: [5, 5] }, GLIDE));
      }
    }
    before.current = now;
  }, [step]);

  return root;
}
