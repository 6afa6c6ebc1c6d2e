import { lanesOf } from '../playback/lanes';
import type { Recording } from '../playback/recording';
import { panelsUsed } from '../views/outside';

/** From here on, a run's story is one of durations as well as of order. */
const LONG_RUN_NS = 40e6;

/** The panels that the compact player adds only for a program that gives them something to show. */
export function extraPanels(
  recording: Recording,
): Record<'poller' | 'pool' | 'workers' | 'outside' | 'timeline', boolean> {
  // The sentence says enough of a poller that only sleeps.
  const used = { ...panelsUsed(recording), poller: recording.handles.size > 0 };
  const outside = Object.values(used).includes(true);
  return { ...used, outside, timeline: outside || recording.trace.end.time >= LONG_RUN_NS };
}

/**
 * About how many pixels tall the player is for a run, in a 650 px column. A page without scripts cannot
 * measure its frame. The figures follow player.css, and a browser test holds them to it.
 */
export function playerHeight(source: string, recording: Recording | undefined): number {
  const codeRows = source
    .trimEnd()
    .split('\n')
    .reduce((rows, line) => rows + (Math.ceil(line.length / 72) || 1), 0);
  const always = 630 + 20 * Math.min(codeRows, 20) + 24 * Math.min(recording?.lines.length || 4, 8);
  if (!recording) return always;
  const { poller, pool, workers, timeline } = extraPanels(recording);
  const panelRows = Math.ceil([poller, pool, workers].filter(Boolean).length / 2);
  return always + 145 * panelRows + (timeline ? 66 + 20 * lanesOf(recording).length : 0);
}
