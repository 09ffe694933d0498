// The numbers of the rules' worked examples, laid over the shipped content, so that tuning the game breaks no test.
import { Gait, NO_ENTITY, PickupMotion } from '../../src/sim/ecs/components';
import { killNow } from '../../src/sim/kills';
import { placeBody, reindex, spawnBody } from '../../src/sim/rules/bodies';
import { hurtPlayer } from '../../src/sim/rules/health';
import { spawnReward } from '../../src/sim/rules/rewards';
import { only, play, playWhile, quietContent, stage } from './stage';

export const set = (fields) => (value) => Object.assign(value, fields);

const weapon = (damage, intervalSeconds, count, range, delivery, ...effects) =>
  set({
    damage,
    intervalSeconds,
    count,
    targeting: { rule: delivery.type === 'orbit' ? 'around' : 'nearest', range },
    delivery,
    effects: [{ type: 'damage' }, ...effects],
  });
const shot = (fields) => ({ type: 'shot', speed: 30, radius: 0.25, lifeSeconds: 1, spreadDegrees: 10, ...fields });
const nudge = { type: 'knockback', speed: 0.001 };
const splash = { type: 'splash', radius: 2.2, damageShare: 0.5, throwSpeed: 0.001 };
const chain = { type: 'chain', jumps: 2, range: 6, falloff: 0.65 };
const lob = { type: 'lob', speed: 22, radius: 0.4, gravity: 42, scatter: 3 };
const orbit = { type: 'orbit', radius: 0.85, turnsPerSecond: 0.5, auraShare: 0.2 };

const reward = (holdSeconds, payout) => set({ holdSeconds, payout });
const deposit = (seconds, min, max, instalments) => reward(seconds, { type: 'tickets', min, max, instalments });
const chest = (seconds, price, priceStep, luck) => reward(seconds, { type: 'item', price, priceStep, luck });
const dropsOnly = (xp) => ({ xp, ticketChance: 0, tickets: 1, treatChance: 0 });

export const attack = (fields = {}) => ({
  name: 'Stomp',
  range: 8,
  origin: 'self',
  hitbox: { shape: 'circle', radius: 6 },
  damage: 10,
  windupSeconds: 1,
  activeSeconds: 0.5,
  recoverySeconds: 1.5,
  sound: 'blast',
  ...fields,
});

export const brainWith = (...attacks) => ({
  sightRange: 30,
  memorySeconds: 2,
  phases: [{ fromHealthShare: 1, attacks }],
});

export const SURGE = {
  distance: 13,
  radius: 6,
  leastBodies: 12,
  warningSeconds: 0.8,
  seconds: 1.5,
  speedMultiplier: 2,
  leadSeconds: 0.7,
};
/** No prize draws one, unless a test sets `baitRadius`. */
export const TOWERS = {
  distance: 6,
  leadSeconds: 1,
  callRadius: 17,
  crowdShare: 0.5,
  leastBodies: 28,
  mostBodies: 110,
  height: 6,
  radius: 3.4,
  pace: 2.2,
  riseSeconds: 4,
  standSeconds: 3,
  baitRadius: 0,
  ladderSeconds: 12,
};
export const SURF = {
  leastBodies: 3,
  heaviestMass: 2,
  speedMultiplier: 1.5,
  settling: 1.6,
  speedPerDrop: 2,
  slowingPerRise: 0.5,
  turnDegreesPerSecond: 240,
  glideSeconds: 0.3,
  jumpHeight: 3.2,
  seconds: 4,
  gripDrag: 0.3,
  pinchGrip: 0.6,
  entryGrip: 0.55,
  releaseSeconds: 4,
  strike: 'surf-wake',
};
export const AVALANCHE = { leastBodies: 6, baseKills: 7, radius: 4.5, strike: 'falling-spectator' };
export const TRAPEZE = {
  type: 'trapeze',
  barHeight: 4.4,
  ropeLength: 12,
  speed: 19,
  releaseDegrees: 38,
  reloadSeconds: 7,
};

