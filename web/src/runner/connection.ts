import type { FromWorker, ToWorker } from './protocol.js';

/** A worker, wherever it lives. Nothing is delivered after `close`. */
export interface Connection {
  send(message: ToWorker): void;
  close(): void;
}

type Receiver = (message: FromWorker) => void;

const RELAY_PATIENCE_MS = 3000;

/** Starts the worker in this page. A script on another origin has to be loaded by a blob. */
export function connectWorker(script: URL, receive: Receiver): Connection {
  const blobUrl =
    script.origin === location.origin
      ? undefined
      : URL.createObjectURL(new Blob([`importScripts(${JSON.stringify(script)})`], { type: 'text/javascript' }));
  const worker = new Worker(blobUrl ?? script, { name: 'loopscope' });
  if (blobUrl) URL.revokeObjectURL(blobUrl);

  let heardFrom = false;
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    heardFrom = true;
    receive(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    receive({
      type: 'failed',
      kind: heardFrom ? 'crash' : 'download',
      message: event.message || `${script.href} could not be loaded as a worker`,
    });
  };
  return {
    send: (message) => worker.postMessage(message),
    close() {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    },
  };
}

/**
 * Starts the worker in a hidden frame on the engine's own origin. That is the only way to read
 * the engine from a host that sends no CORS headers.
 */
export function connectRelay(base: URL, receive: Receiver): Connection {
  const { port1: port, port2 } = new MessageChannel();
  const frame = document.createElement('iframe');
  let silence: ReturnType<typeof setTimeout> | undefined;
  const fail = (message: string): void => receive({ type: 'failed', kind: 'download', message });

  frame.hidden = true;
  frame.src = new URL('relay.html', base).href;
  frame.onload = () => {
    frame.onload = null;
    frame.contentWindow?.postMessage('loopscope', base.origin, [port2]);
    // A frame that was refused or not found loads all the same, and then says nothing.
    silence = setTimeout(fail, RELAY_PATIENCE_MS, `${base.href} does not answer`);
  };
  port.onmessage = ({ data }: MessageEvent<FromWorker | 'connected'>) => {
    clearTimeout(silence);
    if (data !== 'connected') receive(data);
  };
  // Outside the body, which sites replace when they navigate.
  document.documentElement.append(frame);
  return {
    send: (message) => port.postMessage(message),
    close() {
      clearTimeout(silence);
      port.onmessage = null;
      port.close();
      frame.remove();
    },
  };
}
