import { defineConfig } from 'vitest/config';
import unit from './vitest.config.js';

export default defineConfig({
  test: {
    ...unit.test,
    include: ['tests/engines/*.check.ts'],
    reporters: ['verbose'],
    testTimeout: 900_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 180_000, interval: 200 } },
  },
});
