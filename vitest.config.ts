import { configDefaults, defineConfig } from 'vitest/config';

/** These touch no globals, so their files can share one load of the modules and the content. */
const HEADLESS = 'tests/{arena,bots,builds,content,core,crowd,save,sim}/**/*.test.ts';

export default defineConfig({
  test: {
    testTimeout: 180_000,
    projects: [
      { extends: true, test: { name: 'headless', include: [HEADLESS], isolate: false } },
      {
        extends: true,
        test: { name: 'isolated', include: ['tests/**/*.test.ts'], exclude: [...configDefaults.exclude, HEADLESS] },
      },
    ],
  },
});
