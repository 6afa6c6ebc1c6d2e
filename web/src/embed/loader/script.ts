import { PART_READY } from '../contract';

/** The tag that loaded embed.js. A module has no `currentScript`. */
const ownScript = (document.currentScript ?? document.querySelector('script[src*="embed.js"]')) as HTMLScriptElement;

// Read now, because a site that patches its head may give the tag another use.
export const base = ownScript.src;
const { nonce } = ownScript;
export const { selector, mode: defaultMode } = ownScript.dataset;

const parts = new Map<string, Promise<unknown>>();

/** Fetches a part once, as a classic script: a module from another origin would need CORS headers. */
export function load<Export>(file: string): Promise<Export> {
  if (!parts.has(file)) {
    const part = runScript(new URL(file, base).href);
    parts.set(file, part);
    part.catch(() => parts.delete(file));
  }
  return parts.get(file) as Promise<Export>;
}

function runScript(src: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src, nonce });
    script.addEventListener(PART_READY, (event) => resolve((event as CustomEvent).detail));
    // A host may answer with a page of its own, which loads and announces nothing.
    for (const type of ['load', 'error']) {
      script.addEventListener(type, () => {
        script.remove();
        reject(Object.assign(new Error(`${src} could not be loaded`), { name: 'LoopscopeError', kind: 'download' }));
      });
    }
    document.head.append(script);
  });
}
