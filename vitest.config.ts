import { configDefaults, defineConfig } from 'vitest/config';

/** These touch no globals, so their files can share one load of the modules and the content. */
const HEADLESS = 'tests/{app,arena,bots,builds,content,core,crowd,places,save,sim}/**/*.test.ts';

export default defineConfig({
  test: {
    testTimeout: 180_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'headless',
          include: [HEADLESS],
          isolate: false,
          // Vite's runner reads every import through a getter, which makes the simulation several times slower.
          experimental: { viteModuleRunner: false, nodeLoader: false },
          execArgv: ['--import', 'tsx'],
        },
      },
      {
        extends: true,
        test: { name: 'isolated', include: ['tests/**/*.test.ts'], exclude: [...configDefaults.exclude, HEADLESS] },
      },
    ],
  },
});
