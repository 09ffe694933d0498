import { execFileSync } from 'node:child_process';
import { PROJECT_FOLDER } from '../../tools/lib/site';
import { SHIPPED } from '../support/content';
import { expect, test } from './support/game';

const HASH_TICKS = 10_000;
const SEED = 'opening night 007';
/** An hour of play; the three Acts take a little over half that. */
const MOST_TICKS = 216_000;

function playInNode() {
  const flags = `--performer acrobat --bot expert --invulnerable --ticks ${HASH_TICKS} --json`.split(' ');
  const command = ['tools/run.js', 'sim', '--seed', SEED, ...flags];
  return JSON.parse(execFileSync(process.execPath, command, { cwd: PROJECT_FOLDER, encoding: 'utf8' }));
}

test.use({ isHeard: true });

const RUN = `performer=acrobat&seed=${encodeURIComponent(SEED)}&bot=expert&invulnerable`;

test('the expert bot plays as it does in Node, and walks to each door to the Curtain Call', async ({ game, page }) => {
  await game.startRun(RUN);

  await test.step('the same seed and bot give the same hash in Node and in Chromium', async () => {
    const { ticks, hash, level, bill } = playInNode();
    expect(ticks).toBe(HASH_TICKS);
    await game.advance(1234);
    expect(await game.advance(HASH_TICKS - 1234)).toMatchObject({ tick: HASH_TICKS, hash, level, bill });
  });

  for (const act of [1, 2, 3]) {
    await game.advance(600);
    // One frame of each Act reaches the driver, which checks its calls.
    await game.drawFrame();
    await game.cheat('defeat-headliner');
    await game.cheat('encore');
    let state = await game.state();
    expect(state).toMatchObject({ screen: 'playing', act });
    const prompt = page.locator('.prompt-bill');
    let promised = '';
    // A door is held for 90 ticks, so its prompt is seen.
    for (let waits = 0; waits < 120 && state.screen === 'playing' && state.act === act; waits++) {
      if ((await prompt.count()) > 0) promised = (await prompt.textContent())!;
      state = await game.advance(75);
    }
    if (act < 3) {
      const { venue, headliner, houseRule } = state.bill[act];
      const rule = SHIPPED['house-rules'].get(houseRule!);
      for (const words of [SHIPPED.venues.get(venue).name, SHIPPED.headliners.get(headliner).name, rule.reward])
        expect(promised).toContain(words);
      await expect(page.locator('.house-sign')).toContainText(rule.name);
    }
    expect(state).toMatchObject(act < 3 ? { act: act + 1 } : { screen: 'victory' });
  }
  await expect(page.getByRole('heading', { name: /curtain call/i })).toBeVisible();
  await expect(page.locator('.end-bills .bill-line')).toHaveCount(3);
});

test('the expert bot plays all three Acts by their own clocks', { tag: '@long' }, async ({ game, page }) => {
  test.setTimeout(900_000);
  await game.startRun(RUN);
  const acts = new Set<number>();
  let state = await game.state();
  while (state.screen === 'playing' && state.tick < MOST_TICKS) {
    state = await game.advance(15_000);
    if (!acts.has(state.act)) await game.drawFrame();
    acts.add(state.act);
  }
  expect(state.screen).toBe('victory');
  expect([...acts]).toEqual([1, 2, 3]);
  // Each door opens 90 s after its Headliner, at 7, 9 and 11 minutes.
  expect(state.tick).toBeGreaterThan((27 * 60 + 3 * 90) * 60);
  await expect(page.getByRole('heading', { name: /curtain call/i })).toBeVisible();
});
