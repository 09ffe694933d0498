import { runServeCommand } from '../bin/serve.js';
import { buildForPlay } from './lib/build-for-play';
import { runCommand } from './lib/command-line';

await runCommand(() =>
  runServeCommand({
    name: 'npm start --',
    description: 'Builds the game, serves it on this computer and prints its address.',
    prepare: buildForPlay,
  }),
);
