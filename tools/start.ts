import { runServeCommand } from '../bin/serve.js';
import { runCommand } from './lib/command-line';
import { buildSite } from './lib/site';

await runCommand(() =>
  runServeCommand({
    name: 'npm start --',
    description: 'Builds the game, serves it on this computer and prints its address.',
    prepare: buildSite,
  }),
);
