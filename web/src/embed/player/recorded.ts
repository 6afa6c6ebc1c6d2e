import type { RunResult } from '../../runner/api';
import { readTraceFile } from '../../share/trace-file';
import type { Stream } from '../../trace/types';

/**
 * The result of a run that was recorded when the site was built. There is none if the file is
 * missing, unreadable or of another program: the engine can still give the right answer.
 */
export async function recordedResult(url: string, source: string, signal: AbortSignal): Promise<RunResult | undefined> {
  const trace = await fetch(url, { signal })
    .then(async (response) => readTraceFile(await response.blob()))
    .catch(() => undefined);
  if (trace?.program.source.replaceAll('\r\n', '\n').trimEnd() !== source.trimEnd()) return undefined;
  const printed = (wanted: Stream): string =>
    trace.events
      .map(({ kind, stream = 'stdout', text }) => (kind === 'output' && stream === wanted ? text : ''))
      .join('');
  return { stdout: printed('stdout'), stderr: printed('stderr'), exitCode: trace.end.exitCode, trace };
}
