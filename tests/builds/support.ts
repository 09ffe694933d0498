// The real cause of every trigger, and a way to meet every condition.
import { ticksOf } from '../../src/core/time';
import { createFlatArena } from '../../src/sim/arena/arena';
import { hurtEnemy } from '../../src/sim/combat/damage';
import { hitOfStats } from '../../src/sim/combat/hit';
import { PickupKind } from '../../src/sim/ecs/components';
import { createMotor } from '../../src/sim/motor/motor';
import { openShop, ShopChoice } from '../../src/sim/places/shop';
import { burn, slow, stun } from '../../src/sim/rules/ailments';
import { buildWith, buildWithItem, setBuild } from '../../src/sim/rules/build';
import { xpToLeave } from '../../src/sim/rules/earnings';
import { dismiss } from '../../src/sim/rules/enemies';
import { FULL_APPLAUSE } from '../../src/sim/state/tricks';
import { gainApplause } from '../../src/sim/tricks/applause';
import { AVALANCHE, blow, dropAt, kill, putReward, ring, rulebookWith, SURF } from '../support/rulebook';
import { only, play, put, teleport } from '../support/stage';
import { dropFrom } from '../tricks/support';

const ARENA = createFlatArena(40);

/** With a weapon that never fires by itself. */
export function holding({ items = [], talents = [], rarity = 'common', ...options } = {}) {
  const world = ring({ weapons: ['spotlight-bolt'], arena: ARENA, ...options });
  for (const id of items) setBuild(world, world.players[0], buildWithItem(world.players[0].build, id));
  for (const id of talents)
    setBuild(world, world.players[0], buildWith(world.content, world.players[0].build, { type: 'talent', id, rarity }));
  world.players[0].build.weapons[0].cooldownSeconds = 1e6;
  return world;
}

/** The rulebook with further items, each given as its triggers. */
export function withItems(triggersById, edits = {}) {
  const files = Object.entries(triggersById).map(([id, triggers]) => [
    `items/${id}.json`,
    JSON.stringify({ id, name: id, blurb: id, icon: 'drum', rarity: 'common', stacking: 'linear', triggers }),
  ]);
  return rulebookWith({ ...Object.fromEntries(files), ...edits });
}

/** It stands still, does no harm and outlasts the test. */
export const post = (world, x, z) =>
  put(world, 'spectator', x, z, { speed: 0, strength: 0, health: 1e6, maxHealth: 1e6 });

export function hitWithWeapon(world, enemy, critChance = 0) {
  const [player] = world.players;
  hurtEnemy(world, { ...hitOfStats(player, player.stats.weapons[0]), critChance }, enemy);
}

export const firingsOf = (events, key) => only(events, 'proc-fired').filter(({ proc }) => proc.key === key);

function until(world, type, command = {}) {
  const events = [];
  for (let tick = 0; tick < ticksOf(8) && only(events, type).length === 0; tick++)
    events.push(...play(world, 1, command));
  return events;
}

function after(cause) {
  return (world, enemy) => {
    cause(world, enemy);
    return play(world, 1);
  };
}

function slide(world, _, beforeKick = () => {}) {
  teleport(world, -6, 0);
  // No surf starts, whose bearers would be spared.
  world.players[0].tricks.grip = 1;
  const runUp = play(world, 20, { moveX: 127 });
  beforeKick();
  return [...runUp, ...play(world, 1, { moveX: 127, slideHeld: true })];
}

const collect = (kind) => (world) => {
  const { x, z } = world.players[0].motor;
  world.players[0].health = Math.min(world.players[0].health, world.players[0].stats.maxHealth - 1);
  dropAt(world, x, z, kind, kind === PickupKind.gem ? 0 : 1);
  return play(world, 1);
};

