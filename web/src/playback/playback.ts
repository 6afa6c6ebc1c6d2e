// Moving through a recording. Going back moves a cursor: nothing is ever run again.
import { eventAt, type Recording } from './recording';
import { clamp, countUpTo } from './search';

export type Playback = Readonly<{ recording: Recording; step: number; playing: boolean; speed: number }>;

export const STEP_UNITS = ['event', 'callback', 'phase', 'line'] as const;
export type StepUnit = (typeof STEP_UNITS)[number];
export type Direction = 1 | -1;

export const SPEEDS = [0.5, 1, 2, 4, 16] as const;

const STEP_MS = 1100;
const MINOR_STEP_MS = 450;
const QUIET_STEP_MS = 130;

/** A paused playback, by default at the end, where the whole output shows. */
export function open(recording: Recording, step = recording.lastStep, speed = 1): Playback {
  return seek({ recording, step: 0, playing: false, speed }, step);
}

/** Moving by hand pauses. */
export function seek(playback: Playback, step: number): Playback {
  return { ...playback, step: clamp(Math.trunc(step) || 0, 0, playback.recording.lastStep), playing: false };
}

export function seekTime(playback: Playback, time: number): Playback {
  return seek(playback, time <= 0 ? 0 : countUpTo(playback.recording.times, time, (at) => at) - 1);
}

export function stepBy(playback: Playback, unit: StepUnit, direction: Direction): Playback {
  const { recording, step } = playback;
  if (unit === 'event') return seek(playback, step + direction);
  const stops = recording.stops[unit];
  const reachedBy = (limit: number): number => countUpTo(stops, limit, (stop) => stop);
  const target = direction > 0 ? (stops[reachedBy(step)] ?? recording.lastStep) : (stops[reachedBy(step - 1) - 1] ?? 0);
  return seek(playback, target);
}

/** Playing from the end starts over. */
export function togglePlay(playback: Playback): Playback {
  if (playback.playing) return { ...playback, playing: false };
  return { ...playback, playing: true, step: playback.step < playback.recording.lastStep ? playback.step : 0 };
}

export function changeSpeed(playback: Playback, direction: Direction): Playback {
  const position = SPEEDS.findIndex((speed) => speed === playback.speed);
  return { ...playback, speed: SPEEDS[position + direction] ?? playback.speed };
}

/** The next step of a playback that is playing. */
export function advance(playback: Playback): Playback {
  const next = seek(playback, playback.step + 1);
  return { ...next, playing: playback.playing && next.step < playback.recording.lastStep };
}

/** How many milliseconds to show the present step while playing. */
export function dwell({ recording, step, speed }: Playback): number {
  const kind = eventAt(recording, step)?.kind;
  if (!kind || recording.quiet[step]) return QUIET_STEP_MS / speed;
  return (kind === 'end' || kind === 'call' || kind === 'wake' ? MINOR_STEP_MS : STEP_MS) / speed;
}

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

const unitKeys: Record<string, StepUnit> = { KeyC: 'callback', KeyP: 'phase', KeyO: 'line' };

/**
 * What a key does, or undefined for one that is not ours. Arrows step by `unit`. Letters go by
 * their place on the keyboard, so that they work in any layout; with Shift they step back.
 */
export function pressKey(playback: Playback, unit: StepUnit, press: KeyPress): Playback | undefined {
  const letterUnit = unitKeys[press.code];
  if (letterUnit) return stepBy(playback, letterUnit, press.shiftKey ? -1 : 1);
  switch (press.key) {
    case ' ':
      return togglePlay(playback);
    case 'ArrowRight':
      return stepBy(playback, unit, 1);
    case 'ArrowLeft':
      return stepBy(playback, unit, -1);
    case 'Home':
      return seek(playback, 0);
    case 'End':
      return seek(playback, playback.recording.lastStep);
    case '+':
    case '=':
      return changeSpeed(playback, 1);
    case '-':
      return changeSpeed(playback, -1);
    default:
      return undefined;
  }
}
