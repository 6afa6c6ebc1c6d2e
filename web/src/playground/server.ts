// What `loopscope serve` offers beyond static files.
import { useEffect, useState } from 'preact/hooks';
import { indexTrace } from '../playback/indexer';
import type { Recording } from '../playback/recording';
import type { RunResult } from '../runner/api';
import type { Sketch } from '../share/sketch';

/** server.json. */
export interface Server {
  native?: boolean;
  backend?: string;
  /** The course's path, if the site has one. */
  course?: string;
}

export function useServer(): Server {
  const [server, setServer] = useState<Server>({});
  useEffect(() => {
    fetch('server.json')
      .then((response) => response.json())
      .then(setServer, () => setServer({}));
  }, []);
  return server;
}

export class ServerError extends Error {
  constructor(
    readonly busy: boolean,
    message: string,
  ) {
    super(message);
  }
}

export async function recordNatively({ source, filename, settings }: Sketch, signal: AbortSignal): Promise<Recording> {
  const body = JSON.stringify({ filename, source, options: settings });
  const response = await fetch('api/run', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body,
    signal,
  }).catch((error: Error) => Promise.reject(new ServerError(false, error.message)));
  if (!response.ok) {
    const answer = await response.json().catch(() => undefined);
    throw new ServerError(response.status === 503, answer?.error?.message ?? `HTTP ${response.status}`);
  }
  const result: RunResult = await response.json();
  return indexTrace(result.trace, result);
}
