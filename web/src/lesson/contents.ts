import { exerciseId, type Progress } from './progress';
import { all, label, type Settings } from './settings';

/** Marks what is solved, on the page and in the contents. */
export function showProgress(settings: Settings, { solved, last }: Progress): void {
  for (const exercise of all('.exercise')) {
    const done = solved.includes(exerciseId(settings.slug, exercise.dataset.exercise));
    exercise.toggleAttribute('data-solved', done);
    all('.solved', exercise).forEach((badge) => (badge.hidden = !done));
  }

  const everything: string[] = [];
  for (const entry of all('.contents li')) {
    const ids = (entry.dataset.exercises?.match(/\S+/g) ?? []).map((name) => exerciseId(entry.dataset.slug, name));
    everything.push(...ids);
    const done = ids.length > 0 && ids.every((id) => solved.includes(id));
    entry.toggleAttribute('data-solved', done);
    all('.solved', entry).forEach((badge) => (badge.hidden = !done));
  }

  const begin = document.querySelector<HTMLAnchorElement>('.begin a');
  const resume = all('.contents li')
    .find((entry) => entry.dataset.slug === last)
    ?.querySelector('a');
  if (begin && resume) {
    begin.href = resume.href;
    begin.textContent = `${label(settings, 'continue')}: ${resume.querySelector('.title')?.textContent}`;
  }
  const n = everything.filter((id) => solved.includes(id)).length;
  for (const tally of all('.begin span')) {
    tally.textContent = n > 0 ? label(settings, 'progress', { n, total: everything.length }) : '';
  }
}
