import { defineConfig } from 'vite';
import { CHUNK_OPTIONS } from './tools/vite/chunks';
import { contentOnDisk } from './tools/vite/content-on-disk';
import { gameIcons } from './tools/vite/icons';
import { offlineWorker } from './tools/vite/offline';
import { preloadGame } from './tools/vite/preload-game';
import { sharedWorkers } from './tools/vite/shared-workers';
import { shippedContent } from './tools/vite/shipped-content';

export default defineConfig({
  // Relative addresses let the site stand in any folder.
  base: './',
  plugins: [gameIcons(), shippedContent(), contentOnDisk(), sharedWorkers(), preloadGame(), offlineWorker()],
  worker: { format: 'es' },
  build: {
    target: 'es2023',
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: CHUNK_OPTIONS,
    license: { fileName: 'licences.md' },
  },
});
