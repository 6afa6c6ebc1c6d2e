import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Editor } from '../editor/editor';
import type { Marks } from '../editor/marks';
import { failureSentence } from '../explain/ending';
import { marksAt } from '../explain/marks';
import { plain, type Words } from '../i18n/words';
import { taskOf } from '../playback/recording';
import { LoopscopeError } from '../runner/api';
import type { Sketch } from '../share/sketch';
import { storedDraft } from '../share/storage';
import { Icon, Select } from '../views/basics';
import type { Scene } from '../views/scene';
import { examples } from './examples';
import type { Session } from './session';

export const NODE_VERSIONS = [10, 18, 20, 22, 24, 26];
export const DEFAULT_NODE = 24;
const POOL_SIZES = [1, 2, 3, 4, 6, 8, 16];
const DEFAULT_POOL_SIZE = 4;

const optionComments = (source: string): string => String(source.match(/@loopscope.*/g));

interface WorkbenchProps {
  session: Session;
  words: Words;
  scene: Scene | undefined;
}

/** The program: its settings, its text, and Run. */
export function Workbench({ session, words, scene }: WorkbenchProps): VNode {
  const { sketch, runs, fresh } = session;
  const { activity } = runs;
  const error = activity.state === 'failed' && activity.order.source === sketch.source ? activity.error : undefined;
  const marks = useMemo((): Marks => {
    const line = error instanceof LoopscopeError && error.badOption?.line;
    if (line) return { fault: { line, message: plain(failureSentence(words, error)) } };
    return scene && fresh ? marksAt(scene, scene.snapshot) : {};
  }, [scene, fresh, error, words]);
  const task = scene && (scene.snapshot.running ?? taskOf(scene.recording, scene.snapshot.event?.task));

  // The menus overrule the program's own comment, until the user turns to the comment again.
  const onEdit = (source: string): void =>
    session.edit({
      ...sketch,
      source,
      settings: optionComments(source) === optionComments(sketch.source) ? sketch.settings : {},
    });

  return (
    <section class="panel workbench" aria-label={words.say('editor.label')}>
      <div class="toolbar">
        <ExampleMenu session={session} words={words} />
        <button
          type="button"
          class="button"
          disabled={activity.state === 'idle' || activity.state === 'failed'}
          onClick={runs.stop}
        >
          <Icon name="stop" />
          {words.say('action.stop')}
        </button>
        <button type="button" class="button primary" title="Ctrl+Enter" onClick={() => runs.start(sketch)}>
          <Icon name="play" />
          {words.say('action.run')}
        </button>
      </div>
      <Editor
        source={sketch.source}
        filename={sketch.filename}
        label={words.say('editor.label')}
        marks={marks}
        queue={task?.queue ?? 'main'}
        onEdit={onEdit}
        onRun={() => runs.start(sketch)}
      />
      <SettingsBar session={session} words={words} scene={scene} />
    </section>
  );
}

function ExampleMenu({ session, words }: Omit<WorkbenchProps, 'scene'>): VNode {
  const current = examples.find(({ sketch }) => sketch.source === session.sketch.source);
  const draft = useMemo(() => {
    const stored = storedDraft.load();
    return stored?.source === session.sketch.source ? undefined : stored;
  }, [session.sketch]);
  const choices = examples.map(({ title }): [string, string] => [title, words.say(title)]);
  if (draft) choices.unshift(['draft', words.say('example.draft')]);
  if (!current) choices.unshift(['', words.say('example.menu')]);
  function choose(chosen: string): void {
    const sketch = chosen === 'draft' ? draft : examples.find(({ title }) => title === chosen)?.sketch;
    if (sketch) session.load(sketch);
  }
  return <Select label={words.say('example.menu')} value={current?.title ?? ''} choices={choices} onChange={choose} />;
}

function SettingsBar({ session, words: { say }, scene }: WorkbenchProps): VNode {
  const { sketch } = session;
  const { filename, settings } = sketch;
  const inForce = scene?.recording.trace.options;
  const node = settings.node ?? (inForce?.node || DEFAULT_NODE);
  const poolSize =
    (session.fresh && scene?.snapshot.pool.size) || (settings.poolSize ?? (inForce?.poolSize || DEFAULT_POOL_SIZE));
  const formats = new Map([
    ['main.js', 'JavaScript'],
    ['main.mjs', say('format.module')],
    ['main.ts', 'TypeScript'],
  ]);
  if (!formats.has(filename)) formats.set(filename, filename);
  const including = (values: number[], value: number): number[] =>
    [...new Set([...values, value])].sort((a, b) => a - b);

  function change(changed: Partial<Sketch>): void {
    const next = { ...sketch, ...changed };
    // Trying an example on another Node is no reason to lose a draft.
    if (storedDraft.load()?.source === sketch.source) session.edit(next);
    session.load(next);
  }

  return (
    <div class="toolbar settings">
      <Select
        label={say('format.label')}
        value={filename}
        choices={[...formats]}
        onChange={(chosen) => change({ filename: chosen })}
      />
      <Select
        label={say('setting.node')}
        value={node}
        choices={including(NODE_VERSIONS, node).map((version) => [version, `Node ${version}`])}
        onChange={(chosen) => change({ settings: { ...settings, node: chosen } })}
      />
      <Select
        label={say('setting.poolSize')}
        value={poolSize}
        choices={including(POOL_SIZES, poolSize).map((count) => [count, say('setting.pool', { count })])}
        onChange={(chosen) => change({ settings: { ...settings, poolSize: chosen } })}
      />
      {inForce && inForce.cpuScale > 0 && inForce.cpuScale !== 1 && (
        <code class="faint">{`cpu-scale=${inForce.cpuScale}`}</code>
      )}
    </div>
  );
}
