// Whole bot runs with their outcomes on file, so that a refactoring is held to more than agreeing with itself.
// A change of rules or content moves them on purpose: pin them again with `PINNED=all npx vitest run pinned -u`.
import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { ticksOf } from '../../src/core/time';
import { startRun } from '../../src/sim/headless';
import { SHIPPED } from '../support/content';
import { setupOf } from '../support/stage';

const LAST_TICK = ticksOf(40 * 60);
const QUICK = [
  ['novice', { performer: 'fire-dancer' }],
  ['novice', { performer: 'strongman', tier: 5 }],
  ['novice', { performer: 'magician', mode: 'sold-out' }],
];
const SLOW = [
  ['expert', { performer: 'juggler' }],
  ['expert', { performer: 'ringmaster' }],
  ['expert', { performer: 'clown', tier: 4 }],
];

for (const [bot, terms] of process.env.PINNED === 'all' ? [...QUICK, ...SLOW] : QUICK) {
  const name = [bot, ...Object.values(terms)].map(String).join('-');
  test(name, { timeout: 900_000 }, async () => {
    const world = startRun(SHIPPED, setupOf({ seed: 'pinned', ...terms }));
    playUntil(world, [createBot(bot, 'pinned')], LAST_TICK);
    const { phase, tick, timeline } = world.state;
    const { tally, progress } = world.players[0];
    const outcome = {
      phase,
      ticks: tick,
      kills: tally.kills,
      level: progress.level,
      tickets: progress.tickets,
      damageTaken: tally.damageTaken,
      damageByWeapon: tally.damageByWeapon,
      timeline: timeline.map(({ seconds, event }) => `${ticksOf(seconds)} ${event}`).join(', '),
    };
    await expect(JSON.stringify(outcome, null, 2)).toMatchFileSnapshot(`pinned/${name}.json`);
  });
}
