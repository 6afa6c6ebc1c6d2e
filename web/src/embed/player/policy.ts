import { LoopscopeError } from '../../runner/api';

/** What the page's security policy has refused since the player was loaded. */
const refused = new Set<string>();

document.addEventListener('securitypolicyviolation', ({ disposition, blockedURI }) => {
  if (disposition === 'enforce') refused.add(blockedURI);
});

/** To a script, a worker or frame that a policy forbids looks like one that failed to download. */
export function blamePolicy(error: unknown, base: string): unknown {
  if (!(error instanceof LoopscopeError) || error.kind !== 'download') return error;
  const folder = new URL('.', base);
  // A refused frame is reported by its origin alone.
  const isOurs = (url: string): boolean => url.startsWith(folder.href) || url.replace(/\/$/, '') === folder.origin;
  return [...refused].some(isOurs) ? new LoopscopeError('blocked', error.message) : error;
}
