import type { Content } from '../../content/catalog';
import type { Twist } from '../../content/schemas/tier';
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import { killNow } from '../../sim/kills';
import { disarm, surround } from './blocking';
import type { Director } from './director';
import type { Scenario } from './scenario';

/** Brings the run to the moment at which the twist is due. */
async function provoke(director: Director, twist: Twist): Promise<void> {
  const { world } = director;
  switch (twist.type) {
    case 'gatecrashers':
      world.state.act.ticks = ticksOf(twist.everySeconds) - 1;
      return;
    case 'boos':
      world.state.tricks.silentTicks = ticksOf(twist.afterSeconds);
      return;
    case 'second-wind':
      surround(world, 120, 14, 20);
      await director.play(1);
      for (const enemy of world.members.Enemy.slice()) killNow(world, enemy);
      return;
    case 'understudy':
      director.cheat('headliner');
      return director.play(twist.afterSeconds);
  }
}

export function tierScenarios({ config, tiers }: Content): Scenario[] {
  return config.run.tiers.flatMap((id, index) =>
    tiers.get(id).twists.map((twist): Scenario => ({
      name: `tier-${id}-${twist.type}`,
      async stage(director) {
        await director.openRun({ tier: index + 1 });
        disarm(director.world);
        await provoke(director, twist);
        await director.play(SECONDS_PER_TICK);
        const { Body } = director.world.components;
        const newcomer = director.world.members.Enemy.reduce((a, b) => (Body.serial[b] > Body.serial[a] ? b : a));
        director.aimCamera(Math.atan2(Body.x[newcomer], Body.z[newcomer]));
        await director.play(1.5);
      },
    })),
  );
}
