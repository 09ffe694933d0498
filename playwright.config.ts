import { defineConfig } from '@playwright/test';
import { browserOptions } from './tools/lib/browser';

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/e2e/support/serve-build.ts',
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 420_000,
  expect: { timeout: 60_000 },
  // A service worker would hide requests from the tests' routes. continue.spec.ts lets it in.
  use: {
    actionTimeout: 60_000,
    viewport: { width: 640, height: 360 },
    serviceWorkers: 'block',
    launchOptions: browserOptions(),
  },
});
