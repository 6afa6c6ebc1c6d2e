// The script of embed.html, the iframe form. Its fragment is that of a share link, and may add mode, lang and theme.
import type { Language } from '../../i18n/words';
import { readLink } from '../../share/link';
import { UnreadableError } from '../../share/sketch';
import { FRAME_HEIGHT } from '../contract';
import { attributesOf } from '../snippet';

declare const FRAME_WORDS: Record<Language, Record<UnreadableError['problem'] | 'placeholder', string>>;

const main = document.querySelector('main')!;
const placeholder = document.querySelector<HTMLElement>('.placeholder')!;
const parameters = new URLSearchParams(location.hash.slice(1));
const language =
  [parameters.get('lang') ?? '', ...navigator.languages]
    .map((tag) => tag.slice(0, 2).toLowerCase())
    .find((tag): tag is Language => Object.hasOwn(FRAME_WORDS, tag)) ?? 'en';
const words = FRAME_WORDS[language];

async function showExample(): Promise<void> {
  const link = await readLink(location.hash);
  if (!link) throw new UnreadableError('damaged');
  const element = document.createElement('loop-scope');
  const chosen = [...parameters].filter(([name]) => name === 'mode' || name === 'theme');
  for (const [name, value] of [...attributesOf(link), ...chosen]) element.setAttribute(name, value);
  const pre = Object.assign(document.createElement('pre'), { tabIndex: 0 });
  pre.appendChild(document.createElement('code')).textContent = link.source;
  element.append(pre);
  element.addEventListener('loopscope-run', () => (placeholder.hidden = true));
  main.append(element);
  placeholder.textContent = words.placeholder;
}

document.documentElement.lang = language === 'zh' ? 'zh-CN' : language;
document.documentElement.style.colorScheme = parameters.get('theme') ?? '';
addEventListener('hashchange', () => location.reload());
showExample()
  .catch((error: unknown) => {
    const textContent = words[error instanceof UnreadableError ? error.problem : 'damaged'];
    main.append(Object.assign(document.createElement('p'), { role: 'alert', textContent }));
  })
  .finally(() => {
    // The height is no secret, so any page may hear it.
    const report = (): void =>
      parent.postMessage({ type: FRAME_HEIGHT, height: Math.ceil(main.getBoundingClientRect().height) }, '*');
    new ResizeObserver(report).observe(main);
    addEventListener('message', ({ data }) => data === FRAME_HEIGHT && report());
  });
