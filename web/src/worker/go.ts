import 'go-wasm-exec';

declare class Go {
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare const fs: { writeSync(descriptor: number, bytes: Uint8Array): number };

/** A Go command that is waiting for calls: see cmd/wasm/internal/door. */
export interface GoProgram<Host> {
  call(operation: string, requestJson: string, host: Host): Promise<string>;
  memory: WebAssembly.Memory;
}

// Go writes only when it dies. The start says why; the stack dump after it is for no user.
const LAST_WORDS_LENGTH = 200;
let lastWords = '';
fs.writeSync = (_descriptor, bytes) => {
  if (lastWords.length < LAST_WORDS_LENGTH) lastWords += new TextDecoder().decode(bytes);
  return bytes.length;
};

export async function startGo<Host>(
  module: WebAssembly.Module,
  onDeath: (why: string) => void,
): Promise<GoProgram<Host>> {
  const go = new Go();
  go.exit = () => onDeath(lastWords.split('\n')[0] ?? '');
  const instance = await WebAssembly.instantiate(module, go.importObject);
  const call = await new Promise<GoProgram<Host>['call']>((resolve, reject) => {
    Object.assign(globalThis, { loopscopeDoor: resolve });
    go.run(instance).catch(reject);
  });
  return { call, memory: instance.exports['mem'] as WebAssembly.Memory };
}
