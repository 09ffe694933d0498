import { buildForPlay } from './lib/build-for-play';
import { createCommand, runCommand } from './lib/command-line';
import { SITE_FOLDER } from './lib/site';

createCommand('build', 'Builds the game into dist/: a static site that works from any folder of any host.').parse();

await runCommand(async () => {
  await buildForPlay();
  console.error(`The site is in ${SITE_FOLDER}`);
});
