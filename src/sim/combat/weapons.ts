// The systems that fire weapons and strikes, and fly what they leave. A new delivery is a case in
// content/schemas/delivery.ts and a module in deliveries/; the compiler then asks for its line in `DELIVERIES`.
import type { Delivery, DeliveryOf } from '../../content/schemas/delivery';
import { WEAPON_STATS } from '../../content/stats';
import { nextChance } from '../../core/random';
import { SECONDS_PER_TICK } from '../../core/time';
import { copyPoint } from '../../core/vectors';
import { NO_ENTITY } from '../ecs/components';
import { emitAt } from '../rules/emit';
import { muzzleOf } from '../rules/players';
import { showRule } from '../rules/show-rule';
import type { Player } from '../state/player';
import type { StrikeOrder } from '../state/run';
import type { Stats, WeaponStats } from '../state/stats';
import type { World } from '../state/world';
import { multiplierOf } from '../stats/formulas';
import { resolveStrike } from '../stats/resolve';
import { aimVolley, type Firer, type Volley } from './aim';
import { BEAM } from './deliveries/beam';
import { BOOMERANG } from './deliveries/boomerang';
import { BURST } from './deliveries/burst';
import { CATAPULT } from './deliveries/catapult';
import { DECOY } from './deliveries/decoy';
import type { DeliveryRules } from './deliveries/delivery';
import { LOB } from './deliveries/lob';
import { ORBIT } from './deliveries/orbit';
import { PATCH } from './deliveries/patch';
import { RECRUIT } from './deliveries/recruit';
import { SHOT } from './deliveries/shot';
import { STACK } from './deliveries/stack';
import { STAMPEDE } from './deliveries/stampede';
import { SWING } from './deliveries/swing';
import { VORTEX } from './deliveries/vortex';
import { WALL } from './deliveries/wall';
import { WAVE } from './deliveries/wave';
import { WIRE } from './deliveries/wire';
import { orderFollowUp } from './effects';
import { hitOfStats, MAX_HIT_DAMAGE } from './hit';

const DELIVERIES: { [Type in Delivery['type']]: DeliveryRules<DeliveryOf<Type>> } = {
  beam: BEAM,
  boomerang: BOOMERANG,
  burst: BURST,
  catapult: CATAPULT,
  decoy: DECOY,
  lob: LOB,
  orbit: ORBIT,
  patch: PATCH,
  recruit: RECRUIT,
  shot: SHOT,
  stack: STACK,
  stampede: STAMPEDE,
  swing: SWING,
  vortex: VORTEX,
  wall: WALL,
  wave: WAVE,
  wire: WIRE,
};

/** The deliveries that fly off along their aim, and so can be sent the other way. */
const THROWN: ReadonlySet<Delivery['type']> = new Set(['shot', 'lob', 'boomerang', 'stampede', 'decoy']);
/** Just long enough to be seen as a second volley. */
const ECHO_SECONDS = 0.1;

const rulesOf = (delivery: Delivery): DeliveryRules<Delivery> => DELIVERIES[delivery.type];

/** By a build's stats, those of each strike that it has set off so far. */
const strikeStats = new WeakMap<Stats, Map<string, WeaponStats>>();

export function fireWeapons(world: World, player: Player): void {
  const {
    motor,
    stats: { rules },
  } = player;
  player.build.weapons.forEach((held, slot) => {
    const stats = player.stats.weapons[slot];
    const { delivery } = stats.weapon;
    rulesOf(delivery).whileHeld?.(world, delivery, player, slot);
    if (rules.trickFire && motor.isGrounded && !motor.isSliding) return;
    held.cooldownSeconds -= SECONDS_PER_TICK;
    if (held.cooldownSeconds > 1e-9) return;
    const hit = hitOfStats(player, stats);
    const didFire = fireVolley(world, { hit, stats, from: muzzleOf(world, player), victim: NO_ENTITY });
    // Overshoot carries over, so the rate is true; a weapon with nothing to shoot at stays ready.
    held.cooldownSeconds = didFire ? held.cooldownSeconds + stats.intervalSeconds : SECONDS_PER_TICK;
    if (!didFire) return;
    showRule(world, player, 'trickFire');
    if (isLucky(world, player, 'echo')) held.cooldownSeconds = Math.min(held.cooldownSeconds, ECHO_SECONDS);
  });
}

