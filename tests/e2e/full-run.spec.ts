import { execFileSync } from 'node:child_process';
import { PROJECT_FOLDER } from '../../tools/lib/site';
import { expect, test } from './support/game';

const HASH_TICKS = 10_000;
const SEED = 'opening night 007';
/** An hour of play; the three Acts take a little over half that. */
const MOST_TICKS = 216_000;

test('the same seed and bot give the same hash in Node and in Chromium', async ({ game }) => {
  const flags = `--performer acrobat --bot expert --invulnerable --ticks ${HASH_TICKS} --json`.split(' ');
  const output = execFileSync(process.execPath, ['tools/run.js', 'sim', '--seed', SEED, ...flags], {
    cwd: PROJECT_FOLDER,
    encoding: 'utf8',
  });
  const { ticks, hash, level } = JSON.parse(output);
  expect(ticks).toBe(HASH_TICKS);

  await game.skipSound();
  await game.skipDrawing();
  await game.startRun(`performer=acrobat&seed=${encodeURIComponent(SEED)}&bot=expert&invulnerable`);
  await game.advance(1234);
  expect(await game.advance(HASH_TICKS - 1234)).toMatchObject({ tick: HASH_TICKS, hash, level });
});

test('the expert bot plays all three Acts, walking to each door, to the Curtain Call', async ({ game, page }) => {
  test.setTimeout(600_000);
  await game.startRun('bot=expert&invulnerable');
  const acts = new Set<number>();
  let state = await game.state();
  while (state.screen === 'playing' && state.tick < MOST_TICKS) {
    state = await game.advance(15_000);
    acts.add(state.act);
  }
  expect(state.screen).toBe('victory');
  expect([...acts]).toEqual([1, 2, 3]);
  // Each door opens 90 s after its Headliner, at 7, 9 and 11 minutes.
  expect(state.tick).toBeGreaterThan((27 * 60 + 3 * 90) * 60);
  await expect(page.getByRole('heading', { name: /curtain call/i })).toBeVisible();
});
