import type { VNode } from 'preact';
import { stepSentence } from '../explain/sentence';
import type { Words } from '../i18n/words';
import { seek, SPEEDS, STEP_UNITS, stepBy, togglePlay, type Playback, type StepUnit } from '../playback/playback';
import { taskOf } from '../playback/recording';
import { IconButton, Rich, Select } from './basics';
import type { Scene } from './scene';

/** The step in words. Screen readers announce it whenever it changes. */
export function SentenceView({ scene }: { scene: Scene }): VNode {
  const { recording, snapshot } = scene;
  const task = taskOf(recording, snapshot.event?.task) ?? snapshot.running;
  return (
    <p class="sentence" role="status" data-queue={task?.queue ?? 'main'}>
      <span>
        <Rich text={stepSentence(scene, snapshot.step)} />
      </span>
    </p>
  );
}

interface TransportProps {
  words: Words;
  playback: Playback;
  unit: StepUnit;
  onChange(playback: Playback): void;
  onUnit(unit: StepUnit): void;
}

export function Transport({ words: { say }, playback, unit, onChange, onUnit }: TransportProps): VNode {
  const { step, playing, speed, recording } = playback;
  const { lastStep } = recording;
  const [atStart, atEnd] = [step === 0, step === lastStep];
  const play = playing ? 'pause' : 'play';
  return (
    <div class="transport" role="group" aria-label={say('play.controls')}>
      <div class="transport-buttons">
        <IconButton
          icon="first"
          label={say('play.first')}
          inactive={atStart}
          onClick={() => onChange(seek(playback, 0))}
        />
        <IconButton
          icon="back"
          label={say('play.back')}
          inactive={atStart}
          onClick={() => onChange(stepBy(playback, unit, -1))}
        />
        <IconButton icon={play} label={say(`play.${play}`)} onClick={() => onChange(togglePlay(playback))} />
        <IconButton
          icon="forward"
          label={say('play.forward')}
          inactive={atEnd}
          onClick={() => onChange(stepBy(playback, unit, 1))}
        />
        <IconButton
          icon="last"
          label={say('play.last')}
          inactive={atEnd}
          onClick={() => onChange(seek(playback, lastStep))}
        />
      </div>
      <Select
        label={say('play.unit')}
        value={unit}
        choices={STEP_UNITS.map((each) => [each, say(`by.${each}`)])}
        onChange={onUnit}
      />
      <Select
        label={say('play.speed')}
        value={speed}
        choices={SPEEDS.map((each) => [each, `${each}×`])}
        onChange={(chosen) => onChange({ ...playback, speed: chosen })}
      />
      <label class="scrubber">
        <input
          type="range"
          aria-label={say('play.position')}
          max={lastStep}
          value={step}
          onInput={({ currentTarget }) => onChange(seek(playback, currentTarget.valueAsNumber))}
        />
        <span class="position">{`${step} / ${lastStep}`}</span>
      </label>
    </div>
  );
}