/** Rolls a rule that is a chance, and shows it if it comes up. */
function isLucky(world: World, player: Player, rule: 'echo' | 'backVolley'): boolean {
  const percent = player.stats.rules[rule];
  if (percent === 0 || !nextChance(world.state.random.combat, percent / 100)) return false;
  showRule(world, player, rule);
  return true;
}

function reversed(volley: Volley): Volley {
  const { from, to, direction } = volley;
  const behind = { x: 2 * from.x - to.x, y: to.y, z: 2 * from.z - to.z };
  return { ...volley, target: NO_ENTITY, to: behind, direction: { x: -direction.x, z: -direction.z } };
}

/** Strikes that these order in turn go off in the same tick. Their depth has a limit, so the queue ends. */
export function launchStrikes(world: World): void {
  const { strikeOrders } = world.state;
  for (let order = strikeOrders.shift(); order; order = strikeOrders.shift()) launchStrike(world, order);
}

function launchStrike(world: World, order: StrikeOrder): void {
  const { Body, Enemy } = world.components;
  const owner = world.players[order.owner];
  const stats = statsOfStrike(world, owner, order.strike);
  const hit = {
    ...hitOfStats(owner, stats),
    billed: world.content.arms.indexOf(order.billed),
    depth: order.depth,
    level: order.level,
    damage: Math.min(MAX_HIT_DAMAGE, (order.damage > 0 ? order.damage : stats.damage) * order.power),
    sizeMultiplier: Math.min(multiplierOf(WEAPON_STATS.size.limit), stats.sizeMultiplier * order.size),
    durationMultiplier: Math.min(multiplierOf(WEAPON_STATS.duration.limit), stats.durationMultiplier * order.duration),
  };
  // An order can wait a tick, in which its victim's id may pass to somebody else.
  const isThere = Enemy.health[order.victim] > 0 && Body.bornTick[order.victim] <= order.tick;
  fireVolley(world, { hit, stats, from: copyPoint(order), victim: isThere ? order.victim : NO_ENTITY });
}

function statsOfStrike({ content }: World, { stats }: Player, id: string): WeaponStats {
  const known = strikeStats.get(stats) ?? new Map<string, WeaponStats>();
  if (!known.has(id)) strikeStats.set(stats, known.set(id, resolveStrike(content, id, stats)));
  return known.get(id)!;
}

/** False when it has nothing to fire at. */
function fireVolley(world: World, firer: Firer): boolean {
  const volley = aimVolley(world, firer);
  if (!volley) return false;
  const { hit, from, to } = volley;
  const { id: weapon, delivery, escort } = volley.stats.weapon;
  emitAt(world, hit.owner.index, from, { type: 'weapon-fired', weapon, level: hit.level, to, isStrike: hit.depth > 0 });
  if (escort) orderFollowUp(world, escort, hit, NO_ENTITY, from);
  rulesOf(delivery).fire(world, delivery, volley);
  if (hit.depth === 0 && THROWN.has(delivery.type) && isLucky(world, hit.owner, 'backVolley'))
    rulesOf(delivery).fire(world, delivery, reversed(volley));
  return true;
}

/** Whatever a delivery leaves in the world is a projectile, even if it lies still. */
export function flyProjectiles(world: World): void {
  const { Body, Projectile } = world.components;
  for (const shot of world.members.Projectile) {
    const { delivery } = world.content.arms.list[Projectile.weapon[shot]];
    Body.previousX[shot] = Body.x[shot];
    Body.previousY[shot] = Body.y[shot];
    Body.previousZ[shot] = Body.z[shot];
    Projectile.ticksLeft[shot]--;
    const goesOn = rulesOf(delivery).fly?.(world, delivery, shot);
    if (!goesOn || Projectile.ticksLeft[shot] <= 0) world.entities.removeLater(shot);
  }
}
