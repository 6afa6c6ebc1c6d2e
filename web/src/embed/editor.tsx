// The editor's script. It is twice the size of the player, so it is fetched at the first edit.
import { EditorView } from '@codemirror/view';
import { render, type ComponentProps } from 'preact';
import { Editor } from '../editor/editor';
import { PART_READY } from './contract';

/** A point in the viewport, or with none the start of the text. */
export type Caret = { point?: { x: number; y: number } };

export type DrawEditor = typeof drawEditor;

/** Draws the editor, or with no props removes it. */
function drawEditor(container: HTMLElement, props?: ComponentProps<typeof Editor>, caret?: Caret): void {
  render(props ? <Editor {...props} /> : null, container);
  const dom = caret && container.firstElementChild?.shadowRoot?.querySelector<HTMLElement>('.cm-editor');
  const view = dom && EditorView.findFromDOM(dom);
  if (!view) return;
  if (caret.point) view.dispatch({ selection: { anchor: view.posAtCoords(caret.point, false) } });
  view.focus();
}

document.currentScript?.dispatchEvent(new CustomEvent(PART_READY, { detail: drawEditor }));
