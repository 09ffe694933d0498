import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { loadContent } from '../../src/content/load';
import { createFlatArena } from '../../src/sim/arena/arena';
import { prizeIndexOf } from '../../src/sim/places/prizes';
import { viewRun } from '../../src/sim/read';
import { priceOf } from '../../src/sim/rewards/payout';
import { isElite } from '../../src/sim/rules/enemies';
import { readPressure } from '../../src/sim/rules/pressure';
import { rewardOf } from '../../src/sim/rules/rewards';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { wheelTurnsAfter } from '../../src/view/cast/reward-renderer';
import { filesWith } from '../support/content';
import { kill, putReward, ring, rulebookWith } from '../support/rulebook';
import { cheat, only, play, playSeconds, playWhile, raise, teleport, typesOf } from '../support/stage';
import { throughJson } from '../support/through-json';
import { watch } from '../ui/rig';

const HOLD = { interactHeld: true };
const terms = (fields) => (reward) => Object.assign(reward.payout, fields);
const content = rulebookWith({
  'rewards/challenge-bell.json': terms({ trial: { type: 'elites', count: 2, affixCount: 1 } }),
  'rewards/limelight.json': terms({
    trial: { type: 'spotlight', radius: 6, colour: '#ffffff', seconds: 4, limitSeconds: 10, crowdPercent: 100 },
  }),
  'rewards/prize-wheel.json': terms({ price: 20, trial: { type: 'spin', seconds: 1 } }),
  'rewards/fortune-teller.json': terms({ price: 20 }),
});
const SIDESHOWS = content.rewards.list.filter(({ payout }) => payout.type === 'sideshow').map(({ id }) => id);

function begin(id, options = {}) {
  const world = ring({ content, isInvulnerable: true, ...options });
  world.players[0].progress.tickets = 20;
  const entity = putReward(world, id);
  playWhile(world, () => world.components.Interactable.spentTick[entity] < 0, HOLD);
  return { world, entity };
}

const elitesOf = (world) => world.members.Enemy.filter((enemy) => isElite(world, enemy));
const capOf = (world) => readPressure(world).cap;
const isRunning = (world) => world.state.act.places.trials.length > 0;

describe('the Challenge Bell', () => {
  test('summons its elites, and pays a free premium chest only when the last of them is dead', () => {
    const { world } = begin('challenge-bell');
    playSeconds(world, 2);
    const [first, second, ...others] = elitesOf(world);
    expect([second !== undefined, others]).toEqual([true, []]);
    kill(world, first);
    expect(typesOf(playSeconds(world, 1))).not.toContain('sideshow-won');
    const before = [...world.members.Interactable];
    kill(world, second);
    expect(only(play(world, 2), 'sideshow-won')).toHaveLength(1);
    const prize = world.members.Interactable.findLast((entity) => !before.includes(entity));
    expect([rewardOf(world, prize).id, priceOf(world, world.players[0], prize)]).toEqual(['premium-chest', 0]);
  });

  test('points the way to a challenger who is out of sight, until none is left', () => {
    const rig = watch(begin('challenge-bell').world);
    rig.play(2);
    expect(rig.shown.trialPointer.distance).toBeGreaterThan(0);
    for (const elite of elitesOf(rig.world)) kill(rig.world, elite);
    rig.play(0.1);
    expect(rig.shown.trialPointer).toBeNull();
  });

  test('gives nothing, and ends, when no elite can come', () => {
    const { world } = begin('challenge-bell', { arena: createFlatArena(15) });
    expect(typesOf(playSeconds(world, 11)).filter((type) => type.startsWith('sideshow'))).toEqual(['sideshow-lost']);
  });
});

describe('the Limelight', () => {
  test('doubles the crowd while it shines, counts only time in the circle, and gives a boon', () => {
    const { world } = begin('limelight');
    const usual = ring({ content });
    expect(capOf(world)).toBeGreaterThanOrEqual(2 * capOf(usual));
    playSeconds(world, 3);
    teleport(world, 9, 0);
    playSeconds(world, 3);
    teleport(world, 7, 0);
    const statsBefore = world.players[0].stats;
    expect(playWhile(world, () => isRunning(world)).find(({ type }) => type === 'sideshow-won').tick).toBe(60 + 7 * 60);
    expect(world.players[0].build.boons).toHaveLength(1);
    expect(world.players[0].stats).not.toEqual(statsBefore);
    usual.state.act.ticks = world.state.act.ticks;
    expect(capOf(world)).toBe(capOf(usual));
  });

  test('goes out with no prize for somebody who keeps to the tier below', () => {
    const world = ring({ content, arena: raise(createFlatArena(60), [-2, -4, 4, 4], 3) });
    const entity = putReward(world, 'limelight');
    playWhile(world, () => world.components.Interactable.spentTick[entity] < 0, HOLD);
    teleport(world, 6, 0);
    expect(typesOf(playWhile(world, () => isRunning(world)))).toContain('sideshow-lost');
    expect(world.players[0].build.boons).toEqual([]);
  });

  test('shows its progress and its prize in the HUD', () => {
    const rig = watch(begin('limelight').world);
    rig.play(2);
    expect(rig.shown.trial).toMatchObject({ goal: 'Stay in the circle', share: 0.5 });
    expect(rig.shown.trialPointer).toBeNull();
    rig.play(2);
    const { name } = content.boons.get(rig.world.players[0].build.boons[0].id);
    expect([rig.shown.trial, rig.shown.banner.title]).toEqual([null, name]);
  });
});

