import { defineConfig } from 'vite';
import { gameIcons } from './tools/vite/icons';

export default defineConfig({
  // Relative addresses let the site stand in any folder.
  base: './',
  plugins: [gameIcons()],
  worker: { format: 'es' },
  build: {
    target: 'es2023',
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    license: { fileName: 'licences.md' },
  },
});
