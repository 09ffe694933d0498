import { hurtEnemy } from '../../../src/sim/combat/damage';
import { hitOfStats } from '../../../src/sim/combat/hit';
import { Gait } from '../../../src/sim/ecs/components';
import { isSlowed, slow } from '../../../src/sim/rules/ailments';
import { AVALANCHE, kill, oneVolley } from '../../support/rulebook';
import { only, play, put, sum } from '../../support/stage';
import { hitWithWeapon, post } from '../support';
import { added, damageTo, JUMP, reduced, scaled, sturdy } from './support';

function volleys(world, player, ticks, command = {}) {
  post(world, 0, 4);
  player.build.weapons[0].cooldownSeconds = 0;
  return only(play(world, ticks, command), 'weapon-fired').length;
}

export const ATTACK_GAUGES = {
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
