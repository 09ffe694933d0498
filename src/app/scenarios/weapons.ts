import type { Content } from '../../content/catalog';
import { disarm, surround } from './blocking';
import type { Scenario } from './scenario';

/** One weapon alone at this level, at work on a crowd, a moment after a hit. */
function weaponAtWork(name: string, weapon: string, level: number, performer: string | undefined): Scenario {
  return {
    name,
    strip: level === 1 ? { frames: 6, ticksApart: 4 } : undefined,
    async stage(director) {
      await director.openRun({ performer });
      const { world } = director;
      disarm(world);
      director.cheat(weapon, level);
      surround(world, 50 + 20 * level, 9, 20);
      await director.play(2);
      const dealt = (): number => world.state.tally.damageByWeapon[weapon] ?? 0;
      const dealtBefore = dealt();
      await director.playUntil(() => dealt() > dealtBefore, 5);
      await director.play(0.08);
    },
  };
}

export function weaponScenarios({ weapons, performers, config }: Content): Scenario[] {
  return weapons.list.flatMap(({ id }) => {
    const owner = performers.list.find(({ weapon }) => weapon === id)?.id;
    return [
      weaponAtWork(`weapon-${id}`, id, 1, owner),
      weaponAtWork(`weapon-${id}-top-level`, id, config.progression.maxWeaponLevel, owner),
    ];
  });
}
