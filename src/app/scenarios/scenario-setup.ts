// Helpers that edit a world directly, for scenarios and previews only.
import type { Content } from '../../content/catalog';
import type { Item } from '../../content/schemas/item';
import { CELL_SIZE, TIER_HEIGHT } from '../../core/ground-grid';
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import { cellCentreX, cellCentreZ, CellKind } from '../../sim/arena/arena';
import { createMotor } from '../../sim/motor/motor';
import type { RunView } from '../../sim/read';
import { setBuild } from '../../sim/rules/build';
import { currentAct } from '../../sim/rules/clock';
import { xpToLeave } from '../../sim/rules/earnings';
import { spawnReward } from '../../sim/rules/rewards';
import { spawnEnemy } from '../../sim/rules/spawn';
import { NEVER } from '../../sim/state/build';
import type { World } from '../../sim/state/world';
import { LOCAL_PLAYER } from '../flow/scene';
import { spiralPoint } from '../flow/spiral';
import type { ScenarioDriver } from './scenario-driver';

/** About where a good player stands in the middle of each Act. */
const MID_ACT_LEVELS = [12, 28, 48];
const MID_ACT_SHARE = 0.65;
const CHEST_DISTANCE = 1.8;

export function placePerformer(world: World, x: number, z: number, heading: number): void {
  Object.assign(world.players[LOCAL_PLAYER].motor, createMotor(x, world.terrain.heightAt(x, z), z), { heading });
}

export function disarm(world: World): void {
  const player = world.players[LOCAL_PLAYER];
  setBuild(world, player, { ...player.build, weapons: [] });
}

export function spawnById(world: World, enemyId: string, x: number, z: number): number {
  return spawnEnemy(world, world.content.bestiary.indexOf(enemyId), x, z);
}

/** Makes an enemy with a brain go straight to one of its attacks, with no opening pose, as soon as it is in range. */
export function forceAttack(
  { components: { Brain } }: World,
  enemy: number,
  phaseIndex: number,
  attackIndex = 0,
): void {
  Brain.phasesBegun[enemy] = phaseIndex + 1;
  Brain.phaseIndex[enemy] = phaseIndex;
  Brain.attackIndex[enemy] = attackIndex;
}

/** The Act's commonest spectator, spread evenly over a band round the Performer, on the Performer's own level. */
export function surround(world: World, count: number, innerRadius: number, outerRadius: number): void {
  const { motor } = world.players[LOCAL_PLAYER];
  const { enemy } = currentAct(world).schedule[0].mix.toSorted((a, b) => b.weight - a.weight)[0];
  for (let index = 0; index < count; index++) {
    const offset = spiralPoint(index, count, innerRadius, outerRadius);
    const [x, z] = [motor.x + offset.x, motor.z + offset.z];
    const isInside = Math.hypot(x, z) < world.terrain.arena.radius - CELL_SIZE;
    if (isInside && world.terrain.heightAt(x, z) === motor.y) spawnById(world, enemy, x, z);
  }
}

export interface WallSpot {
  x: number;
  z: number;
  /** Away from the walls. */
  heading: number;
}

/** The floor nearest the middle that has a wall on this many of its sides. */
export function findWallSpot(world: World, walls: 1 | 2): WallSpot {
  const { arena, propStarts } = world.terrain;
  const spots: WallSpot[] = [];
  arena.cellKinds.forEach((kind, cell) => {
    if (kind !== CellKind.floor || propStarts[cell + 1] > propStarts[cell]) return;
    const wallAt = (offset: number): number =>
      Number(
        arena.cellKinds[cell + offset] === CellKind.platform &&
          arena.heights[cell + offset] >= arena.heights[cell] + TIER_HEIGHT,
      );
    const awayX = wallAt(-1) - wallAt(1);
    const awayZ = wallAt(-arena.cellsPerSide) - wallAt(arena.cellsPerSide);
    if (Math.abs(awayX) + Math.abs(awayZ) < walls) return;
    spots.push({ x: cellCentreX(arena, cell), z: cellCentreZ(arena, cell), heading: Math.atan2(awayX, awayZ) });
  });
  const [nearest] = spots.sort((a, b) => Math.hypot(a.x, a.z) - Math.hypot(b.x, b.z));
  if (!nearest) throw new Error(`This arena has no floor with ${walls} walls beside it.`);
  return nearest;
}

