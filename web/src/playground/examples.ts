import type { Key } from '../i18n/words';
import type { Sketch } from '../share/sketch';

/** The files of web/examples, filled in by the build. */
declare const EXAMPLE_FILES: Record<string, string>;

export interface Example {
  title: Key;
  sketch: Sketch;
}

export const examples: Example[] = Object.entries(EXAMPLE_FILES).map(([file, source]) => {
  const [, name, extension] = /^\d+-(.+)\.(\w+)$/.exec(file) ?? [];
  return { title: `example.${name}` as Key, sketch: { source, filename: `main.${extension}`, settings: {} } };
});
