// What highlighters make of a program, reduced to the structure that matters for reading it back.
import { escaped } from './embed-page';

type Markup = (source: string, language: string) => string;

const eachLine = (source: string, mark: (line: string, number: number) => string, between = ''): string =>
  source
    .split('\n')
    .map((line, position) => mark(escaped(line), position + 1))
    .join(between);
const numbers = (source: string): string => eachLine(source, (_, number) => `<span>${number}</span>\n`);

export const markups = {
  plain: (source, language) => `<pre><code class="language-${language}">${escaped(source)}\n</code></pre>`,

  quartz: (source, language) =>
    `<figure data-rehype-pretty-code-figure><pre tabindex="0" data-language="${language}"><button class="clipboard-button">Copy</button><code data-language="${language}" style="display: grid">${eachLine(source, (line) => `<span data-line>${line ? `<span>${line}</span>` : ' '}</span>`, '\n')}</code></pre></figure>`,

  docusaurus: (source, language) =>
    `<div class="language-${language} theme-code-block"><div class="codeBlockContent"><pre class="prism-code language-${language}"><code>${eachLine(source, (line) => `<div class="token-line"><span class="token plain">${line || '\n'}</span><br></div>`)}</code></pre><div><button>Copy</button></div></div></div>`,

  vitepress: (source, language) =>
    `<div class="language-${language} line-numbers-mode"><button class="copy"></button><span class="lang">${language}</span><pre class="shiki"><code>${eachLine(source, (line) => `<span class="line">${line}</span>`, '\n')}\n<span class="line diff remove">removed();</span></code></pre><div class="line-numbers-wrapper" aria-hidden="true">${numbers(source)}</div></div>`,

  'MkDocs, numbers in a table': (source, language) =>
    `<div class="language-${language} highlight"><table class="highlighttable"><tr><td class="linenos"><div class="linenodiv"><pre>${numbers(source)}</pre></div></td><td class="code"><div><pre><span></span><code>${escaped(source)}<aside class="md-annotation"><p>A note</p></aside>\n</code></pre></div></td></tr></table></div>`,

  'Pygments, numbers inline': (source, language) =>
    `<div class="language-${language} highlight"><pre><span></span><code>${eachLine(source, (line, number) => `<span class="linenos">${number} </span>${line}\n`)}</code></pre></div>`,

  'Hugo, numbers inline with no classes': (source, language) =>
    `<div class="highlight"><pre><code data-lang="${language}">${eachLine(source, (line, number) => `<span style="display:flex"><span style="user-select:none">${number}</span><span>${line}\n</span></span>`)}</code></pre></div>`,

  'Expressive Code': (source, language) =>
    `<div class="expressive-code"><figure><pre data-language="${language}"><code>${eachLine(source, (line, number) => `<div class="ec-line"><div class="gutter">${number}</div><div class="code">${line || '\n'}</div></div>`)}</code></pre></figure></div>`,

  'line breaks as tags': (source, language) => `<pre data-lang="${language}">${eachLine(source, String, '<br>')}</pre>`,
} satisfies Record<string, Markup>;
