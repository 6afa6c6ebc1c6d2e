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
