// npm runs this when it packs the game, or installs it from git.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { runCommand } from './lib/command-line';
import { buildSite, PROJECT_FOLDER } from './lib/site';

/**
 * A global install from git runs a second npm in a temporary clone. That one inherits `--global`, and so replaces the
 * package's folder with a link to the clone, which is deleted a moment later. This puts the folder back, to be filled
 * from the tarball. The dependencies that were in it are lost, which is why the package bundles them.
 */
function restoreGlobalFolder(): void {
  const { npm_config_global: isGlobal, _PACOTE_NO_PREPARE_: isSecondNpm } = process.env;
  if (isGlobal !== 'true' || isSecondNpm || !basename(PROJECT_FOLDER).startsWith('git-clone')) return;
  const folder = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'circussy-one');
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(PROJECT_FOLDER)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

await runCommand(async () => {
  await buildSite();
  restoreGlobalFolder();
});
