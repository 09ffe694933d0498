import { defineConfig } from 'vite';
import { contentOnDisk } from './tools/vite/content-on-disk';
import { gameIcons } from './tools/vite/icons';
import { offlineWorker } from './tools/vite/offline';
import { sharedWorkers } from './tools/vite/shared-workers';
import { shippedContent } from './tools/vite/shipped-content';

export default defineConfig({
  // Relative addresses let the site stand in any folder.
  base: './',
  plugins: [gameIcons(), shippedContent(), contentOnDisk(), sharedWorkers(), offlineWorker()],
  worker: { format: 'es' },
  build: {
    target: 'es2023',
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: 'licences.md' },
  },
});
