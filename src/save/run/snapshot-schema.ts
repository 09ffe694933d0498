// The state, the players and the arena of a snapshot, field by field. The compiler checks them against the simulation's
// types. Every save that the game writes is checked too, so a range must admit whatever valid content can lead to.
import { z } from 'zod';
import { TRICKS } from '../../content/schemas/config/tricks';
import { GROUND_SHARES } from '../../content/schemas/ground';
import { MAX_DRIFT_SPEED } from '../../content/schemas/layout';
import { MAX_LOAD_BODIES } from '../../content/schemas/load';
import { RARITIES } from '../../content/stats';
import { MATS } from '../../content/vocabulary';
import { CELL_SIZE, MAX_ARENA_RADIUS } from '../../core/ground-grid';
import { isPacked, type NumberList } from '../../core/number-list';
import { OFFER_NUMBERS } from '../../sim/command';
import { ENTITY_CAPACITY } from '../../sim/ecs/component';
import { MAX_WEAPON_SLOTS } from '../../sim/ecs/components';
import { POOL_CAPS } from '../../sim/ecs/entities';
import { MAX_DOORS } from '../../sim/rules/bill';
import type { Snapshot } from '../../sim/snapshot';
import { MILESTONES } from '../../sim/state/events';
import { MAX_PLAYERS, type PlayerState } from '../../sim/state/player';
import { MAX_RAFTS, PHASES, type RunSetup, type RunState, TOWER_ROWS } from '../../sim/state/run';
import { NO_LAUNCHER } from '../../sim/state/tricks';
import { createTroupeMember } from '../../sim/state/troupe';
import { setupSchema } from '../career/progress';
import { anyId, idOf } from './content-ids';

/** Far beyond any place, speed or size in play. Movement is swept in small steps, so a far larger one would hang a tick. */
export const MAX_MOTION = 1e5;
/** Leaves room to multiply several such numbers without overflow. */
export const MAX_AMOUNT = 1e30;
export const MAX_COORDINATE = 1000;
const MAX_PATCHES = 240;
const MAX_CELLS_PER_SIDE = 2 * (MAX_ARENA_RADIUS / CELL_SIZE + 2);
const MAX_PROP_RADIUS = 10;
const MAX_LIST_LENGTH = 5000;

const within = (limit: number): z.ZodNumber => z.number().min(-limit).max(limit);
const listOf = <Entry extends z.ZodType>(entry: Entry): z.ZodArray<Entry> => z.array(entry).max(MAX_LIST_LENGTH);

const flag = z.boolean();
const amount = within(MAX_AMOUNT);
const size = amount.min(0);
const count = z.int().min(0);
/** A moment or a length of time. */
const ticks = z.int();
/** Components hold its readings in 32 bits. */
const clock = z.int32().min(0);
const motion = within(MAX_MOTION);
const coordinate = within(MAX_COORDINATE);
const entity = count.max(ENTITY_CAPACITY - 1);
/** checkMoment compares it with the number of players. */
const playerIndex = count;
const launcherIndex = z.int().min(NO_LAUNCHER);
const point = z.object({ x: motion, y: motion, z: motion });
/** A place on the floor plan at a tick. */
const occurrence = z.object({ x: motion, z: motion, tick: ticks });
const share = z.number().min(0).max(1);
/** A part of a unit vector. The portable sine can pass 1 by a rounding. */
const direction = within(1.001);
const rarity = z.enum(RARITIES);
const randomSchema = z.object({ state: z.int() });

const runSetupSchema: z.ZodType<RunSetup> = setupSchema.extend({
  performer: idOf('performers'),
  challenge: idOf('challenges').optional(),
  wagons: listOf(idOf('wagons')).optional(),
});

const motor = point.extend({
  previousX: motion,
  previousY: motion,
  previousZ: motion,
  velocityX: motion,
  velocityY: motion,
  velocityZ: motion,
  heading: motion,
  isGrounded: flag,
  floorY: motion,
  coyoteTicks: ticks,
  jumpBufferTicks: ticks,
  airJumpsUsed: count,
  isSliding: flag,
  isSurfing: flag,
  slideTicks: ticks,
  isSlideSpent: flag,
  kickRestTicks: ticks,
  isCarried: flag,
  isThrown: flag,
  headBounces: count,
  didJump: flag,
  didSlide: flag,
  didKick: flag,
  landingSpeed: motion,
});

const heldWeapon = z.object({
  id: idOf('weapons'),
  upgrades: listOf(z.object({ id: idOf('upgrades'), rarity })),
  cooldownSeconds: amount,
  orbitAngle: amount,
  showstopper: idOf('showstoppers').nullable(),
  turnedTick: ticks,
});

const build = z.object({
  weapons: z.array(heldWeapon).max(MAX_WEAPON_SLOTS),
  talents: z.array(z.object({ id: idOf('talents'), rarity })),
  items: z.array(idOf('items')),
  houseRules: listOf(idOf('house-rules')),
  boons: listOf(z.object({ id: idOf('boons'), stacks: count, strength: size, grantedTick: ticks, endTick: z.int() })),
});

