// For every stat, a measurement of it in play. A gauge never reads the stat itself.
// One for a percent bonus is in proportion to it; any other rises by one for each point.
import { RARITIES } from '../../src/content/stats';
import { createRandom } from '../../src/core/random';
import { hurtEnemy } from '../../src/sim/combat/damage';
import { hitOfShot, hitOfStats } from '../../src/sim/combat/hit';
import { PickupKind, PickupMotion } from '../../src/sim/ecs/components';
import { rollItems } from '../../src/sim/progression/draws';
import { isStunned } from '../../src/sim/rules/ailments';
import { placeBody, reindex } from '../../src/sim/rules/bodies';
import { healPlayer } from '../../src/sim/rules/health';
import { blow, dropAt, fieldsOf, hitsOf, oneVolley, placeOf, ticksOfEvents } from './rulebook';
import { dummy, only, play, playSeconds, playWhile, sum, teleport } from './stage';

const TRIALS = 5000;
const weaponOf = (world) => world.content.weapons.get(world.players[0].build.weapons[0].id);
const deliveryOf = (world) => weaponOf(world).delivery.type;

/** Where the weapon will hit it. */
function target(world) {
  const { targeting, delivery } = weaponOf(world);
  if (targeting.rule === 'trail') return dummy(world, 0, -1.5);
  if (targeting.rule === 'flanks') return dummy(world, -targeting.range, 0);
  return dummy(world, 0, delivery.distance ? delivery.distance + 1 : Math.min(targeting.range, 12));
}

/** A Performer who must move to fire runs on the spot. */
function tread(world) {
  if (weaponOf(world).targeting.rule === 'trail') Object.assign(world.players[0].motor, { z: 0, velocityZ: 9 });
}

function work(world) {
  tread(world);
  return play(world, 1);
}

const workWhile = (world, goesOn) => playWhile(world, goesOn, {}, () => tread(world));

/** How many ticks the first projectile of this arm lasts, with nothing in its way. */
function lifeOf(world, id) {
  const { Body, Projectile } = world.components;
  const find = () =>
    world.members.Projectile.find((shot) => world.content.arms.list[Projectile.weapon[shot]].id === id);
  workWhile(world, () => !find());
  const shot = find();
  const [serial, bornTick] = [Body.serial[shot], Body.bornTick[shot]];
  placeBody(world, world.members.Enemy[0], 30, 0, 0);
  workWhile(world, () => Body.serial[shot] === serial);
  return world.state.tick - bornTick;
}

function farthestAt(world, entity, isReached) {
  let [near, far] = [0, 32];
  while (far - near > 0.004) {
    const distance = (near + far) / 2;
    placeBody(world, entity, 0, 0, distance);
    reindex(world);
    if (isReached(distance)) near = distance;
    else far = distance;
  }
  return near;
}

/** The weapon's own first hit, dealt again and again: its plain damage, its crit damage and its share of crits. */
function repeatHit(world) {
  const enemy = target(world);
  world.components.Enemy.health[enemy] = 1e9;
  work(world);
  const [shot] = world.members.Projectile;
  const [player] = world.players;
  const hit = shot ? hitOfShot(world, shot) : hitOfStats(player, player.stats.weapons[0]);
  const found = { plain: 0, crit: 0, critShare: 0 };
  for (let i = 0; i < TRIALS; i++) {
    world.events.length = 0;
    hurtEnemy(world, hit, enemy);
    const [{ isCrit, damage }] = world.events;
    found[isCrit ? 'crit' : 'plain'] = damage;
    found.critShare += Number(isCrit) / TRIALS;
  }
  return found;
}

function victimsInFile(world) {
  for (let i = 0; i < 14; i++) dummy(world, 0, 9 + i);
  return hitsOf(oneVolley(world)).length;
}

function reach(world) {
  const enemy = target(world);
  const fires = () => {
    // An earlier volley may have carried it off.
    world.components.Enemy.sparedUntilTick[enemy] = 0;
    for (const shot of world.members.Projectile) world.components.Projectile.captive[shot] = 0;
    for (const axis of 'XYZ') world.components.Body[`velocity${axis}`][enemy] = 0;
    world.players[0].build.weapons[0].cooldownSeconds = 0;
    return only(play(world, 1), 'weapon-fired').length > 0;
  };
  return farthestAt(world, enemy, fires) - world.components.Body.radius[enemy];
}

/** Whether a hoop, rather than the aura, touches the enemy in the next tick. */
function isHoopOn(world, enemy) {
  world.players[0].rehits = [];
  world.players[0].build.weapons[0].cooldownSeconds = 9;
  return hitsOf(play(world, 1)).some(([victim]) => victim === enemy);
}

function hoopsInATurn(world) {
  const [held] = world.players[0].build.weapons;
  const enemy = target(world);
  let [passes, wasOn, turns] = [0, false, 0];
  for (let tick = 0; tick < 600 && turns < 2; tick++) {
    const angle = held.orbitAngle;
    const isOn = isHoopOn(world, enemy);
    if (held.orbitAngle < angle) turns++;
    if (turns === 1 && isOn && !wasOn) passes++;
    wasOn = isOn;
  }
  return passes;
}

