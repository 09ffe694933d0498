import type { Content } from '../../content/catalog';
import type { Item } from '../../content/schemas/item';
import type { Reward } from '../../content/schemas/reward';
import type { SetPiece } from '../../content/schemas/set-piece';
import { standAlone } from '../../sim/arena/stand-alone';
import { readCounter, ShopChoice } from '../../sim/places/shop';
import { describeItem } from '../../sim/progression/describe-item';
import { canBeHeld, gainItem } from '../../sim/rewards/items';
import { spawnReward } from '../../sim/rewards/spawn-reward';
import type { World } from '../../sim/world';
import { disarm, placePerformer, surround } from './blocking';
import type { Director } from './director';
import type { Scenario } from './scenario';

/** Where a stall or a Sideshow is stood, straight ahead of the start, in u. */
const PITCH = { x: 0, y: 0, z: 6 };
const STANDING_GAP = 1.5;

/** Alone on a bare floor, from above its front corner. */
function standing({ id }: SetPiece): Scenario {
  return {
    name: `set-piece-${id}`,
    async stage(director) {
      const arena = standAlone(director.content, id);
      const [{ x, z, width, depth }] = arena.setPieces;
      const side = Math.max(width, depth);
      await director.openRun({ arena });
      disarm(director.world);
      placePerformer(director.world, x, z - depth / 2 - 1, 0);
      const eye = { x: x - side * 0.3, y: 3 + side * 0.25, z: z - depth / 2 - side * 0.5 };
      director.frame({ eye, target: { x, y: 3.5, z }, fieldOfViewDegrees: 60 });
      await director.play(1.5);
    },
  };
}

/** From the game's own camera, on the way up to the stall's set piece. */
function approach(id: string, actIndex: number): Scenario {
  return {
    name: `scenery-${id}-set-piece`,
    async stage(director) {
      await director.openRun({ actIndex });
      const { world } = director;
      const [{ x, z, width, depth, heading } = { x: 0, z: 0, width: 0, depth: 0, heading: 0 }] =
        world.terrain.arena.setPieces;
      const away = Math.max(width, depth) / 2 + 2;
      placePerformer(world, x + Math.sin(heading) * away, z + Math.cos(heading) * away, heading + Math.PI);
      director.aimCamera(heading + Math.PI + 0.2);
      await director.play(1);
    },
  };
}

async function walkUpTo(director: Director, { id, radius }: Reward, tickets: number): Promise<void> {
  await director.openRun();
  spawnReward(director.world, id, PITCH, Math.PI);
  placePerformer(director.world, 1, PITCH.z - radius - STANDING_GAP, 0);
  director.aimCamera(0.25);
  director.cheat('tickets', tickets);
  await director.play(1.5);
}

/** Its terms, and then its trial under way. */
function sideshowScenarios(reward: Reward): Scenario[] {
  const { payout } = reward;
  if (payout.type !== 'sideshow') return [];
  const { trial, price } = payout;
  const underWay: Scenario = {
    name: `sideshow-${reward.id}`,
    strip: { frames: 6, ticksApart: 20 },
    async stage(director) {
      await walkUpTo(director, reward, price);
      const { world } = director;
      disarm(world);
      director.holdInteract();
      await director.play(reward.holdSeconds + 0.1);
      director.follow(() => undefined);
      surround(world, 30, 16, 26);
      await director.play(trial.type === 'spotlight' ? trial.seconds / 3 : trial.type === 'none' ? 0.5 : 4);
    },
  };
  return [{ name: `sideshow-${reward.id}-terms`, stage: (director) => walkUpTo(director, reward, price) }, underWay];
}

/** Second copies, whose cards have the most figures. */
function stockWordiestItems(world: World): void {
  const { items } = world.content;
  for (const item of items.list) if (canBeHeld(world, item)) gainItem(world, item.id);
  const lengthOf = ({ id }: Item): number => JSON.stringify(describeItem(world, id)).length;
  const wordiest = items.list.filter((item) => canBeHeld(world, item)).sort((a, b) => lengthOf(b) - lengthOf(a));
  const wares = readCounter(world)?.stall.wares ?? [];
  wordiest.slice(0, wares.length).forEach(({ id }, shelf) => (wares[shelf].goods = { type: 'item', id }));
}

function shopScenarios(stall: Reward): Scenario[] {
  const open = async (director: Director, tickets: number): Promise<void> => {
    await walkUpTo(director, stall, tickets);
    director.holdInteract();
    director.waitAtChoices();
    await director.playUntil(({ state }) => state.phase === 'shop', stall.holdSeconds + 1);
  };
  return [
    {
      name: 'screen-shop',
      async stage(director) {
        await open(director, 400);
        director.linger(1);
      },
    },
    {
      name: 'screen-shop-wordiest',
      async stage(director) {
        await open(director, 9999);
        stockWordiestItems(director.world);
        director.choose(ShopChoice.reroll);
        director.linger(1);
      },
    },
    {
      name: 'screen-shop-picked-over',
      async stage(director) {
        await open(director, 95);
        director.choose(ShopChoice.firstWare);
        director.linger(1);
      },
    },
  ];
}

export function placeScenarios(content: Content): Scenario[] {
  const stall = content.rewards.list.find(({ payout }) => payout.type === 'shop');
  return [
    ...content['set-pieces'].list.map(standing),
    ...content.config.run.acts.map(approach),
    ...content.rewards.list.flatMap(sideshowScenarios),
    ...(stall ? shopScenarios(stall) : []),
  ];
}
