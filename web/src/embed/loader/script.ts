import { PLAYER_READY, type Mount } from '../contract';

declare const PLAYER_FILE: string;

/** The tag that loaded embed.js. A module has no `currentScript`. */
export const ownScript = (document.currentScript ??
  document.querySelector('script[src*="embed.js"]')) as HTMLScriptElement;

export const base = ownScript.src;

let loading: Promise<Mount> | undefined;

/** Fetches the player once, as a classic script: a module from another origin would need CORS headers. */
export function loadPlayer(): Promise<Mount> {
  return (loading ??= new Promise<Mount>((resolve, reject) => {
    const script = document.createElement('script');
    script.src = new URL(PLAYER_FILE, base).href;
    script.nonce = ownScript.nonce;
    script.addEventListener(PLAYER_READY, (event) => resolve((event as CustomEvent<Mount>).detail));
    // A host may answer with a page of its own, which loads and announces nothing.
    for (const type of ['load', 'error']) {
      script.addEventListener(type, () => {
        script.remove();
        const error = new Error(`${script.src} could not be loaded`);
        reject(Object.assign(error, { name: 'LoopscopeError', kind: 'download' }));
      });
    }
    document.head.append(script);
  }).catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}
