import type { EngineFiles } from './protocol.js';

declare const ENGINE_FILES: EngineFiles;

/** Filled in by the build. */
export const engineFiles: EngineFiles = ENGINE_FILES;
