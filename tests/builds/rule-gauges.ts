// For each rule that a perk can change: a way to measure it in play, and what a change of `n` must make of that.
import { createFlatArena } from '../../src/sim/arena/arena';
import { hurtEnemy } from '../../src/sim/combat/damage';
import { hitOfStats } from '../../src/sim/combat/hit';
import { RARITIES } from '../../src/content/stats';
import { Gait } from '../../src/sim/ecs/components';
import { listCandidates } from '../../src/sim/progression/offer';
import { isSlowed, slow } from '../../src/sim/rules/ailments';
import { buildWith, setBuild } from '../../src/sim/rules/build';
import { closenessMultiplier } from '../../src/sim/rules/closeness';
import { xpToLeave } from '../../src/sim/rules/earnings';
import { healPlayer } from '../../src/sim/rules/health';
import { FULL_APPLAUSE } from '../../src/sim/state/tricks';
import { applaud } from '../../src/sim/tricks/applause';
import { AVALANCHE, blow, kill, oneVolley, putReward } from '../support/rulebook';
import { only, play, playWhile, put, raise, sum, teleport } from '../support/stage';
import { dropFrom, EAST, fillWithDummies, speedOf } from '../tricks/support';
import { hitWithWeapon, post } from './support';

const JUMP = { jumpPressed: true, jumpHeld: true };
const SLIDE = { ...EAST, slideHeld: true };
/** A wall 6 u high stands across x = 4. */
const walled = () => raise(createFlatArena(40), [4, -20, 20, 20], 6);

const scaled = (was, n) => was * (1 + n / 100);
const inverse = (was, n) => was / (1 + n / 100);
const reduced = (was, n) => scaled(was, -n);
const added = (was, n) => was + n;

function highest(world, ticks, commandAt) {
  let top = 0;
  for (let tick = 0; tick < ticks; tick++) {
    play(world, 1, commandAt(tick));
    top = Math.max(top, world.players[0].motor.y);
  }
  return top;
}

function ticksWhile(world, goesOn, command = {}) {
  const { tick } = world.state;
  playWhile(world, goesOn, command);
  return world.state.tick - tick;
}

function damageTo(world, enemy) {
  const before = world.components.Enemy.health[enemy];
  hitWithWeapon(world, enemy);
  return before - world.components.Enemy.health[enemy];
}

const sturdy = (world, x, z) => put(world, 'spectator', x, z, { speed: 0, strength: 0, health: 1000, maxHealth: 1000 });

function lossTo(world, player, damage) {
  const before = player.health;
  blow(world, damage);
  return before - player.health;
}

/** The multiplier is then 2. */
const doubleMultiplier = (player) => (player.tricks.nearness = 1);

function bounceHeights(world, { motor }) {
  const enemy = post(world, 0, 0);
  const { Body } = world.components;
  const speeds = [];
  dropFrom(world, 2);
  playWhile(
    world,
    () => !motor.isGrounded,
    {},
    () => {
      Object.assign(motor, { x: Body.x[enemy], z: Body.z[enemy] });
      if (only(world.events, 'player-bounced').length > 0) speeds.push(motor.velocityY);
    },
  );
  return speeds.map((speed) => speed * speed);
}

function startSurf(world, length) {
  fillWithDummies(world, [1, -1, length, 1]);
  play(world, 1, SLIDE);
}

function levelUp(world, { progress }) {
  progress.xp = xpToLeave(progress.level, world.content.config.progression);
  play(world, 1);
}

const lowestRarity = ({ progress }) =>
  Math.min(...progress.offer.flatMap(({ rarity }) => (rarity ? RARITIES.indexOf(rarity) : [])));

/** Leaves only common cards whose gains show every step of rarity. */
function offerPlainCards(world, player) {
  const { upgrades, weapons, talents } = world.content;
  const isPlain = ({ modifiers = [] }) => modifiers.some(({ amount }) => amount >= 8);
  world.state.setup.locked = [...weapons.list, ...upgrades.list, ...talents.list.filter((each) => !isPlain(each))].map(
    ({ id }) => id,
  );
  player.stats.luck = -1000;
  levelUp(world, player);
}

function openChest(world, id = 'open-chest') {
  putReward(world, id);
  const events = [];
  play(world, 1);
  while (only(events, 'hold-completed').length === 0 && events.length < 100)
    events.push(...play(world, 10, { interactHeld: true }), {});
  return events;
}

const take = (world, player, card) => setBuild(world, player, buildWith(world.content, player.build, card));

