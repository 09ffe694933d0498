import type { Content } from '../../content/catalog';
import type { Arm } from '../../content/schemas/weapon';
import { ticksOf } from '../../core/time';
import { setMove } from '../../sim/command';
import { burn, slow, stun } from '../../sim/rules/ailments';
import type { Scenario } from './scenario';
import { disarm, placePerformer, surround } from './scenario-setup';

const PITCH_DEGREES = 30;
/** Slow enough that they are still closing in when the picture is taken. */
const CROWD_SPEED = 2;

/** After a volley leaves. */
function secondsToBestMoment({ delivery, intervalSeconds = 1 }: Arm, upgradedIntervalSeconds: number): number {
  if (delivery.type === 'swing') return (delivery.windupSeconds * upgradedIntervalSeconds) / intervalSeconds + 0.08;
  if (delivery.type === 'stampede') return delivery.runUp / delivery.speed + 0.25;
  if (delivery.type === 'decoy') return delivery.seconds * 0.7;
  if (delivery.type === 'wall' || delivery.type === 'vortex' || delivery.type === 'wire')
    return delivery.seconds * 0.45;
  if (delivery.type === 'stack') return delivery.riseSeconds;
  if (delivery.type === 'catapult') return 0.4 + delivery.flightSeconds / 2;
  return delivery.type === 'beam' || delivery.type === 'burst' ? 0.08 : 0.25;
}

/** One weapon alone at this level, at work on a crowd. */
function weaponAtWork(name: string, arm: Arm, level: number, performer?: string): Scenario {
  return {
    name,
    strip: { frames: 6, ticksApart: arm.delivery.type === 'decoy' ? 14 : 4 },
    async stage(driver) {
      await driver.openRun({ performer });
      const { world } = driver;
      const { Body, Enemy } = world.components;
      const isTrail = arm.targeting.rule === 'trail';
      if (isTrail) placePerformer(world, 12, 0, -Math.PI / 2);
      if (arm.targeting.rule === 'running') placePerformer(world, 0, 0, -1.3);
      disarm(world);
      driver.aimCamera(0, PITCH_DEGREES);
      driver.cheat(arm.id, level);
      surround(world, 40 + 8 * level, isTrail ? 2 : 5, 15);
      for (const enemy of world.members.Enemy) {
        // They last long enough to be seen being hit.
        Enemy.health[enemy] = Enemy.maxHealth[enemy] *= 4 * level;
        Enemy.speed[enemy] = CROWD_SPEED;
        if (arm.targeting.rule === 'random' && Body.z[enemy] < 0) world.entities.removeLater(enemy);
      }
      if (isTrail) driver.setScript((command) => setMove(command, -0.8, 0));
      await driver.play(isTrail ? 2.2 : 1.5);
      const cooldown = (): number => driver.player.build.weapons[0].cooldownSeconds;
      let lowestCooldown = Infinity;
      // The cooldown rises only as a volley leaves.
      await driver.playUntil(() => {
        lowestCooldown = Math.min(lowestCooldown, cooldown());
        return cooldown() > lowestCooldown;
      }, 9);
      await driver.play(secondsToBestMoment(arm, cooldown()));
    },
  };
}

/** From left to right: burning, slowed and stunned, near and far. */
const ailments: Scenario = {
  name: 'effects-ailments',
  async stage(driver) {
    await driver.openRun();
    const { world } = driver;
    disarm(world);
    surround(world, 900, 9, 30);
    await driver.play(1.4);
    for (const enemy of world.members.Enemy) {
      const across = world.components.Body.x[enemy] / Math.abs(world.components.Body.z[enemy]);
      if (across > 0.3) burn(world, enemy, 1, ticksOf(9), { owner: driver.player, billed: 0 });
      else if (across < -0.3) stun(world, enemy, ticksOf(9));
      else slow(world, enemy, 0.7, ticksOf(9));
    }
    await driver.play(0.8);
  },
};

export function weaponScenarios({ weapons, showstoppers, performers, config }: Content): Scenario[] {
  const top = config.progression.maxWeaponLevel;
  const ownerOf = (id: string): string | undefined => performers.list.find(({ weapon }) => weapon === id)?.id;
  return [
    ...weapons.list.flatMap((weapon) => [
      weaponAtWork(`weapon-${weapon.id}`, weapon, 1, ownerOf(weapon.id)),
      {
        ...weaponAtWork(`weapon-${weapon.id}-top-level`, weapon, top, ownerOf(weapon.id)),
        strip: undefined,
      },
    ]),
    ...showstoppers.list.map((arm) => weaponAtWork(`showstopper-${arm.id}`, arm, top, ownerOf(arm.weapon))),
    ailments,
  ];
}