/** Each makes the thing happen once, and returns the events up to the end of that tick. */
export const CAUSES = {
  time: (world) => play(world, 1),
  hit: after(hitWithWeapon),
  crit: after((world, enemy) => hitWithWeapon(world, enemy, 1)),
  kill: after(kill),
  hurt: after((world) => blow(world)),
  dodge: after((world) => blow(world, 0.01)),
  knockout: after((world) => blow(world, 1e6)),
  jump: (world) => play(world, 1, { jumpPressed: true }),
  land(world) {
    dropFrom(world, Math.max(1, world.players[0].motor.y));
    return until(world, 'player-landed');
  },
  bounce(world, enemy) {
    teleport(world, world.components.Body.x[enemy], world.components.Body.z[enemy]);
    dropFrom(world, 2);
    return until(world, 'player-bounced');
  },
  slide,
  bowl(world) {
    // The blast goes off among those who stand at the origin.
    const pin = post(world, -1, 0);
    teleport(world, -1.6, 0);
    world.players[0].tricks.grip = 1;
    const events = play(world, 1, { moveX: 127, slideHeld: true });
    dismiss(world, pin);
    return events;
  },
  skip: (world) => CAUSES.level(world),
  purchase(world) {
    const [player] = world.players;
    openShop(world, player, putReward(world, 'prop-stall'), world.content.rewards.get('prop-stall').payout);
    world.state.act.places.stalls.at(-1).wares = [
      { goods: { type: 'item', id: 'black-coffee' }, price: 0, isSold: false },
    ];
    return [...play(world, 1, { choice: ShopChoice.firstWare }), ...play(world, 1, { choice: ShopChoice.leave })];
  },
  act(world) {
    world.state.act.ticks = 0;
    return play(world, 1);
  },
  surf(world) {
    const bearers = Array.from({ length: SURF.leastBodies }, (_, i) => post(world, -4, i / 2));
    Object.assign(world.players[0].motor, createMotor(-6, 0, 0));
    world.players[0].tricks.grip = 0;
    const events = play(world, 1, { moveX: 127, slideHeld: true });
    world.players[0].motor.isSurfing = false;
    for (const enemy of bearers) dismiss(world, enemy);
    return events;
  },
  avalanche(world) {
    const pile = Array.from({ length: AVALANCHE.leastBodies }, () => post(world, 0, -5));
    for (const enemy of pile) world.components.Body.y[enemy] = 2;
    world.players[0].tricks.avalanche = null;
    for (let i = 0; i < AVALANCHE.baseKills; i++) kill(world, post(world, 0, -5));
    for (const enemy of pile) dismiss(world, enemy);
    return play(world, 1);
  },
  'near-miss'(world) {
    const attacker = put(world, 'heckler', 0, -5.5, { speed: 0 });
    const events = [...until(world, 'attack-windup'), ...play(world, ticksOf(0.9))];
    teleport(world, 0, 3);
    events.push(...until(world, 'trick'));
    kill(world, attacker);
    return events;
  },
  gem: collect(PickupKind.gem),
  ticket: collect(PickupKind.ticket),
  treat: collect(PickupKind.treat),
  chest(world) {
    // What it holds would only muddle the measurement.
    const [player] = world.players;
    const { items } = player.build;
    world.state.setup.locked = world.content.items.list.map(({ id }) => id).filter((id) => id !== 'black-coffee');
    putReward(world, 'open-chest');
    const events = [...until(world, 'hold-completed', { interactHeld: true }), ...play(world, 1, { choice: 0 })];
    setBuild(world, player, { ...player.build, items });
    return events;
  },
  level(world) {
    const { progress } = world.players[0];
    progress.xp = xpToLeave(progress.level, world.content.config.progression);
    return [...play(world, 1), ...play(world, 1, { choice: 0, verb: 'skip' })];
  },
  ovation(world) {
    gainApplause(world, world.players[0], FULL_APPLAUSE);
    return play(world, 1);
  },
};

const AILMENTS = {
  burning: (world, enemy) => burn(world, enemy, 1e-3, 2, { owner: world.players[0], billed: 0 }),
  slowed: (world, enemy) => slow(world, enemy, 0.01, 2),
  stunned: (world, enemy) => stun(world, enemy, 2),
};

/** Makes the condition true, or false, for the next tick. */
export function arrange(world, condition, enemy, isMet) {
  const [player] = world.players;
  const { progress } = player;
  const { maxHealth } = world.players[0].stats;
  const margin = isMet ? 0.02 : -0.02;
  switch (condition.type) {
    case 'health-below':
      player.health = maxHealth * (condition.share - margin);
      return;
    case 'health-above':
      player.health = maxHealth * (condition.share + margin);
      return;
    case 'tickets':
      progress.tickets = condition.atLeast - (isMet ? 0 : 1);
      return;
    case 'multiplier':
      player.tricks.nearness =
        (condition.atLeast - (isMet ? 0.9 : 1.1)) / world.content.config.tricks.closeness.nearnessBonus;
      return;
    case 'fall':
      player.motor.landingSpeed = condition.speed + margin;
      return dropFrom(world, isMet ? 6 : 1);
    case 'enemy':
      if (isMet) AILMENTS[condition.is](world, enemy);
      return;
    case 'enemy-beyond':
      return teleport(world, 0, world.components.Body.z[enemy] - condition.distance - margin * 10);
    case 'stance':
      if (condition.is === 'moving' && isMet) player.motor.velocityX = 9;
      if (condition.is === 'on-heads' && isMet) {
        Object.assign(player.motor, { isSurfing: true, heading: Math.PI, velocityZ: -9, slideTicks: 0 });
      }
      if (condition.is === 'sliding' && isMet) player.motor.isSliding = true;
      if (condition.is === 'airborne' ? isMet : condition.is === 'still' && !isMet) dropFrom(world, 5);
      return;
    default:
      throw new Error(`Teach this file the condition "${condition.type}".`);
  }
}
