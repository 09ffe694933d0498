#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runServeCommand, SITE_FOLDER } from './serve.js';

await runServeCommand({
  name: 'circussy-one',
  description: 'Serves Circussy One on this computer and prints its address.',
  prepare() {
    if (existsSync(join(SITE_FOLDER, 'index.html'))) return;
    console.error('error: this copy of the game was never built. Install it again with its scripts allowed.');
    process.exit(1);
  },
});