const RULEBOOK_EDITS = {
  'weapons/juggling-ball.json': weapon(51, 0.42, 1, 18, shot({ bounces: 1, bounceRange: 9 }), nudge),
  'weapons/cannon.json': weapon(132, 1.05, 1, 22, lob, splash),
  'weapons/knife-fan.json': weapon(20, 0.36, 3, 16, shot({}), nudge),
  'weapons/spotlight-bolt.json': weapon(42, 0.48, 1, 17, { type: 'beam' }, chain),
  'weapons/fire-hoop.json': weapon(55, 0.5, 2, 3, orbit, nudge),
  'enemies/spectator.json': set({ speed: 4.5, health: 40, touchDamage: 8, drops: dropsOnly(7) }),
  'enemies/aisle-blocker.json': set({ touchDamage: 20 }),
  'enemies/heckler.json': set({ radius: 0.5, height: 1.5, brain: brainWith(attack()), drops: dropsOnly(23) }),
  'rewards/ticket-stack.json': deposit(1, 5, 8, 1),
  'rewards/ticket-roll.json': deposit(2.5, 18, 25, 3),
  'rewards/ticket-jackpot.json': deposit(4, 50, 50, 4),
  'rewards/open-chest.json': chest(0.5, 0, 0, 0),
  'rewards/locked-chest.json': chest(1, 35, 7, 25),
  'rewards/premium-chest.json': chest(1.25, 60, 10, 120),
  'rewards/snack-box.json': reward(1, { type: 'treats', min: 1, max: 1 }),
  'rewards/snack-cart.json': reward(2.25, { type: 'treats', min: 2, max: 3 }),
  'rewards/stage-door.json': reward(1.5, { type: 'exit' }),
  'config/combat.json': set({
    baseStats: [
      { stat: 'maxHealth', amount: 100 },
      { stat: 'magnetRadius', amount: 5 },
      { stat: 'critDamage', amount: 100 },
    ],
    maxDodgePercent: 60,
    maxLifestealSharePerSecond: 0.03,
    minIntervalSeconds: 0.08,
    aimAssistDegrees: 30,
    touchBonusPerBody: 0.1,
    maxTouchMultiplier: 2,
    touchInvulnerabilitySeconds: 0.6,
    attackLeashMultiplier: 1.25,
    attackPatienceSeconds: 3,
    sightHysteresis: 1.3,
    markHeight: 3,
  }),
  'config/crowd.json': set({
    climbSpeed: 2,
    towerHeight: 5,
    towerRadius: 5,
    emergeSeconds: 0.8,
    formations: {
      ring: { spacing: 1.3 },
      stampede: { spacing: 1.5, width: 14, marchSeconds: 6, marchSpeedMultiplier: 1.7 },
      wall: { spacing: 1.15, width: 70, marchSeconds: 11, marchSpeedMultiplier: 0.95 },
    },
    slowPerBody: 0.15,
    slowestShare: 0.4,
    surge: SURGE,
    towers: TOWERS,
  }),
  'config/tricks.json': set({ surf: SURF, avalanche: AVALANCHE, riskRadius: 7 }),
  'launchers/trapeze.json': set({ radius: 2, launch: TRAPEZE }),
  'rewards/hanging-chest.json': set({ hangHeight: 9, radius: 0.8, holdSeconds: 0.1 }),
  'config/movement.json': set({
    speed: 9,
    acceleration: 38,
    airAcceleration: 18,
    jumpHeight: 2.4,
    gravity: 30,
    fallGravityMultiplier: 1.55,
    releasedGravityMultiplier: 2.1,
    coyoteSeconds: 0.1,
    jumpBufferSeconds: 0.15,
    stepHeight: 0.45,
    slopeLimitDegrees: 45,
  }),
  'config/pickups.json': set({
    gemValues: [7, 23, 73],
    maxGems: 600,
    mergeFromCount: 600,
    treatHealShare: 0.2,
    fullTreatChanceUpToPerSecond: 10_000,
    interactRange: 2.25,
    interactGraceSeconds: 0.6,
  }),
  'config/progression.json'(progression) {
    const slots = { weaponSlots: 4, maxWeaponLevel: 8, talentSlots: 6, cardsPerOffer: 3 };
    const cardWeights = { weapon: 25, upgrade: 40, talent: 35 };
    const curve = { firstLevelXp: 63, xpStep: 42, xpCurve: 36 };
    Object.assign(progression, { diminishingShare: 0.75, strikeGrowthPerLevel: 0.05, cardWeights, ...curve, ...slots });
    Object.values(progression.rarities).forEach((rarity, tier) =>
      Object.assign(rarity, {
        weight: [60, 25, 10, 4, 1][tier],
        valueMultiplier: [1, 1.25, 1.5, 2, 3][tier],
        maxCopies: 99,
        isRevealed: true,
      }),
    );
  },
  'config/run.json': set({
    showtimeWarningSeconds: 4,
    showtimeSeconds: 20,
    showtimePressure: 2,
    encoreGraceSeconds: 10,
    encoreStepSeconds: 30,
    encorePressurePerStep: 0.5,
    encoreSpeedPerStep: 0.25,
    encoreMaxSpeedMultiplier: 2,
    encoreDropsPerStep: 1,
    quickKillTicketsPerSecond: 1,
    doorFallbackDistance: 8,
  }),
  'acts/opening-act.json'(act) {
    act.showtimes = [{ atSeconds: 3600, formation: 'ring', enemy: 'spectator', count: 30 }];
    for (const cue of act.schedule) Object.assign(cue, { healthMultiplier: 1, speedMultiplier: 1 });
  },
};

