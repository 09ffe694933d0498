import type { Content } from '../../content/catalog';
import type { Item } from '../../content/schemas/item';
import type { Reward } from '../../content/schemas/reward';
import type { SetPiece } from '../../content/schemas/set-piece';
import { createSetPieceArena } from '../../sim/arena/set-piece-arena';
import { ShopChoice } from '../../sim/places/shop';
import { gainItem, listFindableItems } from '../../sim/progression/draws';
import { spawnReward } from '../../sim/rules/rewards';
import { describeItem } from '../../text/describe-card';
import type { Scenario } from './scenario';
import type { ScenarioDriver } from './scenario-driver';
import { disarm, placePerformer, surround } from './scenario-setup';

/** Where a stall or a Sideshow is stood, straight ahead of the start, in u. */
const PLACE = { x: 0, y: 0, z: 6 };
const STANDING_GAP = 1.5;

/** Alone on a bare floor, from above its front corner. */
function standing({ id }: SetPiece): Scenario {
  return {
    name: `set-piece-${id}`,
    async stage(driver) {
      const arena = createSetPieceArena(driver.content, id);
      const [{ x, z, width, depth }] = arena.setPieces;
      const side = Math.max(width, depth);
      await driver.openRun({ arena });
      disarm(driver.world);
      placePerformer(driver.world, x, z - depth / 2 - 1, 0);
      const eye = { x: x - side * 0.3, y: 3 + side * 0.25, z: z - depth / 2 - side * 0.5 };
      driver.fixCamera({ eye, target: { x, y: 3.5, z }, fieldOfViewDegrees: 60 });
      await driver.play(1.5);
    },
  };
}

/** From the game's own camera, on the way up to the stall's set piece. */
function approach(id: string, actIndex: number): Scenario {
  return {
    name: `scenery-${id}-set-piece`,
    async stage(driver) {
      await driver.openRun({ actIndex });
      const { world } = driver;
      const [{ x, z, width, depth, heading } = { x: 0, z: 0, width: 0, depth: 0, heading: 0 }] =
        world.terrain.arena.setPieces;
      const away = Math.max(width, depth) / 2 + 2;
      placePerformer(world, x + Math.sin(heading) * away, z + Math.cos(heading) * away, heading + Math.PI);
      driver.aimCamera(heading + Math.PI + 0.2);
      await driver.play(1);
    },
  };
}

async function walkUpTo(driver: ScenarioDriver, { id, radius }: Reward, tickets: number): Promise<void> {
  await driver.openRun();
  spawnReward(driver.world, id, PLACE, Math.PI);
  placePerformer(driver.world, 1, PLACE.z - radius - STANDING_GAP, 0);
  driver.aimCamera(0.25);
  driver.cheat('tickets', tickets);
  await driver.play(1.5);
}

/** Its terms, and then its trial under way. */
function sideshowScenarios(reward: Reward): Scenario[] {
  const { payout } = reward;
  if (payout.type !== 'sideshow') return [];
  const { trial, price } = payout;
  const underWay: Scenario = {
    name: `sideshow-${reward.id}`,
    strip: { frames: 6, ticksApart: 20 },
    async stage(driver) {
      await walkUpTo(driver, reward, price);
      const { world } = driver;
      disarm(world);
      driver.holdInteract();
      await driver.play(reward.holdSeconds + 0.1);
      driver.setScript(() => undefined);
      surround(world, 30, 16, 26);
      await driver.play(trial.type === 'spotlight' ? trial.seconds / 3 : trial.type === 'none' ? 0.5 : 4);
    },
  };
  return [{ name: `sideshow-${reward.id}-terms`, stage: (driver) => walkUpTo(driver, reward, price) }, underWay];
}

/** Stocks the items with the longest card text, as second copies, which show the most values. */
function stockWordiestItems({ world, player, runView }: ScenarioDriver): void {
  const { items } = world.content;
  for (const item of items.list) if (!player.build.items.includes(item.id)) gainItem(world, player, item.id);
  const lengthOf = ({ id }: Item): number => JSON.stringify(describeItem(runView, id)).length;
  const wordiest = listFindableItems(world, player).sort((a, b) => lengthOf(b) - lengthOf(a));
  const [{ wares }] = world.state.act.places.stalls;
  wordiest.slice(0, wares.length).forEach(({ id }, slot) => (wares[slot].goods = { type: 'item', id }));
}

/** Curses for sale, and last a trade for one that is held. */
function stockCurses({ world, player }: ScenarioDriver): void {
  const [held, ...curses] = world.content.items.list.filter(({ isCursed }) => isCursed);
  const [{ wares }] = world.state.act.places.stalls;
  if (!held) return;
  gainItem(world, player, held.id);
  curses.slice(0, wares.length - 1).forEach(({ id }, slot) => (wares[slot].goods = { type: 'item', id }));
  Object.assign(wares.at(-1)!, { goods: { type: 'item', id: world.content.items.list[0].id }, tradeIn: held.id });
}

function shopScenarios(stall: Reward): Scenario[] {
  const open = async (driver: ScenarioDriver, tickets: number): Promise<void> => {
    await walkUpTo(driver, stall, tickets);
    driver.holdInteract();
    driver.waitAtChoices();
    await driver.playUntil(({ state }) => state.phase === 'shop', stall.holdSeconds + 1);
  };
  return [
    {
      name: 'screen-shop',
      async stage(driver) {
        await open(driver, 400);
        driver.idle(1);
      },
    },
    {
      name: 'screen-shop-curses',
      async stage(driver) {
        await open(driver, 400);
        stockCurses(driver);
        driver.choose(ShopChoice.reroll);
        driver.idle(1);
      },
    },
    {
      name: 'screen-shop-wordiest',
      async stage(driver) {
        await open(driver, 9999);
        stockWordiestItems(driver);
        driver.choose(ShopChoice.reroll);
        driver.idle(1);
      },
    },
    {
      name: 'screen-shop-picked-over',
      async stage(driver) {
        await open(driver, 95);
        driver.choose(ShopChoice.firstWare);
        driver.idle(1);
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