describe('the Prize Wheel', () => {
  const wheel = content.rewards.get('prize-wheel').payout;

  test('refuses a player who lacks the stake', () => {
    const world = ring({ content });
    world.players[0].progress.tickets = 19;
    putReward(world, 'prize-wheel');
    expect(typesOf(playSeconds(world, 2, HOLD))).toEqual(['hold-refused']);
  });

  test('takes the stake, comes to rest on the prize that it gives, and gives every gift of every prize', () => {
    const seen = new Set();
    for (let seed = 0; seed < 60 && seen.size < wheel.prizes.length; seed++) {
      const { world, entity } = begin('prize-wheel', { seed: String(seed) });
      const index = prizeIndexOf(world, world.players[0], entity, wheel);
      if (seen.has(index)) continue;
      seen.add(index);
      world.players[0].health = 1;
      expect(world.players[0].progress.tickets).toBe(0);
      expect(only(playSeconds(world, 1), 'sideshow-won')).toMatchObject([{ prizeIndex: index }]);
      expect((wheelTurnsAfter(viewRun(world), entity, wheel, 1) % 1) * wheel.prizes.length).toBeCloseTo(index);
      const given = {
        tickets: world.players[0].progress.tickets > 0,
        heal: world.players[0].health > 50,
        boon: world.players[0].build.boons.length > 0,
        reward: world.members.Interactable.length > 1,
        elites: elitesOf(world).length > 0,
      };
      expect(Object.keys(given).filter((type) => given[type])).toEqual(
        wheel.prizes[index].gifts.map(({ type }) => type),
      );
    }
    expect(seen.size).toBe(wheel.prizes.length);
  });
});

test("the Barker's Horn grows the crowd until the Act ends, and its luck lasts beyond", () => {
  const { world } = begin('barker-horn');
  const [luck, cap] = [world.players[0].stats.luck, capOf(world)];
  play(world, 1);
  expect(capOf(world) / cap).toBeGreaterThan(1.1);
  cheat(world, 'next-act');
  expect(world.state.act.places.crowdPercent).toBe(0);
  expect(world.players[0].stats.luck).toBeGreaterThan(luck);
});

describe.each(SIDESHOWS)('%s', (id) => {
  test('is used once, and a run saved in the middle of it goes on alike', () => {
    const { world } = begin(id);
    playSeconds(world, 0.5);
    const reloaded = restoreWorld(world.content, throughJson(takeSnapshot(world)));
    const [events] = [world, reloaded].map((each) => playSeconds(each, 4, HOLD));
    expect(hashWorld(reloaded)).toBe(hashWorld(world));
    expect(only(events, 'hold-started').filter((event) => event.reward === id)).toEqual([]);
  });

  test('is sought out and seen through by the expert bot', () => {
    const world = ring({ content, weapons: ['juggling-ball'], stats: { damage: 5000 } });
    Object.assign(world.players[0].progress, { tickets: 20, level: 30 });
    const entity = putReward(world, id, 15);
    const bot = createBot('expert', 'sideshow');
    const isOver = () => world.components.Interactable.spentTick[entity] >= 0 && !isRunning(world);
    while (!isOver() && world.state.tick < 2400) playUntil(world, [bot], world.state.tick + 30);
    const { payout } = content.rewards.get(id);
    const { isBooby } = payout.prizes[prizeIndexOf(world, world.players[0], entity, payout)];
    expect([isOver(), world.players[0].tally.sideshowsWon]).toEqual([true, Number(!isBooby)]);
  });
});

test('a Sideshow that cannot be won, or whose prize is the way out, is reported', () => {
  const { problems } = loadContent(
    filesWith({
      'rewards/limelight.json'({ payout }) {
        payout.trial.limitSeconds = payout.trial.seconds;
        payout.prizes[0].gifts = [{ type: 'reward', reward: 'stage-door' }];
      },
    }),
  );
  expect(problems.filter(({ severity }) => severity === 'error').map(({ path }) => path)).toEqual([
    'payout.trial.limitSeconds',
    'payout.prizes[0].gifts[0].reward',
  ]);
});
