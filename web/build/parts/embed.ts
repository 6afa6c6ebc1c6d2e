import type { BuildOptions } from 'esbuild';
import { catalogues } from '../../src/i18n/words';
import { writeAsset, type Part } from '../context';

const loaderWords = Object.entries(catalogues).map(([language, catalogue]) => [
  language,
  {
    run: catalogue['action.run'],
    predict: catalogue['embed.predict'],
    edit: catalogue['embed.edit'],
    unavailable: catalogue['embed.unavailable'],
  },
]);

const embed: Part = async (bundle) => {
  async function text(entry: string, options?: BuildOptions): Promise<string> {
    const { outputFiles = [] } = await bundle({ entryPoints: [entry], write: false, ...options });
    return outputFiles[0]!.text;
  }
  const css = async (entry: string): Promise<string> => JSON.stringify(await text(entry));
  // Classic scripts need no CORS headers. They are read in the host page's encoding, so they are ASCII.
  const classic = { format: 'iife', charset: 'ascii' } as const;

  const player = await text('src/embed/player/main.ts', {
    ...classic,
    define: { PLAYER_CSS: await css('src/embed/player/player.css') },
  });
  await bundle({
    ...classic,
    entryPoints: { embed: 'src/embed/loader/main.ts' },
    define: {
      PLAYER_FILE: JSON.stringify(writeAsset('player', 'js', Buffer.from(player))),
      LOADER_CSS: await css('src/embed/loader/loader.css'),
      LOADER_WORDS: JSON.stringify(Object.fromEntries(loaderWords)),
    },
  });
};

export default embed;
