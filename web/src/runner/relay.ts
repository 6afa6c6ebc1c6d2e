// The script of relay.html: it passes messages between another origin's page and a worker on this one.
import { connectWorker } from './connection.js';
import { engineFiles } from './files.js';
import type { ToWorker } from './protocol.js';

const base = new URL('.', location.href);

addEventListener('message', ({ data, ports: [port] }) => {
  if (data !== 'loopscope' || !port) return;
  const worker = connectWorker(new URL(engineFiles.worker, base), (message) => port.postMessage(message));
  // Any site may frame this page, so none may choose what is loaded and cached on this origin.
  port.onmessage = ({ data: message }: MessageEvent<ToWorker>) =>
    worker.send(message.type === 'prepare' ? { ...message, base: base.href, files: engineFiles } : message);
  port.postMessage('connected');
});
