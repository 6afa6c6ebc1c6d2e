// The playground's state: the program being edited, and the run being shown.
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { Key } from '../i18n/words';
import { indexTrace } from '../playback/indexer';
import { open, type Playback } from '../playback/playback';
import type { Recording } from '../playback/recording';
import { linkFragment, readLink } from '../share/link';
import { UnreadableError, type Sketch } from '../share/sketch';
import { storedDraft } from '../share/storage';
import { readTraceFile } from '../share/trace-file';
import { examples } from './examples';
import { useRuns, type Order, type Runs } from './runs';

export interface Shown {
  order: Order;
  playback: Playback;
}

export interface Notice {
  key: Key;
  tone: 'good' | 'bad';
}

export interface Session {
  sketch: Sketch;
  shown?: Shown;
  /** Whether what is shown is a run of the text in the editor. */
  fresh: boolean;
  runs: Runs;
  notice?: Notice;
  setNotice(notice?: Notice): void;
  /** A change by the user. It becomes the draft. */
  edit(sketch: Sketch): void;
  /** Puts a program in the editor and runs it. The draft stays as it is until the user edits. */
  load(sketch: Sketch): void;
  /** Shows a run that was made elsewhere, with its program in the editor. */
  present(order: Order, recording: Recording): void;
  setPlayback(playback: Playback): void;
  openTrace(file: Blob): Promise<void>;
  share(): Promise<void>;
}

// Once the editor holds something else, a reload must not bring the link's program back.
function forgetLink(): void {
  if (location.hash) history.replaceState(null, '', location.pathname + location.search);
}

function problemOf(error: unknown): UnreadableError['problem'] {
  return error instanceof UnreadableError ? error.problem : 'damaged';
}

export function useSession(): Session {
  const [sketch, setSketch] = useState(() => storedDraft.load() ?? examples[0]!.sketch);
  const [shown, setShown] = useState<Shown>();
  const [notice, setNotice] = useState<Notice>();
  const setPlayback = useCallback((playback: Playback) => setShown((now) => now && { ...now, playback }), []);
  const show = (order: Order, recording: Recording): void =>
    setShown((now) => ({ order, playback: open(recording, order.step, now?.playback.speed) }));
  const runs = useRuns(show);
  const fresh = shown?.order.source === sketch.source && shown.order.filename === sketch.filename;

  // A schedule and a raised budget belong to one run, not to the program as it is edited.
  function adopt({ source, filename, settings: { node, poolSize, cpuScale } }: Sketch): void {
    setSketch({ source, filename, settings: { node, poolSize, cpuScale } });
    setNotice(undefined);
  }

  function present(order: Order, recording: Recording): void {
    runs.abandon();
    forgetLink();
    adopt(order);
    show(order, recording);
  }

  async function followLink(): Promise<boolean> {
    try {
      const link = await readLink(location.hash);
      if (!link) return false;
      adopt(link);
      runs.start(link);
      return true;
    } catch (error) {
      setNotice({ key: `link.${problemOf(error)}`, tone: 'bad' });
      return false;
    }
  }

  useEffect(() => {
    const firstSketch = sketch;
    followLink().then((followed) => followed || runs.start(firstSketch));
    addEventListener('hashchange', followLink);
    return () => removeEventListener('hashchange', followLink);
  }, []);

  return {
    sketch,
    shown,
    fresh,
    runs,
    notice,
    setNotice,
    present,
    setPlayback,
    edit(edited) {
      forgetLink();
      setSketch(edited);
      setNotice(storedDraft.save(edited) ? undefined : { key: 'draft.unsaved', tone: 'bad' });
    },
    load(loaded) {
      forgetLink();
      adopt(loaded);
      runs.start(loaded);
    },
    async openTrace(file) {
      try {
        const recording = indexTrace(await readTraceFile(file));
        const { program, options } = recording.trace;
        const { node, poolSize, cpuScale, maxSteps, schedule } = options;
        const settings = Object.entries({ node, poolSize, cpuScale, maxSteps, schedule }).filter(([, value]) => value);
        present({ ...program, settings: Object.fromEntries(settings) }, recording);
      } catch (error) {
        setNotice({ key: `file.${problemOf(error)}`, tone: 'bad' });
      }
    },
    async share() {
      const link = fresh ? { ...shown.order, step: shown.playback.step } : sketch;
      history.replaceState(null, '', await linkFragment(link));
      try {
        await navigator.clipboard.writeText(location.href);
        setNotice({ key: 'link.copied', tone: 'good' });
      } catch {
        setNotice({ key: 'link.inAddressBar', tone: 'good' });
      }
    },
  };
}
