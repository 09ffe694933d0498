import type { Content } from '../../content/catalog';
import { setMove } from '../../sim/command';
import { PickupKind } from '../../sim/components';
import { dropPickup } from '../../sim/rewards/drops';
import { spawnRewardNear } from '../../sim/rewards/spawn-reward';
import { disarm, summon, surround } from './blocking';
import type { Director } from './director';
import type { Scenario } from './scenario';

/** The ring, with an unarmed Performer. */
export function inTheRing(name: string, ticksApart: number, act: (director: Director) => Promise<void>): Scenario {
  return {
    name: `effects-${name}`,
    strip: { frames: 6, ticksApart },
    async stage(director) {
      await director.openRun();
      disarm(director.world);
      await act(director);
    },
  };
}

export function effectScenarios({ weapons, enemies, rewards, config }: Content): Scenario[] {
  const arm = (director: Director, level: number): void => {
    for (const { id } of weapons.list.slice(-config.progression.weaponSlots)) director.cheat(id, level);
  };
  const specialists = enemies.list.filter(({ brain }) => brain);
  return [
    inTheRing('entrances', 9, async (director) => {
      surround(director.world, 24, 4, 12);
      await director.play(0.12);
    }),
    inTheRing('pops', 7, async (director) => {
      surround(director.world, 14, 7, 12);
      await director.play(1.2);
      director.cheat('kill-all');
      await director.play(0.05);
    }),
    inTheRing('pickups', 8, async (director) => {
      const { world } = director;
      const { x, z } = world.state.player.motor;
      const drops = [
        ...[...config.pickups.gemValues, 600].map((value) => [PickupKind.gem, value]),
        [PickupKind.treat, 1],
        [PickupKind.ticket, 1],
      ];
      for (let i = 0; i < 24; i++) {
        const [kind, value] = drops[i % drops.length];
        const source = summon(world, enemies.list[0].id, x + 6.8 * Math.sin(0.26 * i), z + 6.8 * Math.cos(0.26 * i));
        dropPickup(world, source, kind, value);
        world.entities.removeLater(source);
      }
      await director.play(1.5);
      director.follow((command) => setMove(command, 1, 0));
      await director.play(0.2);
    }),
    inTheRing('deposit', 10, async (director) => {
      const { world } = director;
      const { x, y, z } = world.state.player.motor;
      const deposit = rewards.list.find(({ payout }) => payout.type === 'tickets' && payout.instalments > 1)!;
      spawnRewardNear(world, deposit.id, { x: x + 1.8, y, z: z + 0.5 });
      director.holdInteract();
      await director.playUntil(({ state }) => state.progress.tickets > 0, 5);
      await director.play(0.2);
    }),
    inTheRing('chest', 8, async (director) => {
      const { world } = director;
      const { x, y, z } = world.state.player.motor;
      const chest = rewards.list.find(({ payout }) => payout.type === 'item' && payout.price === 0)!;
      spawnRewardNear(world, chest.id, { x: x + 1.8, y, z: z + 0.5 });
      director.holdInteract();
      await director.playUntil(({ state }) => state.build.items.length > 0, 5);
      await director.play(0.15);
    }),
    inTheRing('level-up', 6, async (director) => {
      director.cheat('xp');
      await director.play(0.1);
    }),
    inTheRing('headliner-entrance', 16, async (director) => {
      director.cheat('headliner');
      await director.play(0.25);
    }),
    inTheRing('headliner-defeat', 14, async (director) => {
      director.cheat('headliner');
      await director.play(4.5);
      director.cheat('defeat-headliner');
      await director.play(0.15);
    }),
    inTheRing('door-opens', 16, async (director) => {
      director.cheat('defeat-headliner');
      await director.play(6);
      director.cheat('encore');
      await director.play(0.3);
    }),
    inTheRing('marks-in-a-crush', 8, async (director) => {
      const { world } = director;
      const { x, z } = world.state.player.motor;
      surround(world, 700, 4, 22);
      await director.play(1.5);
      for (let i = 0; i < 6; i++) summon(world, specialists[i % specialists.length].id, x + 4 * i - 10, z + 8);
      for (const enemy of world.members.Enemy) {
        world.components.Enemy.health[enemy] = world.components.Enemy.maxHealth[enemy] = 1500;
      }
      arm(director, config.progression.maxWeaponLevel);
      await director.playUntil(({ members }) => members.Mark.length > 1, 8);
      await director.play(0.5);
    }),
  ];
}
