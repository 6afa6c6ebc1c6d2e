// Reading a program back out of what a highlighter made of it.

/** Line numbers, buttons, notes and the removed lines of a diff. */
const NOT_CODE =
  'button,loop-scope,[aria-hidden=true],.linenos,.lineno,.ln,.line-number,.hljs-ln-numbers,.gutter,.md-annotation,.twoslash-popup-container,.diff.remove';
const LINE = 'div,[data-line],.token-line,.line';
const MARKER = /^\s*\/\/\s*@loopscope(\s|$)/m;

const extensions = new Map<string, string>([
  ...['js', 'mjs', 'cjs', 'ts', 'mts', 'cts'].map((name) => [name, name] as const),
  ...['javascript', 'node', 'nodejs', 'text', 'txt', 'plaintext', 'fallback'].map((name) => [name, 'js'] as const),
  ['typescript', 'ts'],
]);

/** The numbers beside the code, in highlighters that lay a block out as a table. */
const isGutter = (pre: Element): boolean => /^[\d\s]*$/.test(pre.textContent);

export const holdsProse = (wrapper: Element): boolean => Boolean(wrapper.querySelector('p:not(pre *)'));

export function codeBlocks(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll('pre')].filter((pre) => !isGutter(pre));
}

/** The text of a block, without the line breaks at its end, which generators keep or drop as they like. */
export function readCode(block: Element): string {
  const code = block.querySelector('code') ?? block;
  const selectable = (element: Element): boolean => {
    const { userSelect, webkitUserSelect } = getComputedStyle(element);
    return (userSelect || webkitUserSelect) !== 'none';
  };
  // What a site keeps out of a selection is not code, unless it forbids selecting altogether.
  const isCode = (element: Element): boolean =>
    !element.matches(NOT_CODE) && (selectable(element) || !selectable(code));

  function textOf(node: Node): string {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || !isCode(node)) return '';
    return node.localName === 'br' ? '\n' : textIn(node);
  }
  const textIn = (element: Element): string => [...element.childNodes].map(textOf).join('');
  function lineOf(line: Element): string {
    const text = textIn(line).replace(/\n+$/, '');
    // Quartz keeps a blank line open with a space.
    return text === ' ' && line.matches('[data-line]') ? '' : text;
  }

  const parts = [...code.childNodes].filter((node) =>
    node instanceof Text ? node.data.trim() : node instanceof Element,
  );
  const lines = parts.filter((node): node is Element => node instanceof Element && node.matches(LINE));
  const isLined = lines.length > 0 && lines.length === parts.length;
  return (isLined ? lines.filter(isCode).map(lineOf).join('\n') : textIn(code)).replace(/\n+$/, '');
}

// Reading a block asks for the style of every token, and some pages change all the time.
const markedTexts = new WeakMap<Element, string>();

export function isMarked(block: Element): boolean {
  const text = block.textContent;
  if (markedTexts.get(block) !== text && text.includes('@loopscope') && MARKER.test(readCode(block)))
    markedTexts.set(block, text);
  return markedTexts.get(block) === text;
}

/** `// @loopscope mode=predict` is how a Markdown fence asks for a mode. */
export function modeIn(source: string): string | undefined {
  return /^\s*\/\/\s*@loopscope\s(?:.*\s)?mode=(\S+)/m.exec(source)?.[1];
}

/** The file name that a block's language implies, or undefined for a language that Node does not run. */
export function filenameOf(block: Element): string | undefined {
  const labelled = '[data-language],[data-lang],[class*=language-]';
  const label = block.querySelector(`code:is(${labelled})`) ?? block.closest(`:is(pre,div):is(${labelled})`);
  const language =
    label?.getAttribute('data-language') ??
    label?.getAttribute('data-lang') ??
    /(?:^|\s)language-(\w+)/.exec(label?.className ?? '')?.[1];
  // A wrapper that holds prose as well is naming a human language.
  const extension = language && label && !holdsProse(label) ? extensions.get(language.toLowerCase()) : 'js';
  return extension && `main.${extension}`;
}
