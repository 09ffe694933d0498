// A run with something of every sort in it, and ways to forge it.
import { createBot } from '../../src/bots/create-bot';
import { unpackLists } from '../../src/core/number-list';
import { createPapers, noteArrival, recordRun } from '../../src/save/run/run-record';
import { createFlatArena } from '../../src/sim/arena/arena';
import { openShop } from '../../src/sim/places/shop';
import { startSideshow } from '../../src/sim/places/sideshows';
import { rewardOf, spawnReward } from '../../src/sim/rules/rewards';
import { TOWER_ROWS } from '../../src/sim/state/run';
import { SHIPPED } from '../support/content';
import { cheat, play, playWhile, put, raise, stage } from '../support/stage';

export function recordBusyRun() {
  const spot = (x, z, fields) => ({ x, y: 0, z, heading: 0, ...fields });
  const arena = raise(createFlatArena(26), [10, 10, 16, 16], 3);
  arena.props.push(spot(-8, 8, { kind: 'barrel', radius: 1, height: 2 }));
  arena.launcherSpots.push(spot(3, 0, { launcher: 'human-cannon' }), spot(-3, 0, { launcher: 'trampoline' }));
  arena.launcherSpots.push(spot(-3, 5, { launcher: 'trapeze' }));
  for (const [index, reward] of ['prop-stall', 'limelight', 'ticket-roll'].entries())
    arena.rewardSpots.push(spot(0, 2 - 4 * index, { reward, isFallback: false }));
  arena.setPieces.push({
    id: SHIPPED['set-pieces'].list[0].id,
    mat: 'none',
    x: 0,
    z: 9,
    width: 4,
    depth: 4,
    heading: 0,
  });
  arena.posts.push({ x: 9, y: 0, z: -9, enemy: 'usher' });

  const world = stage({ content: SHIPPED, arena, isInvulnerable: true, tier: 3 });
  const papers = createPapers();
  const bot = { name: 'expert', memory: createBot('expert', 'forgery').memory };
  noteArrival(papers, world, bot);
  for (const name of ['juggling-ball', 'cream-pie', 'fire-hoop', 'boomerang-hat']) cheat(world, name, 3);
  for (const name of ['big-heart', 'matchbook', 'tap-shoes', 'drum-roll', 'headliner', 'elite']) cheat(world, name);
  play(world, 200, { choice: 0 });
  cheat(world, 'kill-all');
  cheat(world, 'elite', 3);
  const {
    members,
    players: [player],
  } = world;
  playWhile(world, () => [members.Mark, members.Projectile, members.Pickup].some(({ length }) => !length), {
    choice: 0,
  });
  const [stall, sideshow] = members.Interactable;
  startSideshow(world, player, sideshow, rewardOf(world, sideshow).payout);
  openShop(world, player, stall, rewardOf(world, stall).payout);
  player.build.boons.push({ id: 'giddy', stacks: 1, strength: 1, grantedTick: 0, endTick: 9000 });
  const { act, tick } = world.state;
  act.towers = [
    { x: 6, y: 0, z: -6, row: TOWER_ROWS[0], tick, prize: spawnReward(world, 'hanging-purse', spot(6, -6), 0) },
  ];
  world.components.Enemy.towerRow.fill(0);
  put(world, 'spectator', 6, -7, { towerRow: TOWER_ROWS[0] });
  put(world, 'spectator', 7, -7, { tumblesFor: 0 });
  act.surge = { x: 6, z: -7, tick, target: 0 };
  Object.assign(player.tricks, { undermined: { x: 6, z: -7, tick, kills: 2 }, avalanche: { x: 7, z: -7, tick } });
  player.tricks.ride.trapeze = 2;
  return JSON.parse(JSON.stringify(recordRun(world, papers, bot, 0), unpackLists));
}

const NUMBERS = [-1e29, -2e9, -1, 0, 0.5, 1, 3, 40, 255, 9e4, 2e9, 1e29, 1e300];
export const FORGED_VALUES = [undefined, null, true, '', 'mime', '__proto__', [], [[]], {}, ...NUMBERS];

/** Every field, and the first entry of every list. */
export function listPaths(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  const keys = Array.isArray(value) ? Object.keys(value).slice(0, 1) : Object.keys(value);
  return [path, ...keys.flatMap((key) => listPaths(value[key], [...path, key]))];
}

/** A number in a list of numbers is forged in every entry, so that it reaches every sort of entity. */
export function forge(record, path, value) {
  const forged = structuredClone(record);
  const holder = path.slice(0, -1).reduce((outer, key) => outer[key], forged);
  if (path.includes('fields') && Array.isArray(holder)) holder.fill(value);
  else holder[path.at(-1)] = value;
  return JSON.parse(JSON.stringify(forged));
}
