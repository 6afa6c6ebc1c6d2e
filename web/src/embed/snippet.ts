// The HTML that an author pastes into an article.
import { linkFragment } from '../share/link';
import type { Sketch } from '../share/sketch';

const escape = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const attribute = ([name, value]: [string, string]): string => ` ${name}="${escape(value).replaceAll('"', '&quot;')}"`;

/** The attributes of a `<loop-scope>` that runs as this sketch does. */
export function attributesOf({ filename, settings }: Sketch): [string, string][] {
  const values = {
    filename: filename === 'main.js' ? undefined : filename,
    node: settings.node,
    'pool-size': settings.poolSize,
    'max-steps': settings.maxSteps,
    'cpu-scale': settings.cpuScale,
    schedule: settings.schedule,
  };
  return Object.entries(values).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
}

export function scriptSnippet(sketch: Sketch, base: string): string {
  // In Markdown, a blank line would end the HTML. So it is written as a character reference.
  const code = escape(sketch.source.trimEnd()).replace(/\r?\n(?=[ \t]*\r?\n)/g, '&#10;');
  return [
    `<script${attribute(['src', new URL('embed.js', base).href])} defer></script>`,
    `<loop-scope${attributesOf(sketch).map(attribute).join('')}>`,
    `<pre><code>${code}</code></pre>`,
    '</loop-scope>',
  ].join('\n');
}

export async function frameSnippet(sketch: Sketch, base: string, height: number): Promise<string> {
  const src = new URL(`embed.html${await linkFragment({ ...sketch, step: undefined })}`, base).href;
  const attributes = {
    src,
    title: 'Loopscope',
    width: '100%',
    height: String(height),
    frameborder: '0',
    loading: 'lazy',
  };
  return `<iframe${Object.entries(attributes).map(attribute).join('')}></iframe>`;
}
