import { judge, type Condition, type Verdict } from '../../../lessons/grade/judge';
import type { LoopScopeElement } from '../embed/public';
import { exerciseId, type ProgressStore } from './progress';
import { all, label, type Settings } from './settings';

/** Grades what the players report, and keeps the learner's progress. */
export function watchExercises(settings: Settings, progress: ProgressStore, onSolved: () => void): void {
  for (const exercise of all('.exercise')) {
    const id = exerciseId(settings.slug, exercise.dataset.exercise);
    const solve = (): void => {
      progress.update(({ solved }) => ({ solved: [...new Set([...solved, id])] }));
      exercise.querySelector('details')!.open = true;
      onSolved();
    };
    const goal: Condition[] | null = JSON.parse(exercise.dataset.goal ?? 'null');
    if (!goal) {
      exercise.addEventListener('loopscope-predict', (event) => {
        if (event.detail.correct) solve();
      });
      continue;
    }
    const player = exercise.querySelector<LoopScopeElement>('loop-scope')!;
    const start = player.textContent;
    const draft = progress.read().drafts[id];
    // A draft of an exercise that has since been rewritten would no longer fit its goal.
    if (draft?.start === start) player.source = draft.source;
    player.addEventListener('loopscope-run', ({ detail: run }) => {
      const verdicts = judge(goal, start, run);
      progress.update(({ drafts }) => ({ drafts: { ...drafts, [id]: { start, source: run.source } } }));
      all('.goal li', exercise).forEach((row, index) => {
        showVerdict(settings, row, verdicts[index]!);
        // The conditions that every exercise has are shown only when they are broken.
        row.hidden = index >= goal.length && verdicts[index]!.met;
      });
      if (verdicts.every(({ met }) => met)) solve();
    });
  }
}

function showVerdict(settings: Settings, row: HTMLElement, { condition, met, found }: Verdict): void {
  const note = row.querySelector('small') ?? row.appendChild(document.createElement('small'));
  const ms = found?.toLocaleString(document.documentElement.lang) ?? '';
  const value = condition.limit ? label(settings, 'milliseconds', { ms }) : String(found);
  const state = label(settings, met ? 'met' : 'unmet');
  row.dataset.met = String(met);
  note.textContent = found === undefined ? state : `${state}, ${label(settings, 'found', { value })}`;
}
