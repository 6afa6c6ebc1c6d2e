// Gives the site's own highlighted blocks a <loop-scope> each, without moving any node that the site made.
import { styleSheet } from '../sheet';
import { codeBlocks, filenameOf, holdsProse, isMarked } from './code';
import { LoopScope } from './element';

const FRAME = '.highlight,.highlighter-rouge,.theme-code-block,.expressive-code,figure,div[class*=language-]';

const frameSheet = styleSheet(':host{position:relative}loop-scope{display:contents}');
const openFrameSheet = styleSheet(
  ':host{background:none!important;box-shadow:none!important;border-color:#0000!important}',
);
const frameRoots = new WeakMap<Element, ShadowRoot>();
const upgraded = new Map<HTMLElement, { element: LoopScope; remove(): void }>();

/** A site that patches one article into the next may turn our element into one that the author wrote. */
const isRecycled = (element: LoopScope): boolean => element.textContent !== '';

/** The outermost wrapper that holds this block and no other, with its title, line numbers and buttons. */
function frameOf(pre: HTMLElement): HTMLElement {
  const outer = (inner: HTMLElement): HTMLElement => {
    const wrapper = inner.parentElement?.closest<HTMLElement>(FRAME);
    return wrapper && codeBlocks(wrapper).length === 1 && !holdsProse(wrapper) ? outer(wrapper) : inner;
  };
  return outer(pre);
}

/** React and Vue do not look into shadow roots, so they hydrate and patch such a block as if we were not there. */
function placeInShadow(element: LoopScope, pre: HTMLElement, frame: HTMLElement): () => void {
  const root = frameRoots.get(frame) ?? frame.attachShadow({ mode: 'open' });
  const slot = document.createElement('slot');
  frameRoots.set(frame, root);
  function makeRoom(open: boolean): void {
    root.adoptedStyleSheets = open ? [frameSheet, openFrameSheet] : [frameSheet];
  }
  element.adopted = { pre, frame, makeRoom };
  makeRoom(false);
  element.append(slot);
  root.replaceChildren(element);
  // A shadow root is for ever, but one with only a slot changes nothing.
  return () => {
    element.adopted = undefined;
    root.adoptedStyleSheets = [];
    root.replaceChildren(slot);
  };
}

/** A `pre` or `figure` can have no shadow root. The button goes at the end of the code, and the player after the block. */
function placeInBlock(element: LoopScope, pre: HTMLElement, frame: HTMLElement): () => void {
  const { display } = frame.style;
  function makeRoom(open: boolean): void {
    // Sticky, so that the button stays in its corner when long lines scroll.
    element.style.cssText = open ? 'margin:1em 0' : 'position:sticky;left:0';
    frame.style.setProperty('display', open ? 'none' : display, open ? 'important' : '');
    if (open) frame.after(element);
    else pre.append(element);
  }
  element.adopted = { pre, frame, makeRoom };
  makeRoom(false);
  return () => {
    if (isRecycled(element)) element.adopted = undefined;
    else {
      element.close();
      element.remove();
    }
  };
}

/** Brings the widgets in line with the page as it is now. */
export function upgradeBlocks(selector: string | undefined): void {
  const isSelected = (pre: Element): boolean =>
    Boolean(selector && (pre.closest(selector) ?? pre.querySelector(selector)));
  const wanted = new Set(
    codeBlocks(document).filter(
      (pre) => (isSelected(pre) || isMarked(pre)) && filenameOf(pre) && !pre.closest('loop-scope,[contenteditable]'),
    ),
  );
  const dropped: LoopScope[] = [];
  for (const [pre, { element, remove }] of upgraded) {
    if (wanted.has(pre) && element.isConnected && !isRecycled(element) && element.adopted?.frame === frameOf(pre))
      continue;
    remove();
    upgraded.delete(pre);
    dropped.push(element);
  }
  for (const pre of wanted) {
    if (upgraded.has(pre)) continue;
    const frame = frameOf(pre);
    const element = new LoopScope();
    const takesShadow = frame.localName === 'div' && (frameRoots.has(frame) || !frame.shadowRoot);
    upgraded.set(pre, { element, remove: (takesShadow ? placeInShadow : placeInBlock)(element, pre, frame) });
    for (const earlier of dropped) element.succeed(earlier);
  }
}