const weaponCard = z.object({ type: z.literal('weapon'), id: idOf('weapons') });
const upgradeCard = z.object({ type: z.literal('upgrade'), id: idOf('upgrades'), rarity });
const itemCard = z.object({ type: z.literal('item'), id: idOf('items') });
const card = z.discriminatedUnion('type', [
  weaponCard,
  upgradeCard,
  itemCard,
  z.object({ type: z.literal('talent'), id: idOf('talents'), rarity }),
  z.object({ type: z.enum(['tickets', 'heal']) }),
]);
const goods = z.discriminatedUnion('type', [weaponCard, upgradeCard, itemCard]);

const progress = z.object({
  level: z.int32().min(1),
  xp: amount,
  xpCarry: amount,
  ticketCarry: amount,
  tickets: amount,
  chestsBought: count,
  rerolls: count,
  skips: count,
  banishes: count,
  /** Plain ids, because a run does not depend on the cards that it has banished. */
  banished: z.array(anyId),
  recentLevels: z.int(),
  offer: listOf(card),
  revealedItem: idOf('items').nullable(),
});

const places = z.object({
  stalls: listOf(
    z.object({
      entity,
      owner: playerIndex,
      random: randomSchema,
      wares: listOf(z.object({ goods, price: z.number().min(0), tradeIn: z.string().optional(), isSold: flag })),
      restocks: count,
      rerollsSold: count,
    }),
  ),
  trials: listOf(
    z.object({
      entity,
      owner: playerIndex,
      ticks,
      litTicks: ticks,
      crowdPercent: amount,
      elitesToCome: count,
      eliteSerials: listOf(count),
    }),
  ),
  crowdPercent: amount,
});

/** Plain ids: fitBill stands the usual ones in for any that are gone. */
const bill = z.object({ venue: anyId, headliner: anyId, houseRule: anyId.nullable() });

const act = z.object({
  index: count,
  bill,
  ticks: clock,
  spawnCredit: amount,
  killsPerSecond: size,
  towers: z.array(point.extend({ row: z.literal(TOWER_ROWS), tick: ticks, prize: entity })).max(TOWER_ROWS.length),
  surge: occurrence.extend({ target: playerIndex }).nullable(),
  loads: z
    .array(
      z.object({
        carrier: entity,
        serial: count,
        bodies: listOf(entity),
        fullCount: count.max(MAX_LOAD_BODIES),
        heading: motion,
        turns: within(1),
        hitsThisTick: count,
      }),
    )
    .max(POOL_CAPS.Brain),
  throws: listOf(z.object({ mark: entity, serial: count, bodies: listOf(entity) })),
  rafts: z
    .array(occurrence.extend({ previousX: coordinate, previousZ: coordinate, target: playerIndex }))
    .max(MAX_RAFTS)
    .default([]),
  showtimeHeading: motion,
  elitesSent: count,
  places,
  launchers: listOf(z.object({ heading: motion, threwTick: ticks })),
  headlinerEntity: entity,
  headlinerArrivedTick: ticks,
  headlinerDefeat: point.extend({ tick: ticks }).nullable(),
  headlinersArrived: count,
  doors: z.array(entity).max(MAX_DOORS),
  departure: z
    .object({
      endTick: ticks,
      votes: z
        .array(z.object({ player: playerIndex, door: count.max(MAX_DOORS - 1) }))
        .min(1)
        .max(MAX_PLAYERS),
    })
    .nullable()
    .default(null),
  isShowtime: flag,
  extraShowtimeTick: ticks,
});

const interaction = z.object({
  target: entity,
  isHolding: flag,
  heldTicks: ticks.min(0),
  outOfRangeTicks: ticks,
  needsRelease: flag,
});

const tricks = z.object({
  applause: amount,
  staleness: z.record(z.enum(TRICKS), amount.default(0)),
  lastThrillTick: ticks,
  silentTicks: ticks,
  ovationTicksLeft: ticks,
  safeTicks: ticks,
  killsSeen: count,
  daredMark: entity,
  daredSerial: count,
  nearness: share,
  flair: share,
  grip: share,
  unborneTicks: ticks,
  undermined: occurrence.extend({ kills: count }).nullable(),
  avalanche: occurrence.nullable(),
  ride: z.object({
    trapeze: launcherIndex,
    trampoline: launcherIndex,
    throwsInARow: count,
    cannon: launcherIndex,
    isFlying: flag,
    lastShotTick: ticks,
    ticks,
    range: coordinate,
    arc: z.object({ from: point, to: point, loft: motion }),
  }),
});

const troupe = z.object({
  isAway: flag,
  awaySteps: count,
  leftTick: ticks,
  absentTicks: count,
  pursuers: count,
  fall: z.object({ tick: ticks, serial: z.int32().min(1), bearers: listOf(entity), freedShare: share }).nullable(),
  timesFreed: count,
  trickReadyTick: ticks,
  offerNumber: count.max(OFFER_NUMBERS - 1),
  waitingPrizes: listOf(listOf(idOf('items'))),
  ping: point.extend({ tick: ticks, entity, serial: count }).nullable(),
  partnersFreed: count,
});

