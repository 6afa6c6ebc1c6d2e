import type { BuildOptions } from 'esbuild';
import { catalogues, type Catalogue, type Key } from '../../src/i18n/words';
import { writeAsset, type Part } from '../context';

/** A few messages in every language, as JSON, for a script that is too small to carry the catalogues. */
function messages(keys: Record<string, Key>): string {
  const from = (catalogue: Catalogue): object =>
    Object.fromEntries(Object.entries(keys).map(([name, key]) => [name, catalogue[key]]));
  return JSON.stringify(Object.fromEntries(Object.entries(catalogues).map(([tag, each]) => [tag, from(each)])));
}

const embed: Part = async (bundle) => {
  async function text(entry: string, options?: BuildOptions): Promise<string> {
    const { outputFiles = [] } = await bundle({ entryPoints: [entry], write: false, ...options });
    return outputFiles[0]!.text;
  }
  const css = async (entry: string): Promise<string> => JSON.stringify(await text(entry));
  // Classic scripts need no CORS headers. They are read in the host page's encoding, so they are ASCII.
  const classic = { format: 'iife', charset: 'ascii' } as const;

  const lazy = async (name: string, entry: string, define = {}): Promise<string> =>
    JSON.stringify(writeAsset(name, 'js', Buffer.from(await text(entry, { ...classic, define }))));

  const player = await lazy('player', 'src/embed/player/main.ts', {
    PLAYER_CSS: await css('src/embed/player/player.css'),
    EDITOR_FILE: await lazy('editor', 'src/embed/editor.tsx'),
  });
  await bundle({
    ...classic,
    entryPoints: { embed: 'src/embed/loader/main.ts' },
    define: {
      PLAYER_FILE: player,
      LOADER_CSS: await css('src/embed/loader/loader.css'),
      LOADER_WORDS: messages({
        run: 'action.run',
        predict: 'embed.predict',
        edit: 'embed.edit',
        unavailable: 'embed.unavailable',
      }),
    },
  });
  await bundle({
    ...classic,
    entryPoints: [
      { in: 'src/embed/frame/main.ts', out: 'frame' },
      { in: 'src/embed/frame/frame.css', out: 'frame' },
    ],
    define: {
      FRAME_WORDS: messages({
        placeholder: 'page.placeholder',
        damaged: 'embed.damaged',
        newer: 'embed.newer',
        large: 'embed.large',
      }),
    },
  });
};

export default embed;
