export interface Token {
  text: string;
  kind?: string;
}

const KEYWORDS =
  'async|await|break|case|catch|class|const|continue|default|delete|do|else|export|extends|false|finally|for|from|function|if|import|in|instanceof|let|new|null|of|return|static|switch|this|throw|true|try|typeof|var|void|while|yield';

// A guess, which a regular expression with a quote in it can mislead. The editor's parser would double the player's size.
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*[^]*?(?:\*/|$))`,
    String.raw`(?<literal>'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|\x60(?:[^\x60\\]|\\[^])*\x60|\d[\w.]*)`,
    String.raw`(?<keyword>(?<![.\w$])(?:${KEYWORDS})(?![\w$]))`,
    String.raw`[\w$]+|\s+|[^]`,
  ].join('|'),
  'g',
);

/** A program's lines, each cut into the pieces that the listing colours. */
export function tokenLines(source: string): Token[][] {
  const lines: Token[][] = [[]];
  for (const { 0: whole, groups = {} } of source.matchAll(TOKEN)) {
    const kind = Object.keys(groups).find((name) => groups[name]);
    whole.split('\n').forEach((text, position) => {
      if (position > 0) lines.push([]);
      const line = lines.at(-1)!;
      const last = line.at(-1);
      if (last && last.kind === kind) last.text += text;
      else line.push({ text, kind });
    });
  }
  return lines;
}