const tally = z.object({
  kills: count,
  boxOffice: size,
  damageByWeapon: z.record(idOf('arms'), size),
  damageTaken: amount,
  ticketsEarned: size,
  waresBought: count,
  sideshowsWon: count,
  tricks: z.object({
    slides: count,
    headBounces: count,
    longestBounceChain: count,
    trampolineThrows: count,
    cannonShots: count,
    surfs: count,
    longestSurfSeconds: size,
    trapezeSwings: count,
    avalanches: count,
    closeCalls: count,
    airKills: count,
    crowdHolds: count,
    ovations: count,
  }),
  lastHurtBy: z.object({ enemy: idOf('bestiary'), attack: z.string().nullable() }).nullable(),
  samples: z.array(z.object({ seconds: size, level: count, enemies: count, kills: count, health: amount })),
});

const strikeOrder = point.extend({
  owner: playerIndex,
  strike: idOf('strikes'),
  billed: idOf('arms'),
  tick: ticks,
  victim: entity,
  damage: amount,
  power: amount,
  size: motion,
  duration: amount,
  level: count,
  depth: count,
});

export const stateSchema: z.ZodType<RunState> = z.object({
  setup: runSetupSchema,
  tick: clock,
  phase: z.enum(PHASES),
  headcount: z.int().min(1).max(MAX_PLAYERS).default(1),
  nextSerial: z.int32().min(1),
  strikeOrders: listOf(strikeOrder),
  random: z.record(z.enum(['spawns', 'combat', 'drops', 'procs', 'brains']), randomSchema),
  act,
  pastBills: listOf(bill.extend({ act: count })),
  peakEnemies: count,
  timeline: z.array(z.object({ seconds: size, act: count, event: z.enum(MILESTONES), player: playerIndex.optional() })),
  cheats: z.object({ wereUsed: flag, isInvulnerable: flag, heldCrowd: count.max(ENTITY_CAPACITY) }),
});

const player = z.object({
  performer: idOf('performers'),
  motor,
  aimHeading: motion,
  health: amount,
  isDown: flag,
  lastHurtTick: ticks,
  invulnerableTicks: ticks,
  guardedUntilTick: ticks,
  touchingBodies: count,
  lifestealOwed: amount,
  hurtOwed: size.default(0),
  spareDamage: size.default(0),
  waitingProcs: listOf(z.string()).default([]),
  markedEntity: entity,
  openStall: entity,
  cardRandom: randomSchema,
  build,
  procs: z.record(z.string(), z.object({ counted: amount, timesFired: count, readyTick: z.int(), showTick: ticks })),
  rehits: listOf(z.object({ arm: anyId, readyTicks: z.record(z.string(), ticks) })),
  progress,
  interaction,
  tricks,
  troupe: troupe.default(createTroupeMember),
  tally,
});

export const playersSchema: z.ZodType<PlayerState[]> = z.array(player).min(1).max(MAX_PLAYERS);

/** A long list. snapshot-checks.ts checks its entries in a plain loop, since a schema would take several frames. */
export const bulk = <List>(): z.ZodType<List> => z.custom<List>((list) => Array.isArray(list) || isPacked(list));

const spot = z.object({ x: coordinate, y: coordinate, z: coordinate });
const length = coordinate.min(0);

const patch = spot.omit({ y: true }).extend({
  ground: idOf('grounds'),
  pace: z.number().min(GROUND_SHARES.pace[0]).max(GROUND_SHARES.pace[1]),
  grip: z.number().min(GROUND_SHARES.grip[0]).max(GROUND_SHARES.grip[1]),
  speed: within(MAX_DRIFT_SPEED),
});
const patchSchema = z.discriminatedUnion('shape', [
  patch.extend({ shape: z.literal('ring'), inner: length, outer: length.positive(), hasTrains: flag }),
  patch.extend({ shape: z.literal('strip'), alongX: direction, alongZ: direction, length, width: length }),
]);

export const arenaSchema = z.object({
  venue: idOf('venues').nullable().default(null),
  radius: z.number().min(1).max(MAX_ARENA_RADIUS),
  ringRadius: length,
  cellsPerSide: z.int().min(1).max(MAX_CELLS_PER_SIDE),
  cellKinds: bulk<NumberList>(),
  heights: bulk<NumberList>(),
  slopesX: bulk<NumberList>(),
  slopesZ: bulk<NumberList>(),
  patches: z.array(patchSchema).max(MAX_PATCHES).default([]),
  props: listOf(
    spot.extend({
      kind: idOf('props'),
      radius: length.max(MAX_PROP_RADIUS),
      height: length,
      heading: motion.optional(),
    }),
  ),
  rewardSpots: listOf(spot.extend({ reward: idOf('rewards'), heading: motion, isFallback: flag })),
  launcherSpots: listOf(spot.extend({ launcher: idOf('launchers'), heading: motion })),
  setPieces: listOf(
    spot
      .omit({ y: true })
      .extend({ id: idOf('set-pieces'), mat: z.enum(MATS), width: length, depth: length, heading: motion }),
  ),
  posts: listOf(spot.extend({ enemy: idOf('bestiary') })),
}) satisfies z.ZodType<Snapshot['arena']>;