export function xpToReach({ player, content }: ScenarioDriver, level: number): number {
  let xp = 0;
  for (let passed = player.progress.level; passed < level; passed++)
    xp += xpToLeave(passed, content.config.progression);
  return xp;
}

/** Hands the run to the expert bot, which picks the cards. */
export async function levelUpTo(driver: ScenarioDriver, level: number): Promise<void> {
  driver.handToBot();
  driver.cheat('xp', xpToReach(driver, level));
  await driver.playUntil(({ player }) => player.progress.level >= level, level);
}

/** Skips to the middle of the Act with a build of the expert bot's choosing, and lets the bot play on for a while. */
export async function playMidAct(driver: ScenarioDriver, seconds: number): Promise<void> {
  const { world } = driver;
  const { act } = world.state;
  const level = MID_ACT_LEVELS[Math.min(act.index, MID_ACT_LEVELS.length - 1)];
  await levelUpTo(driver, level);
  const { headlinerAtSeconds, schedule } = currentAct(world);
  act.ticks = ticksOf(headlinerAtSeconds * MID_ACT_SHARE);
  driver.cheat('crowd', schedule.findLast((cue) => ticksOf(cue.atSeconds) <= act.ticks)?.cap);
  await driver.play(seconds / 2);
  driver.cheat('crowd', 0);
  await driver.play(seconds / 2);
  driver.aimCamera(headingOfCrowd(driver.runView));
  await driver.play(SECONDS_PER_TICK);
}

/** Toward where most of the near crowd is. */
function headingOfCrowd({ members, components: { Body }, player }: RunView): number {
  let towardX = 0;
  let towardZ = 0;
  for (const enemy of members.Enemy) {
    const dx = Body.x[enemy] - player.motor.x;
    const dz = Body.z[enemy] - player.motor.z;
    const weight = 1 / (1 + dx * dx + dz * dz);
    towardX += dx * weight;
    towardZ += dz * weight;
  }
  return Math.atan2(towardX, towardZ);
}

export interface ChestTerms {
  /** It offers several items, and not one. */
  isChoice?: boolean;
  /** The only items that it may hold. */
  holds?: (item: Item) => boolean;
}

/** Opens a chest beside the Performer, by holding Interact. A screen that it opens waits. */
export async function openChest(driver: ScenarioDriver, { isChoice = false, holds }: ChestTerms = {}): Promise<void> {
  const { world, content, player } = driver;
  const chest = content.rewards.list.find(
    ({ payout, hangHeight }) => payout.type === 'item' && payout.choices > 1 === isChoice && hangHeight === 0,
  );
  if (!chest) throw new Error(`There is no chest ${isChoice ? 'with' : 'without'} a choice.`);
  if (holds) player.progress.banished = content.items.list.filter((item) => !holds(item)).map(({ id }) => id);
  const { x, y, z } = player.motor;
  const entity = spawnReward(world, chest.id, { x, y, z: z + CHEST_DISTANCE }, 0);
  const { isFree, spentTick } = world.components.Interactable;
  isFree[entity] = 1;
  driver.holdInteract();
  driver.waitAtChoices();
  await driver.playUntil(({ state }) => {
    if (state.phase === 'level-up') driver.choose(0);
    return spentTick[entity] !== NEVER;
  }, chest.holdSeconds * 2);
}

/** For `ChestTerms.holds`: the items whose first copy has a screen of its own. */
export function isRevealed({ config }: Content): (item: Item) => boolean {
  return ({ rarity }) => config.progression.rarities[rarity].isRevealed;
}