function hoopRadius(world) {
  const orbit = reach(world);
  const [enemy] = world.members.Enemy;
  const isReached = (distance) => {
    world.players[0].build.weapons[0].orbitAngle = -0.05;
    return distance < orbit || isHoopOn(world, enemy);
  };
  return farthestAt(world, enemy, isReached) - orbit - world.components.Body.radius[enemy];
}

function firstShot(world) {
  target(world);
  work(world);
  return world.members.Projectile[0];
}

function collected(world, kind, event, field) {
  dropAt(world, 0, 0, kind, 10_000);
  return sum(fieldsOf(play(world, 10), event, field));
}

export const GAUGES = {
  damage: (world) => repeatHit(world).plain,
  critChance: (world) => repeatHit(world).critShare * 100,
  critDamage(world) {
    const { crit, plain } = repeatHit(world);
    return crit / plain;
  },
  attackSpeed(world) {
    const enemy = target(world);
    const { x, z } = placeOf(world, enemy);
    const ticks = [];
    while (ticks.length < 3 || world.state.tick < 240) {
      placeBody(world, enemy, x, 0, z);
      ticks.push(
        ...ticksOfEvents(
          work(world).filter(({ isStrike }) => !isStrike),
          'weapon-fired',
        ),
      );
    }
    return (ticks.length - 1) / (ticks.at(-1) - ticks[0]);
  },
  count(world) {
    if (deliveryOf(world) === 'orbit') return hoopsInATurn(world);
    target(world);
    return (
      only(work(world), 'weapon-link').length + world.members.Projectile.length / (weaponOf(world).delivery.pieces ?? 1)
    );
  },
  bounce: victimsInFile,
  pierce: victimsInFile,
  chain: victimsInFile,
  reach,
  size(world) {
    if (deliveryOf(world) === 'orbit') return hoopRadius(world);
    if (['swing', 'wall'].includes(deliveryOf(world))) return world.components.Projectile.width[firstShot(world)];
    const radius = world.components.Body.radius[firstShot(world)];
    const seconds = ['stack', 'catapult'].includes(deliveryOf(world)) ? 3 : 1;
    return fieldsOf(playSeconds(world, seconds), 'weapon-blast', 'radius')[0] ?? radius;
  },
  projectileSpeed(world) {
    const shot = firstShot(world);
    if (deliveryOf(world) === 'orbit') return world.players[0].build.weapons[0].orbitAngle;
    return placeOf(world, shot).z - world.components.Body.previousZ[shot];
  },
  duration(world) {
    const { id, effects } = weaponOf(world);
    if (deliveryOf(world) === 'shot') {
      teleport(world, 0, -35);
      dummy(world, 0, -25);
      return lifeOf(world, id);
    }
    const enemy = target(world);
    if (deliveryOf(world) !== 'swing') return lifeOf(world, effects.find(({ strike }) => strike)?.strike ?? id);
    workWhile(world, () => !isStunned(world, enemy));
    const { tick } = world.state;
    workWhile(world, () => isStunned(world, enemy));
    return world.state.tick - tick;
  },
  knockback(world) {
    const { velocityX, velocityZ } = world.components.Body;
    const aimedAt = target(world);
    const enemy = deliveryOf(world) === 'lob' ? dummy(world, 2, 12.5) : aimedAt;
    const speed = () => Math.hypot(velocityX[enemy], velocityZ[enemy]);
    playWhile(world, () => speed() === 0);
    return speed();
  },
  maxHealth(world) {
    healPlayer(world, world.players[0], 1e6);
    return world.players[0].health;
  },
  regeneration(world) {
    world.players[0].health = 1;
    playSeconds(world, 1);
    return world.players[0].health;
  },
  lifesteal(world) {
    world.players[0].health = 1;
    target(world);
    const dealt = sum(fieldsOf(oneVolley(world), 'enemy-hit', 'damage'));
    playSeconds(world, 1);
    return ((world.players[0].health - 1) / dealt) * 100;
  },
  armour(world) {
    for (let i = 0; i < TRIALS && world.players[0].tally.damageTaken === 0; i++) blow(world);
    return 100 / world.players[0].tally.damageTaken;
  },
  dodge(world) {
    let dodged = 0;
    for (let i = 0; i < TRIALS; i++) {
      world.players[0].health = 50;
      blow(world);
      if (world.players[0].health === 50) dodged++;
    }
    return (dodged / TRIALS) * 100;
  },
  speed(world) {
    playSeconds(world, 0.5, { moveX: 127 });
    return world.players[0].motor.x - world.players[0].motor.previousX;
  },
  extraJumps: (world) => only(play(world, 10, { jumpPressed: true, jumpHeld: true }), 'player-jumped').length,
  magnetRadius(world) {
    const gem = dropAt(world, 30, 0, PickupKind.gem);
    const { motion } = world.components.Pickup;
    return farthestAt(world, gem, () => {
      motion[gem] = PickupMotion.resting;
      play(world, 1);
      return motion[gem] === PickupMotion.pulled;
    });
  },
  xpGain: (world) => collected(world, PickupKind.gem, 'xp-gained', 'xp'),
  ticketGain: (world) => collected(world, PickupKind.ticket, 'tickets-gained', 'tickets'),
  /** Only rises with luck; it has no scale. */
  luck(world) {
    const random = createRandom('luck');
    const roll = () => rollItems(world, world.players[0], random, 0, 1)[0];
    return sum(Array.from({ length: 500 }, () => RARITIES.indexOf(roll().rarity)));
  },
};
