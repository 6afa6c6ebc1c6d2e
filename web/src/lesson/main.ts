import { showProgress } from './contents';
import { watchExercises } from './exercises';
import { enterInPreferredLanguage, wireLanguages, wireTheme } from './look';
import { returnToPlace } from './place';
import { ProgressStore } from './progress';
import { reloadOnChange } from './reload';
import type { Settings } from './settings';

const settings: Settings = JSON.parse(document.body.dataset.settings!);
// Several courses may share one origin.
const key = `loopscope.progress:${new URL(settings.course, location.href).pathname}`;
const progress = new ProgressStore(key, () => localStorage);
const refresh = (): void => showProgress(settings, progress.read());

wireTheme();
wireLanguages();
if (settings.entrance) enterInPreferredLanguage();
if (settings.slug) progress.update(() => ({ last: settings.slug }));
if (settings.reload) reloadOnChange(settings.reload);
watchExercises(settings, progress, refresh);
refresh();
addEventListener('storage', refresh);
addEventListener('pageshow', refresh);
void document.fonts.ready.then(returnToPlace);
