// One weapon's damage per second, measured in the real simulation. The same arguments give the same answer.
import { Catalog, type Content } from '../../content/catalog';
import { cos, sin, TAU } from '../../core/maths';
import { nextBetween } from '../../core/random';
import { ticksOf } from '../../core/time';
import { createFlatArena } from '../arena/arena';
import { createCommand } from '../command';
import { createWorld } from '../create-world';
import { NO_ENTITY } from '../ecs/components';
import { reindex } from '../rules/bodies';
import { setBuild } from '../rules/build';
import { spawnEnemy } from '../rules/spawn';
import { beginAct } from '../run/act-change';
import { createHeldWeapon, type HeldWeapon } from '../state/build';
import { damageBy } from '../state/player';
import type { World } from '../state/world';
import { type System, SYSTEMS } from '../step';
import { kite } from './kiting';

export interface Investment {
  /** The weapon's level: one common upgrade for each above the first. */
  level: number;
  /** It has turned into its Showstopper, if it has one. */
  isTurned?: boolean;
}

export interface TrialResult {
  /** Health taken from the crowd, so overkill counts for nothing. */
  damagePerSecond: number;
  killsPerSecond: number;
}

export interface TrialOptions {
  seed?: string;
  seconds?: number;
}

const ARENA_RADIUS = 48;
const SETTLING_SECONDS = 6;
/** The crowd is held at a size, and its health raised, as a run would have them at that level. */
const CROWD = { first: 80, perLevel: 25 };
const HEALTH_MULTIPLIER = { first: 1.5, perLevel: 0.8 };
/** With one health for all, a point of damage could decide whether a kill takes two hits or three. */
const HEALTH_SPREAD = 0.4;
const ARRIVAL_DISTANCE = { min: 20, max: 27 };
/** Moving and fighting, with no schedule, drops or levels to disturb them. */
const TRIAL_SYSTEMS = (
  [
    'movePlayer',
    'moveCrowd',
    'fireWeapons',
    'flyProjectiles',
    'burnCrowd',
    'launchStrikes',
    'settleKills',
    'forgetRehits',
    'touchPlayer',
    'finishEmerging',
  ] as const
).map((name): System => SYSTEMS[name]);

/** A Performer with no bonuses and this weapon alone kites the first Act's commonest enemy round a bare floor. */
export function measureWeapon(
  content: Content,
  weaponId: string,
  investment: Investment,
  { seed = 'trial', seconds = 30 }: TrialOptions = {},
): TrialResult {
  const plain = { ...content.performers.list[0], modifiers: [], passive: undefined };
  const setup = { seed, performer: plain.id, tier: 1, pool: 'full', isInvulnerable: true } as const;
  const world = createWorld({ ...content, performers: new Catalog([plain]) }, setup);
  beginAct(world, createFlatArena(ARENA_RADIUS));
  const [player] = world.players;
  setBuild(world, player, { ...player.build, weapons: [investIn(content, weaponId, investment)] });
  const { tally } = player;
  const command = createCommand();
  for (let tick = -ticksOf(SETTLING_SECONDS); tick < ticksOf(seconds); tick++) {
    if (tick === 0) Object.assign(tally, { kills: 0, damageByWeapon: {} });
    world.state.tick++;
    topUpCrowd(world, investment.level);
    kite(world, player, command);
    for (const system of TRIAL_SYSTEMS) system(world, [command]);
    for (const pickup of world.members.Pickup) world.entities.removeLater(pickup);
    reindex(world);
    world.events.length = 0;
  }
  return { damagePerSecond: damageBy(tally, weaponId) / seconds, killsPerSecond: tally.kills / seconds };
}

/** Upgrades are taken as evenly as their weights would offer them. */
export function investIn(content: Content, weaponId: string, { level, isTurned = false }: Investment): HeldWeapon {
  const held = createHeldWeapon(weaponId);
  const own = content.upgrades.list.filter(({ weapon }) => weapon === weaponId);
  const claimOf = ({ id, weight }: (typeof own)[number]): number =>
    weight / (held.upgrades.filter((picked) => picked.id === id).length + 0.5);
  while (own.length > 0 && held.upgrades.length + 1 < level) {
    const { id } = own.reduce((a, b) => (claimOf(b) > claimOf(a) ? b : a));
    held.upgrades = [...held.upgrades, { id, rarity: 'common' }];
  }
  if (isTurned) held.showstopper = content.showstoppers.list.find(({ weapon }) => weapon === weaponId)?.id ?? null;
  return held;
}

function topUpCrowd(world: World, level: number): void {
  const { Enemy } = world.components;
  const { motor } = world.players[0];
  const random = world.state.random.spawns;
  const commonest = world.acts[0].schedule[0].mix.reduce((a, b) => (b.weight > a.weight ? b : a));
  const kind = world.content.bestiary.indexOf(commonest.enemy);
  const multiplier = HEALTH_MULTIPLIER.first + HEALTH_MULTIPLIER.perLevel * (level - 1);
  for (let missing = CROWD.first + CROWD.perLevel * (level - 1) - world.members.Enemy.length; missing > 0; missing--) {
    const heading = nextBetween(random, 0, TAU);
    const distance = nextBetween(random, ARRIVAL_DISTANCE.min, ARRIVAL_DISTANCE.max);
    const x = motor.x + sin(heading) * distance;
    const z = motor.z + cos(heading) * distance;
    const enemy = x * x + z * z < (ARENA_RADIUS - 2) * (ARENA_RADIUS - 2) ? spawnEnemy(world, kind, x, z) : NO_ENTITY;
    if (enemy === NO_ENTITY) continue;
    const toughness = multiplier * nextBetween(random, 1 - HEALTH_SPREAD, 1 + HEALTH_SPREAD);
    Enemy.health[enemy] = Enemy.maxHealth[enemy] = world.content.bestiary.list[kind].health * toughness;
  }
}
