import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const tint = (colour: string, share: number): string => `color-mix(in srgb, var(${colour}) ${share}%, transparent)`;

const layout = EditorView.theme({
  '&': { height: '100%', color: 'var(--ink)', fontSize: '13px' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', fontVariantLigatures: 'none', lineHeight: '20px' },
  '.cm-content': { caretColor: 'var(--ink)', paddingTop: '8px' },
  '.cm-line': { paddingLeft: 'calc(6px + 4ch)', textIndent: '-4ch' },
  '.cm-gutters': { border: 'none', background: 'var(--card)', color: 'var(--faint)', fontSize: '11px' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '28px', paddingRight: '8px' },
  '&.cm-focused .cm-matchingBracket': { background: tint('--faint', 25) },
  // The tag floats, so that it takes a row of its own, and covers no code, when its line leaves it no room.
  '.cm-line[data-note]': { display: 'flow-root' },
  '.cm-line[data-note]::after': {
    content: 'attr(data-note)',
    float: 'right',
    margin: '4px 2px 4px 6px',
    padding: '0 5px',
    borderRadius: '6px',
    background: 'var(--kind)',
    color: 'var(--card)',
    font: '600 9.5px/12px var(--sans)',
    textIndent: '0',
    pointerEvents: 'none',
  },
  '.running': { background: tint('--kind', 13), boxShadow: 'inset 3px 0 var(--kind)' },
  '.origin': { outline: '1px dashed var(--kind)', outlineOffset: '-1px' },
  '.fault': { background: tint('--danger', 10), boxShadow: 'inset 3px 0 var(--danger)' },
  '.fault-token': { textDecoration: 'underline wavy var(--danger)', textUnderlineOffset: '3px' },
  '.fault::after': {
    content: 'attr(data-message)',
    display: 'block',
    margin: '0 0 0 -4ch',
    paddingBottom: '4px',
    textIndent: '0',
    color: 'var(--danger)',
    font: '500 12px/16px var(--sans)',
    whiteSpace: 'pre-wrap',
  },
});

// Restrained, because on this page colour means a kind of task.
const syntax = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], fontWeight: '700' },
  { tag: [tags.string, tags.regexp, tags.number], color: 'light-dark(#2b5f7e, #9cc9dd)' },
  { tag: tags.comment, color: 'var(--faint)', fontStyle: 'italic' },
  { tag: [tags.punctuation, tags.typeName], color: 'light-dark(#505564, #b0b7c7)' },
]);

export const theme: Extension = [layout, syntaxHighlighting(syntax)];