export const rulebookWith = (edits = {}) => quietContent(RULEBOOK_EDITS, edits);

export const RULEBOOK = rulebookWith();

/** The same content with some tuning replaced, as in `{ run: { showtimeSeconds: 5 } }`. Quicker than loading. */
export function retuned(content, tuning) {
  const files = Object.entries(content.config).map(([name, values]) => [name, { ...values, ...tuning[name] }]);
  return { ...content, config: Object.fromEntries(files) };
}

/** `stage` under the rulebook. `stats` are added to the Performer's, as in `{ armour: 100 }`. */
export function ring({ content = RULEBOOK, stats = {}, ...rest } = {}) {
  const added = Object.entries(stats).map(([stat, amount]) => ({ stat, amount }));
  const baseStats = [...content.config.combat.baseStats, ...added];
  return stage({ content: retuned(content, { combat: { baseStats } }), ...rest });
}

/** An enemy with a brain that stays under the floor for the whole test, so it does nothing. */
export function putToSleep(world, enemy) {
  world.components.Enemy.gait[enemy] = Gait.emerging;
  world.components.Enemy.emergeTick[enemy] = 1e9;
}

/** A reward on the ground whose near edge is `gap` from the origin, along x. */
export function putReward(world, id, gap = 1, side = 1) {
  const x = side * (gap + world.content.rewards.get(id).radius);
  return spawnReward(world, id, { x, y: world.terrain.heightAt(x, 0), z: 0 }, 0);
}

export const kill = (world, enemy, killer = world.players[0]) => killNow(world, killer, enemy);

export const killHeadliner = (world) => kill(world, world.state.act.headlinerEntity);

/** A spectator's touch of exactly this much, before dodge and armour. */
export const blow = (world, damage = 1, player = world.players[0]) =>
  hurtPlayer(world, player, damage, { entity: NO_ENTITY, enemy: 'spectator', attack: null });

export const placeOf = ({ components: { Body } }, entity) => ({
  x: Body.x[entity],
  y: Body.y[entity],
  z: Body.z[entity],
});

export const distanceTo = (world, entity, place = world.players[0].motor) =>
  Math.hypot(world.components.Body.x[entity] - place.x, world.components.Body.z[entity] - place.z);

/** One field of each event of a type. Throws if the event has no such field, so that a rename cannot empty a test. */
export const fieldsOf = (events, type, field) =>
  only(events, type).map((event) => {
    if (!(field in event)) throw new Error(`"${type}" has no field "${field}".`);
    return event[field];
  });

export const ticksOfEvents = (events, type) => only(events, type).map((event) => event.tick);

export const pickupsOf = (world, kind) =>
  world.members.Pickup.filter((pickup) => world.components.Pickup.kind[pickup] === kind);

export const valuesOf = (world, kind) => pickupsOf(world, kind).map((pickup) => world.components.Pickup.value[pickup]);

/** Each hit as [victim, damage]. */
export const hitsOf = (events) => only(events, 'enemy-hit').map(({ entity, damage }) => [entity, damage]);

/** The first weapon fires once, and its shots fly until they are spent. */
export function oneVolley(world, afterTick = () => {}) {
  const [weapon] = world.players[0].build.weapons;
  weapon.cooldownSeconds = 0;
  const events = play(world, 1, {}, afterTick);
  weapon.cooldownSeconds = 1000;
  const isFlying = () => world.members.Projectile.length > 0;
  return [...events, ...playWhile(world, isFlying, {}, afterTick), ...play(world, 30, {}, afterTick)];
}

/** A pickup lying at rest, long since dropped. */
export function dropAt(world, x, z, kind, value = 1) {
  const pickup = spawnBody(world, ['Body', 'Pickup']);
  const { Body, Pickup } = world.components;
  placeBody(world, pickup, x, world.terrain.heightAt(x, z), z);
  Body.bornTick[pickup] = -1000;
  Pickup.kind[pickup] = kind;
  Pickup.value[pickup] = value;
  Pickup.motion[pickup] = PickupMotion.resting;
  reindex(world);
  return pickup;
}

export const shareOf = (values, isWanted) => values.filter(isWanted).length / values.length;
