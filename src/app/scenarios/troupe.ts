import { SECONDS_PER_TICK } from '../../core/time';
import { setMove } from '../../sim/command';
import { createMotor } from '../../sim/motor/motor';
import { openShop } from '../../sim/places/shop';
import { rewardOf } from '../../sim/rules/rewards';
import { voteForDoor } from '../../sim/run/doors';
import type { Scenario } from './scenario';
import type { RunOpening, ScenarioDriver, Script } from './scenario-driver';
import { surround } from './scenario-setup';

/** With a partner at each of these places, standing still. The first seat answers to the controls. */
async function openTroupe(
  driver: ScenarioDriver,
  places: [x: number, z: number][],
  opening: RunOpening = {},
): Promise<void> {
  const { list } = driver.content.performers;
  const partners = places.map((_, index) => list[(3 * index + 1) % list.length].id);
  await driver.openRun({ ...opening, partners });
  const { players, terrain } = driver.world;
  places.forEach(([x, z], index) => (players[index + 1].motor = createMotor(x, terrain.heightAt(x, z), z)));
  driver.handToPlayer();
}

function knockOut(driver: ScenarioDriver, seat: number): void {
  driver.world.players[seat].health = 0;
}

const four: Scenario = {
  name: 'troupe-four',
  async stage(driver) {
    await openTroupe(
      driver,
      [
        [-5, 5],
        [6, 9],
        [-20, -12],
      ],
      { hasOpeningWave: true },
    );
    surround(driver.world, 400, 12, 24);
    driver.world.players[2].health *= 0.4;
    await driver.play(2.5);
  },
};

function carried(name: string, seat: number, seconds: number, distance: number): Scenario {
  return {
    name,
    strip: { frames: 6, ticksApart: 24 },
    async stage(driver) {
      await openTroupe(driver, [[1, distance]]);
      surround(driver.world, 120, 9, 18);
      await driver.play(1);
      knockOut(driver, seat);
      await driver.play(seconds);
    },
  };
}

const boost: Scenario = {
  name: 'troupe-boost',
  strip: { frames: 6, ticksApart: 7 },
  async stage(driver) {
    await openTroupe(driver, [[0, 6]]);
    surround(driver.world, 160, 11, 17);
    await driver.play(1);
    driver.setScript((command, _, { motor }) => {
      setMove(command, 0, 1);
      command.jumpPressed = motor.isGrounded && motor.z > 0.5;
      command.jumpHeld = true;
    });
    await driver.playUntil(({ player }) => player.motor.isThrown, 3);
  },
};

const whirl: Scenario = {
  name: 'troupe-whirl',
  strip: { frames: 6, ticksApart: 5 },
  async stage(driver) {
    await openTroupe(driver, [[1, 9]]);
    surround(driver.world, 160, 11, 17);
    await driver.play(1);
    const slide: Script = (command, _, { index }) => {
      setMove(command, 0, index === 0 ? 1 : -1);
      command.slideHeld = true;
    };
    driver.setScript(slide);
    driver.setPartnerScript(slide);
    await driver.playUntil(({ player }) => player.troupe.trickReadyTick > 0, 3);
  },
};

const cards: Scenario = {
  name: 'troupe-cards',
  async stage(driver) {
    await openTroupe(
      driver,
      [
        [-5, 5],
        [6, 9],
        [3, -20],
      ],
      { hasOpeningWave: true },
    );
    driver.cheat('xp', 6000);
    await driver.play(2);
  },
};

const stall: Scenario = {
  name: 'troupe-stall',
  async stage(driver) {
    await openTroupe(driver, [[-5, 5]]);
    const { world, player } = driver;
    const entity = world.members.Interactable.find((each) => rewardOf(world, each).payout.type === 'shop');
    const shop = entity === undefined ? undefined : rewardOf(world, entity).payout;
    if (entity === undefined || shop?.type !== 'shop') return;
    const { x, y, z, facingX, facingZ } = world.components.Body;
    player.motor = createMotor(x[entity] + 6 * facingX[entity], y[entity], z[entity] + 6 * facingZ[entity]);
    player.progress.tickets = 170;
    openShop(world, player, entity, shop);
    driver.aimCameraAt(entity);
    await driver.play(1);
  },
};

const ping: Scenario = {
  name: 'troupe-ping',
  async stage(driver) {
    await openTroupe(driver, [
      [-4, 2],
      [5, 3],
    ]);
    driver.setPartnerScript((command) => (command.pingPressed = true));
    await driver.play(0.5);
  },
};

const doors: Scenario = {
  name: 'troupe-doors',
  async stage(driver) {
    await openTroupe(
      driver,
      [
        [-4, 4],
        [5, 3],
      ],
      { drawsBills: true },
    );
    driver.cheat('encore');
    await driver.play(SECONDS_PER_TICK);
    driver.cheat('defeat-headliner');
    await driver.playUntil(({ state }) => state.act.doors.length > 0, 5);
    await driver.play(4);
    const { world } = driver;
    voteForDoor(world, world.players[1], world.state.act.doors[0]);
    driver.aimCameraAt(world.state.act.doors[0]);
    await driver.play(2);
  },
};

export function troupeScenarios(): Scenario[] {
  return [
    four,
    carried('troupe-partner-carried', 1, 2, 6),
    carried('troupe-carried', 0, 2, 10),
    carried('troupe-freeing', 1, 1.2, 2),
    boost,
    whirl,
    cards,
    stall,
    ping,
    doors,
  ];
}
