/** A style sheet for shadow roots to adopt. Unlike a style element, a strict policy allows it. */
export function styleSheet(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}
