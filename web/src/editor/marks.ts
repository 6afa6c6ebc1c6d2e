import { StateEffect, StateField, type EditorState, type Range } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

/** What to point at in the source. Lines and columns count from 1. */
export interface Marks {
  running?: { line: number; note: string };
  origin?: { line: number; note: string };
  fault?: { line: number; column?: number; message: string };
}

export const setMarks = StateEffect.define<Marks>();

export const marksField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, state, changes }) {
    const effect = effects.findLast((each) => each.is(setMarks));
    return effect ? decorate(state, effect.value) : decorations.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function lineAt({ doc }: EditorState, line: number): { from: number; to: number } {
  return doc.line(Math.max(1, Math.min(Math.trunc(line), doc.lines)));
}

function decorate(state: EditorState, { running, origin, fault }: Marks): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  for (const [name, mark] of Object.entries({ origin, running })) {
    if (!mark) continue;
    const attributes = { class: name, 'data-note': mark.note };
    ranges.push(Decoration.line({ attributes }).range(lineAt(state, mark.line).from));
  }
  if (fault) {
    const { from, to } = lineAt(state, fault.line);
    // As an attribute: an element among the lines would get in the way of selecting and typing over them.
    ranges.push(Decoration.line({ attributes: { class: 'fault', 'data-message': fault.message } }).range(from));
    const start = from + (fault.column ?? 0) - 1;
    if (start >= from && start < to) {
      ranges.push(Decoration.mark({ class: 'fault-token' }).range(start, state.wordAt(start + 1)?.to ?? start + 1));
    }
  }
  return Decoration.set(ranges, true);
}
