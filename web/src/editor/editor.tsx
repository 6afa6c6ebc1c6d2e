import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage, typescriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { Compartment, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Queue } from '../trace/types';
import { lineAt, marksField, setMarks, type Marks } from './marks';
import { theme } from './theme';

interface EditorProps {
  source: string;
  filename: string;
  /** The editor's name, for screen readers. */
  label: string;
  marks: Marks;
  /** Gives the marks their colour. Without it they inherit one. */
  queue?: Queue;
  /** Called for the user's edits, not when `source` is replaced. */
  onEdit(source: string): void;
  /** Ctrl+Enter or Cmd+Enter. */
  onRun(): void;
}

const settings = new Compartment();

function settingsFor(filename: string, label: string): Extension {
  return [
    filename.endsWith('ts') ? typescriptLanguage : javascriptLanguage,
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
  ];
}

/** CodeMirror, in a shadow root of its own: only there does it style itself in a way that a strict CSP allows. */
export function Editor(props: EditorProps): VNode {
  const { source, filename, label, marks, queue } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const root = host.current!.attachShadow({ mode: 'open' });
    const run = (): boolean => (latest.current.onRun(), true);
    const editor = new EditorView({
      root,
      parent: root,
      doc: latest.current.source,
      extensions: [
        lineNumbers(),
        highlightSpecialChars(),
        history(),
        indentOnInput(),
        bracketMatching(),
        keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && !state.doc.eq(state.toText(latest.current.source)))
            latest.current.onEdit(state.doc.toString());
        }),
        settings.of([]),
        marksField,
        theme,
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const { state } = view.current!;
    if (state.doc.eq(state.toText(source))) return;
    view.current!.dispatch({
      changes: { from: 0, to: state.doc.length, insert: source },
      selection: { anchor: 0 },
      scrollIntoView: true,
    });
  }, [source]);

  useLayoutEffect(() => {
    view.current!.dispatch({ effects: settings.reconfigure(settingsFor(filename, label)) });
  }, [filename, label]);

  useLayoutEffect(() => {
    const editor = view.current!;
    editor.dispatch({ effects: setMarks.of(marks) });
    const line = (marks.fault ?? marks.running ?? marks.origin)?.line;
    if (line) reveal(editor, line);
  }, [marks]);

  return <div class="editor" data-queue={queue} ref={host} />;
}

// CodeMirror's own scrollIntoView would scroll the page too, away from the controls in use.
function reveal(editor: EditorView, line: number): void {
  const { top, bottom } = editor.lineBlockAt(lineAt(editor.state, line).from);
  const { scrollTop, clientHeight } = editor.scrollDOM;
  if (top < scrollTop || bottom > scrollTop + clientHeight) editor.scrollDOM.scrollTop = top - clientHeight / 3;
}
