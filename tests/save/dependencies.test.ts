import { describe, expect, test } from 'vitest';
import { loadWithPacks } from '../../src/content/packs/load-packs';
import { describeLosses, openRun } from '../../src/save/run/open-run';
import { createFlatArena } from '../../src/sim/arena/arena';
import { addAffix } from '../../src/sim/brains/elites';
import { currentAct, tierAt } from '../../src/sim/rules/clock';
import { spawnReward } from '../../src/sim/rules/rewards';
import { hashWorld } from '../../src/sim/snapshot';
import { readIconSet } from '../../tools/vite/icons';
import { contentWith, SHIPPED, shippedFiles } from '../support/content';
import { play, put } from '../support/stage';
import { factsOf } from './run-facts';
import { copyOf, packOf, reread, smallFight } from './support';

const { acts, tiers } = SHIPPED.config.run;
const ICONS = [...readIconSet().keys()];

function withPacks(...texts) {
  const { content, refusals } = loadWithPacks(shippedFiles, ICONS, texts);
  expect(refusals.flat()).toEqual([]);
  return content;
}

const adding = (...things) =>
  Object.fromEntries(
    things.map(([path, id, fields]) => [`${path.split('/')[0]}/${id}.json`, copyOf(path, id, fields)]),
  );

const CAST = packOf('New faces', {
  added: adding(
    ['enemies/spectator.json', 'gawper', { name: 'Gawper' }],
    ['affixes/hasty.json', 'shy', { name: 'Shy' }],
    ['rewards/open-chest.json', 'trunk', { name: 'Trunk' }],
    ['launchers/trampoline.json', 'mattress', { name: 'Mattress' }],
    ['items/horseshoe.json', 'barrel', { name: 'Barrel' }],
    ['items/horseshoe.json', 'spectator', { name: 'Toy Spectator' }],
    ['performers/juggler.json', 'poet', { name: 'Poet' }],
  ),
});
const TOUR = packOf('On tour', {
  added: adding(
    ['headliners/baron-box-office.json', 'big-bob', { name: 'Big Bob' }],
    ['acts/opening-act.json', 'prologue', { name: 'Prologue', headliner: 'big-bob' }],
    ['tiers/evening-show.json', 'preview', { name: 'Preview' }],
  ),
  changed: { 'config/run.json': { acts: ['prologue', ...acts], tiers: tiers.toSpliced(1, 0, 'preview') } },
});
const PACKED = withPacks(CAST, TOUR);

describe('a run that was played with packs', () => {
  const arena = createFlatArena(26);
  const spot = { y: 0, z: 12, heading: 0 };
  arena.launcherSpots.push({ ...spot, x: -9, launcher: 'mattress' }, { ...spot, x: 9, launcher: 'human-cannon' });
  const { world, record } = smallFight({ content: PACKED, arena, tier: 2, cheats: ['headliner', 'barrel'] });
  put(world, 'gawper', 9, -9);
  addAffix(world, put(world, 'bouncer', -9, -9), 'shy');
  spawnReward(world, 'trunk', { x: 5, y: 0, z: 5 }, 0);
  world.state.act.launchers[1].threwTick = 77;
  const saved = reread(record());

  test('knows what it uses by kind and id, and the pack of each', () => {
    expect(saved.dependencies.things).toEqual(
      expect.arrayContaining([
        { kind: 'headliners', id: 'big-bob', name: 'Big Bob', pack: 'On tour' },
        { kind: 'weapons', id: 'juggling-ball', name: 'Juggling Ball', pack: null },
      ]),
    );
  });

  test('names everything that is missing, with its pack, and plays on without it', () => {
    const opened = openRun(SHIPPED, saved);
    expect(describeLosses(opened).split('\n').toSorted()).toEqual([
      'From the pack "New faces": the enemy "Gawper" (gawper), the affix "Shy" (shy), the reward "Trunk" (trunk), ' +
        'the item "Barrel" (barrel), the launcher "Mattress" (mattress).',
      'From the pack "On tour": the Headliner "Big Bob" (big-bob), the Act "Prologue" (prologue), ' +
        'the tier "Preview" (preview), its changes to the game.',
      'This run uses content that is not in the game now.',
    ]);
    expect(opened.world.state.act.launchers).toEqual([{ heading: 0, threwTick: 77 }]);
    play(opened.world, 200, { choice: 0 });
    expect(factsOf(opened.world).headliner.id).toBe('baron-box-office');
  });

  test('is as it was when the packs are back', () => {
    openRun(SHIPPED, saved);
    const opened = openRun(PACKED, saved);
    expect(describeLosses(opened)).toBeUndefined();
    expect(hashWorld(opened.world)).toBe(hashWorld(world));
  });
});

test('a missing Performer is named with its pack', () => {
  const saved = reread(smallFight({ content: PACKED, performer: 'poet', ticks: 1 }).record());
  expect(() => openRun(SHIPPED, saved)).toThrow('needs the Performer "Poet" (poet) from the pack "New faces"');
});

test('a run keeps its Act and its tier when a pack puts others before them', () => {
  const opened = openRun(PACKED, reread(smallFight({ tier: 2, ticks: 1 }).record()));
  expect(describeLosses(opened)).toBeUndefined();
  expect(currentAct(opened.world).id).toBe(acts[0]);
  expect(tierAt(PACKED, opened.world.state.setup.tier).id).toBe(tiers[1]);
  expect(opened.papers.checkpoint.state.act.index).toBe(1);
});

test('an Act that has left the running order is missing, though its file is still there', () => {
  const shorter = contentWith({ 'config/run.json': (run) => (run.acts = acts.slice(0, 2)) });
  const opened = openRun(shorter, reread(smallFight({ ticks: 1 }).record()));
  expect(opened.missing.things).toMatchObject([{ kind: 'acts', id: acts[2] }]);
});

test('a missing item takes nothing else that is spelled like it', () => {
  const arena = createFlatArena(26);
  for (let x = -8; x < 8; x += 2) arena.props.push({ kind: 'barrel', x, y: 0, z: 15, radius: 0.5, height: 1 });
  const { world, record } = smallFight({ content: withPacks(CAST), arena, ticks: 600, seed: 'barrel' });
  expect(describeLosses(openRun(SHIPPED, reread(record())))).toBeUndefined();

  world.players[0].build.items.push('barrel', 'spectator');
  const opened = openRun(SHIPPED, reread(record()));
  expect(opened.missing.things.map(({ kind, id }) => `${kind}/${id}`)).toEqual(['items/barrel', 'items/spectator']);
  expect(factsOf(opened.world)).toEqual({ ...factsOf(world), items: {} });
  expect(factsOf(opened.world)).toMatchObject({ arena: { props: 8 }, enemies: { spectator: expect.any(Number) } });
});
