import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/support/global-setup.js',
    testTimeout: 180_000,
    maxWorkers: '100%',
    // Files share one load of the modules and the content, so each must put back any global that it changes.
    isolate: false,
    // Vite's runner reads every import through a getter, which makes the simulation several times slower.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ['--import', 'tsx'],
  },
});
