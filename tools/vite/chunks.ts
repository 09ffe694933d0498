// Left to itself the bundler makes a chunk for each mix of importers, which is some ninety files to reach the title.
import type { BuildEnvironmentOptions } from 'vite';

/** Each takes in what it imports, unless an earlier one has. The loading workers need only the first two. */
const GROUPS = [
  { name: 'core', test: /\/src\/core\/|\/src\/content\/catalog\.ts|\/comlink\// },
  { name: 'arena', test: /\/src\/sim\/arena\// },
  { name: 'zod', test: /\/node_modules\/zod\// },
  { name: 'simulation', test: /\/src\/sim\/(?!trials\/)/ },
];

export const CHUNK_OPTIONS: BuildEnvironmentOptions['rolldownOptions'] = {
  // Then a worker that takes one function from sim/read does not run the whole simulation and its schemas.
  treeshake: { moduleSideEffects: [{ test: /\/src\/(sim|content|core)\//, sideEffects: false }] },
  output: { codeSplitting: { groups: GROUPS } },
};