function volleys(world, player, ticks, command = {}) {
  post(world, 0, 4);
  player.build.weapons[0].cooldownSeconds = 0;
  return only(play(world, ticks, command), 'weapon-fired').length;
}

/** `promise` gives the measure with the change, from that without it. `slack` is the share by which it may be off. */
export const RULE_GAUGES = {
  gravity: { measure: (world) => highest(world, 60, (tick) => (tick ? { jumpHeld: true } : JUMP)), promise: inverse },
  glide: {
    measure(world, { motor }) {
      dropFrom(world, 10);
      play(world, 20, { jumpHeld: true });
      return -motor.velocityY;
    },
    promise: () => 2.5,
  },
  airKick: {
    measure(world) {
      dropFrom(world, 10);
      play(world, 1, SLIDE);
      return speedOf(world);
    },
    promise: (_, __, { movement }) => movement.speed * movement.slide.kickMultiplier,
  },
  wallJump: {
    arena: walled,
    measure(world) {
      teleport(world, 3, 0);
      return highest(world, 80, (tick) => ({ ...EAST, jumpHeld: true, jumpPressed: tick === 0 || tick === 24 }));
    },
    promise: (was) => 2 * was,
  },
  floorBounce: {
    measure: (world) => highest(world, 360, (tick) => (tick ? { jumpHeld: true } : JUMP)),
    promise: (_, n) => n,
  },
  wallRebound: {
    arena: walled,
    measure(world, { motor }) {
      motor.heading = Math.PI / 2;
      play(world, 25, { slideHeld: true });
      return Number(motor.velocityX < -12);
    },
    promise: (was) => was + 1,
  },
  slideFriction: {
    measure(world) {
      play(world, 1, SLIDE);
      const speed = speedOf(world);
      play(world, 20, SLIDE);
      return speed - speedOf(world);
    },
    promise: scaled,
  },
  kickRest: {
    measure(world, { motor }) {
      play(world, 1, SLIDE);
      return ticksWhile(world, () => motor.kickRestTicks > 0);
    },
    promise: scaled,
  },
  barge: {
    measure(world) {
      post(world, 6, 0);
      return only(play(world, 55, EAST), 'player-bowled').length;
    },
    promise: (was) => was + 1,
  },
  headBounces: { measure: (world, player) => bounceHeights(world, player).length, promise: added },
  risingBounces: {
    measure(world, player) {
      const [first, second] = bounceHeights(world, player);
      return Math.sign(second - first);
    },
    promise: (was) => -was,
  },
  grip: {
    measure(world, { tricks }) {
      startSurf(world, 10);
      play(world, 20, SLIDE);
      return tricks.grip;
    },
    promise: scaled,
  },
  surfGlide: {
    measure(world, { motor }) {
      startSurf(world, 3);
      return ticksWhile(world, () => motor.isSurfing, SLIDE) / 60;
    },
    promise: added,
  },
  loneBearer: {
    measure(world) {
      post(world, 1.5, 0);
      return only(play(world, 1, SLIDE), 'surf-started').length;
    },
    promise: (was) => was + 1,
  },
  avalancheKills: {
    measure(world, { tricks }) {
      for (let i = 0; i < AVALANCHE.leastBodies; i++) world.components.Body.y[post(world, 0, -5)] = 2;
      let kills = 0;
      for (; !tricks.avalanche && kills < 50; kills++) kill(world, post(world, 0, -5));
      return kills;
    },
    promise: (was, n) => Math.ceil(scaled(was, n)),
  },
  aloftDamage: {
    measure(world) {
      const [grounded, piled] = [sturdy(world, 0, 4), sturdy(world, 4, 0)];
      world.components.Body.y[piled] = 1;
      return damageTo(world, piled) / damageTo(world, grounded);
    },
    promise: scaled,
  },
  lift: {
    measure(world) {
      const { gait } = world.components.Enemy;
      const enemy = post(world, 0, 4);
      let lifted = 0;
      for (let i = 0; i < 1000; i++, gait[enemy] = Gait.walking) {
        hitWithWeapon(world, enemy);
        lifted += Number(gait[enemy] === Gait.falling);
      }
      return lifted / 10;
    },
    promise: added,
    slack: 0.25,
  },
  inwardKnockback: {
    weapon: 'mallet',
    measure(world) {
      const enemy = post(world, 0, 2.5);
      oneVolley(world);
      return Math.sign(world.components.Body.z[enemy] - 2.5);
    },
    promise: (was) => -was,
  },
  contagion: {
    measure(world) {
      const [sick, ...others] = [0, 1, -1, 2, -2].map((x) => post(world, x, 5));
      slow(world, sick, 0.5, 60);
      kill(world, sick);
      return others.filter((enemy) => isSlowed(world, enemy)).length;
    },
    promise: added,
  },
  overkill: {
    measure(world) {
      hitWithWeapon(world, put(world, 'spectator', 4, 0, { health: 1e-3 }));
      return damageTo(world, sturdy(world, 0, 4));
    },
    promise: scaled,
  },
  execute: {
    measure(world, player) {
      const enemy = put(world, 'spectator', 0, 4, { health: 100, maxHealth: 100 });
      let hits = 0;
      for (; world.components.Enemy.health[enemy] > 0; hits++)
        hurtEnemy(world, { ...hitOfStats(player, player.stats.weapons[0]), damage: 1 }, enemy);
      return hits;
    },
    promise: reduced,
  },
  lightRadius: {
    measure(world) {
      const full = damageTo(world, sturdy(world, 0, 1));
      let radius = 3;
      while (damageTo(world, sturdy(world, 0, radius + 0.1)) === full) radius += 0.1;
      return radius;
    },
    promise: scaled,
  },
  lightDamage: {
    measure: (world) => damageTo(world, sturdy(world, 0, 3)) / damageTo(world, sturdy(world, 0, 15)),
    promise: scaled,
  },
  lightSlow: {
    measure(world) {
      const enemy = put(world, 'spectator', 0, 6.5, { strength: 0, speed: 1 });
      play(world, 45);
      const from = world.components.Body.z[enemy];
      play(world, 60);
      return from - world.components.Body.z[enemy];
    },
    promise: reduced,
  },
  farDamage: {
    measure: (world) => damageTo(world, sturdy(world, 0, 20)) / damageTo(world, sturdy(world, 0, 3)),
    promise: () => 1,
  },
  multiplierBonus: {
    measure(world, player) {
      applaud(world, player, 'bounce');
      player.tricks.flair = 0;
      doubleMultiplier(player);
      return closenessMultiplier(world, player) - 1;
    },
    promise: scaled,
  },
  multiplierDamage: {
    measure: (world, player) => doubleMultiplier(player) && damageTo(world, sturdy(world, 0, 3)),
    promise: scaled,
  },
  multiplierHurt: {
    measure: (world, player) => doubleMultiplier(player) && lossTo(world, player, 10),
    promise: scaled,
  },
  lastingFlair: {
    measure(world, { tricks }) {
      tricks.flair = 1;
      play(world, 120);
      const kept = tricks.flair;
      blow(world);
      return kept - tricks.flair;
    },
    promise: (was) => was + 1,
  },
  applauseGain: {
    measure(world, player) {
      applaud(world, player, 'close-call');
      return player.tricks.applause;
    },
    promise: scaled,
  },
  trickWear: {
    measure(world, player) {
      applaud(world, player, 'close-call');
      const first = player.tricks.applause;
      applaud(world, player, 'close-call');
      return 2 * first - player.tricks.applause;
    },
    promise: scaled,
  },
  ovationSeconds: {
    measure(world, { tricks }) {
      tricks.applause = FULL_APPLAUSE;
      play(world, 1);
      return ticksWhile(world, () => tricks.ovationTicksLeft > 0) / 60;
    },
    promise: added,
  },
  cards: {
    measure(world, player) {
      levelUp(world, player);
      return player.progress.offer.length;
    },
    promise: added,
  },
  cardRarity: {
    measure(world, player) {
      offerPlainCards(world, player);
      return lowestRarity(player);
    },
    promise: added,
  },
  rerollRarity: {
    measure(world, player) {
      offerPlainCards(world, player);
      const before = lowestRarity(player);
      play(world, 1, { choice: 0, verb: 'reroll' });
      return lowestRarity(player) - before;
    },
    promise: added,
  },
  freeSkips: {
    measure(world, player) {
      player.progress.skips = 0;
      levelUp(world, player);
      play(world, 1, { choice: 0, verb: 'skip' });
      return Number(world.state.phase === 'playing');
    },
    promise: (was) => was + 1,
  },
  talentSlots: {
    /** The HUD shows the slot. */
    isQuiet: true,
    measure(world, player) {
      const findNew = () =>
        listCandidates(world, player).find(
          ({ card }) => card.type === 'talent' && player.build.talents.every(({ id }) => id !== card.id),
        );
      for (let next = findNew(); next; next = findNew()) take(world, player, next.card);
      return player.build.talents.length;
    },
    promise: added,
  },
  soloShowstoppers: {
    measure(world, player) {
      const { id } = world.content.upgrades.list.find(({ weapon }) => weapon === player.build.weapons[0].id);
      while (player.stats.weapons[0].level < world.content.config.progression.maxWeaponLevel)
        take(world, player, { type: 'upgrade', id, rarity: 'common' });
      return only(openChest(world), 'showstopper').length;
    },
    promise: (was) => was + 1,
  },
  chestChoices: {
    measure(world, { progress }) {
      progress.tickets = 1000;
      openChest(world, 'premium-chest');
      return Math.max(1, progress.offer.length);
    },
    promise: added,
  },
  chestCopies: {
    measure(world, player) {
      const { build } = player;
      let twice = 0;
      for (let i = 0; i < 300; i++) {
        world.state.phase = 'reward';
        player.progress.offer = [{ type: 'item', id: 'red-nose' }];
        play(world, 1, { choice: 0 });
        twice += player.build.items.length - build.items.length - 1;
        setBuild(world, player, build);
      }
      return twice / 3;
    },
    promise: added,
    slack: 0.3,
  },
  chestPrices: {
    measure(world, { progress }) {
      progress.tickets = 1000;
      openChest(world, 'premium-chest');
      return 1000 - progress.tickets;
    },
    promise: scaled,
  },
  holdSpeed: {
    measure(world, { progress }) {
      progress.tickets = 1000;
      const events = openChest(world, 'premium-chest');
      return only(events, 'hold-completed')[0].tick - only(events, 'hold-started')[0].tick + 1;
    },
    promise: inverse,
  },
  damageTaken: { measure: (world, player) => lossTo(world, player, 20), promise: scaled },
  healing: {
    measure(world, player) {
      player.health = 1;
      healPlayer(world, player, 20);
      return player.health - 1;
    },
    promise: scaled,
  },
  ticketShield: {
    measure(world, player) {
      player.progress.tickets = 100;
      const lost = lossTo(world, player, 50);
      return [lost, lost + 100 - player.progress.tickets];
    },
    promise: ([lost, whole], n) => [reduced(lost, n), whole],
  },
  applauseShield: {
    measure(world, player) {
      player.tricks.applause = 90;
      const lost = lossTo(world, player, 40);
      return [lost, lost + (90 - player.tricks.applause) / 2];
    },
    promise: ([lost, whole], n) => [reduced(lost, n), whole],
  },
  deferredHurt: {
    measure(world, player) {
      const lossAfter = (interrupt) => {
        player.health = 100;
        blow(world, 10);
        interrupt();
        play(world, 120);
        return 100 - player.health;
      };
      return [lossAfter(() => applaud(world, player, 'bounce')), lossAfter(() => {})];
    },
    promise: ([cancelled, whole], n) => [reduced(cancelled, n), whole],
  },
  homing: {
    weapon: 'knife-fan',
    measure(world, player) {
      const enemy = post(world, 0, 10);
      player.build.weapons[0].cooldownSeconds = 0;
      play(world, 1);
      player.build.weapons[0].cooldownSeconds = 1e6;
      // Above the flight of every knife.
      const hold = () => (world.components.Body.y[enemy] = 2.6);
      return Math.min(1, only(play(world, 60, {}, hold), 'enemy-hit').length);
    },
    promise: (was) => was + 1,
  },
  echo: {
    measure(world, player) {
      const [held] = player.build.weapons;
      post(world, 0, 4);
      const waits = Array.from({ length: 300 }, () => {
        held.cooldownSeconds = 0;
        play(world, 1);
        return held.cooldownSeconds;
      });
      return waits.filter((seconds) => seconds <= 0.1).length / 3;
    },
    promise: added,
    slack: 0.3,
  },
  backVolley: {
    weapon: 'juggling-ball',
    measure(world, player) {
      const { Body } = world.components;
      post(world, 0, 6);
      const backward = Array.from({ length: 150 }, () => {
        player.build.weapons[0].cooldownSeconds = 0;
        play(world, 1);
        return Number(
          world.members.Projectile.some((shot) => Body.bornTick[shot] === world.state.tick && Body.velocityZ[shot] < 0),
        );
      });
      return sum(backward) / 1.5;
    },
    promise: added,
    slack: 0.3,
  },
  firstHitCrits: {
    measure(world) {
      const enemy = sturdy(world, 0, 4);
      return damageTo(world, enemy) / damageTo(world, enemy);
    },
    promise: (_, __, ___, { stats }) => stats.weapons[0].critMultiplier,
  },
  trickFire: {
    measure(world, player) {
      const standing = volleys(world, player, 5);
      return [standing, volleys(world, player, 5, JUMP)];
    },
    promise: ([, jumping]) => [0, jumping],
  },
};
