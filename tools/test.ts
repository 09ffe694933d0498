import { Argument } from 'commander';
import { createCommand, runCommand, UserError } from './lib/command-line';
import { runPackageBin } from './lib/package-bin';

const CHECKS = {
  lint: () => runPackageBin('oxlint', 'oxlint', ['--type-aware', '--deny-warnings']),
  format: () => runPackageBin('prettier', 'prettier', ['--check', '.']),
  types: () => runPackageBin('typescript', 'tsc', ['--noEmit']),
  content: () => runPackageBin('tsx', 'tsx', ['tools/validate.ts']),
  unit: () => runPackageBin('vitest', 'vitest', ['run']),
  browser: () => runPackageBin('@playwright/test', 'playwright', ['test', '--grep-invert', '@long']),
  long() {
    process.env.LONG_TESTS = '1';
    const unitsPass = runPackageBin('vitest', 'vitest', ['run', '--testNamePattern', '@long']);
    return runPackageBin('@playwright/test', 'playwright', ['test', '--grep', '@long']) && unitsPass;
  },
  engines: () => runPackageBin('vitest', 'vitest', ['run', '--config', 'vitest.engines.config.ts']),
} satisfies Record<string, () => boolean>;

type CheckName = keyof typeof CHECKS;
const CHECK_NAMES = Object.keys(CHECKS) as CheckName[];
const DEFAULT_CHECKS = CHECK_NAMES.filter((name) => name !== 'long' && name !== 'engines');

const command = createCommand('test', 'Runs the checks, quickest first, and installs a browser if there is none.')
  .addArgument(
    new Argument('[checks...]', 'run only these')
      .choices(CHECK_NAMES)
      .default(DEFAULT_CHECKS, 'all but long and engines'),
  )
  .parse();

await runCommand(() => {
  const failed = (command.processedArgs[0] as CheckName[]).filter((name) => {
    console.error(`\n== ${name} ==`);
    return !CHECKS[name]();
  });
  if (failed.length > 0) throw new UserError(`these checks failed: ${failed.join(', ')}.`);
  console.error('\nEvery check passed.');
});
