// What enemies do: each attack, trait, affix and phase. Their portraits are in portraits.ts.
import { actIndexOfHeadliner } from '../../content/bill-choices';
import type { Content } from '../../content/catalog';
import { type Affix, MAX_AFFIXES } from '../../content/schemas/affix';
import type { Attack } from '../../content/schemas/attack';
import type { Enemy } from '../../content/schemas/enemy';
import { ticksOf } from '../../core/time';
import { addAffix } from '../../sim/brains/elites';
import { landingTickOf } from '../../sim/brains/hitbox';
import { AttackPhase, BrainState, NO_AFFIX } from '../../sim/ecs/components';
import { killNow } from '../../sim/kills';
import { definitionOf, isElite } from '../../sim/rules/enemies';
import { carriesOf, loadOf } from '../../sim/rules/loads';
import { effectScenario } from './effects';
import type { Scenario } from './scenario';
import type { ScenarioDriver } from './scenario-driver';
import { disarm, forceAttack, placePerformer, spawnById, surround } from './scenario-setup';

/** A blow that travels or lingers is shown this long after it lands; any other, this long before. */
const TICKS_FROM_LANDING = 18;
const FARTHEST_ATTACKER = 15;
const LINE_UP_SPACING = 1.85;
const ENTRANCE_SECONDS = 3;
const GATHERING_SECONDS = 3;
const MOST_ONLOOKERS = 3000;

function scene(name: string, stage: (driver: ScenarioDriver) => Promise<void>, actIndex = 0): Scenario {
  return {
    name,
    strip: { frames: 6, ticksApart: 15 },
    async stage(driver) {
      await driver.openRun({ actIndex });
      disarm(driver.world);
      await stage(driver);
    },
  };
}

/** It poses while it gathers as many bodies as it can hold. */
async function waitForLoad(driver: ScenarioDriver, carrier: number): Promise<void> {
  const { world } = driver;
  const { Brain } = world.components;
  Brain.state[carrier] = BrainState.attack;
  Brain.attackPhase[carrier] = AttackPhase.opening;
  Brain.phaseLengthTicks[carrier] = ticksOf(GATHERING_SECONDS);
  await driver.playUntil(() => loadOf(world, carrier) !== undefined, 5);
  const load = loadOf(world, carrier)!;
  load.fullCount = carriesOf(world, load).mostBodies;
}

async function playAttack(driver: ScenarioDriver, id: string, attack: Attack, place: [number, number]): Promise<void> {
  const { world } = driver;
  const distance = Math.min(FARTHEST_ATTACKER, attack.range * 0.9);
  const attacker = spawnById(world, id, distance * 0.4, distance * 0.9);
  if (attack.drivesCrowd || attack.volley?.hopReach) surround(world, 260, 6, 20);
  forceAttack(world, attacker, ...place);
  if (definitionOf(world, attacker).brain?.carries) await waitForLoad(driver, attacker);
  await driver.playUntil(({ members }) => members.Mark.length > 0, 10);
  // A blow that has hit is drawn faint.
  if (attack.lingerSeconds > 0 || attack.travel) placePerformer(world, 0, -5, 0);
  const isShownAfter = attack.travel !== undefined || attack.lingerSeconds > 0;
  const tick = landingTickOf(world, world.members.Mark[0]) + (isShownAfter ? 1 : -1) * TICKS_FROM_LANDING;
  await driver.playUntil(({ state }) => state.tick >= tick, 10);
}

/** One for each attack of a different name. It is called after its look, with a number if the look is used again. */
function blows({ id, brain }: Enemy): Scenario[] {
  const all = (brain?.phases ?? []).flatMap(({ attacks }, phaseIndex) =>
    attacks.map((attack, index) => ({ attack, place: [phaseIndex, index] as [number, number] })),
  );
  const distinct = all.filter((one) => one === all.find(({ attack }) => attack.name === one.attack.name));
  return distinct.map(({ attack, place }, index) => {
    const uses = distinct.slice(0, index + 1).filter((other) => other.attack.look === attack.look).length;
    const name = `blow-${id}-${attack.look ?? 'plain'}${uses > 1 ? `-${uses}` : ''}`;
    return effectScenario(name, 9, (driver) => playAttack(driver, id, attack, place));
  });
}

function traits({ id, brain, splits }: Enemy): Scenario[] {
  const split = scene(`enemy-${id}-splits`, async (driver) => {
    const enemy = spawnById(driver.world, id, 2, 11);
    await driver.play(1.6);
    killNow(driver.world, driver.player, enemy);
    await driver.play(0.25);
  });
  const shield = scene(`enemy-${id}-shield`, async (driver) => {
    spawnById(driver.world, id, 4, 11);
    surround(driver.world, 120, 11, 20);
    await driver.play(1.6);
  });
  const theft = scene(`enemy-${id}-theft`, async (driver) => {
    const { world } = driver;
    driver.player.progress.tickets = 100;
    const thief = spawnById(world, id, -2, -8);
    await driver.playUntil(({ components }) => components.Brain.state[thief] === BrainState.flee, 10);
    await driver.play(0.3);
  });
  const steals = brain?.phases.some(({ attacks }) => attacks.some(({ stealsShare }) => stealsShare > 0));
  return [...(splits ? [split] : []), ...(brain?.shieldRadius ? [shield] : []), ...(steals ? [theft] : [])];
}

function affixOnElite({ id, habit, farewell }: Affix, index: number, { elites }: Content): Scenario {
  return scene(`affix-${id}`, async (driver) => {
    const { world } = driver;
    const elite = spawnById(world, elites.list[index % elites.list.length].id, 5, 14);
    addAffix(world, elite, id);
    surround(world, 40, 16, 24);
    await driver.play(3.2);
    if (farewell) killNow(world, driver.player, elite);
    const blow = farewell ?? habit;
    if (!blow) return;
    const { affix, beganTick } = world.components.Mark;
    const isFresh = (mark: number): boolean => affix[mark] !== NO_AFFIX && beganTick[mark] >= world.state.tick - 1;
    await driver.playUntil(({ members }) => members.Mark.some(isFresh), 20);
    await driver.play(blow.windupSeconds * 0.8);
  });
}

function laterPhases({ id, brain }: Content['headliners']['list'][number], actIndex: number): Scenario[] {
  const open = async (driver: ScenarioDriver, phaseIndex: number): Promise<void> => {
    const { components, state } = driver.world;
    state.act.bill.headliner = id;
    driver.cheat('headliner');
    await driver.play(ENTRANCE_SECONDS);
    const headliner = state.act.headlinerEntity;
    components.Enemy.health[headliner] *= brain.phases[phaseIndex].fromHealthShare * 0.99;
    await driver.playUntil(() => components.Brain.phaseIndex[headliner] === phaseIndex, 20);
    await driver.play(1.2);
  };
  return brain.phases
    .slice(1)
    .map((_, index) => scene(`headliner-${id}-phase-${index + 2}`, (driver) => open(driver, index + 1), actIndex));
}

/** The crowd flies up into its shape; then it stands whole; then it has been knocked down to a third of its health. */
function builtFromCrowd({ id, brain }: Content['headliners']['list'][number], actIndex: number): Scenario[] {
  if (!brain.carries) return [];
  const { mostBodies, crowdShare } = brain.carries;
  const moment = (name: string, seconds: number, healthShare = 1): Scenario =>
    scene(
      `headliner-${id}-${name}`,
      async (driver) => {
        const { world } = driver;
        world.state.act.bill.headliner = id;
        surround(world, Math.min(MOST_ONLOOKERS, Math.ceil(mostBodies / crowdShare)), 18, 48);
        await driver.play(0.5);
        driver.cheat('headliner');
        await driver.play(seconds);
        world.components.Enemy.health[world.state.act.headlinerEntity] *= healthShare;
        await driver.play(0.3);
      },
      actIndex,
    );
  return [moment('gathers', 1.7), moment('built', 3.9), moment('knocked', 3.9, 0.35)];
}

function lineUp(cast: readonly Enemy[]): Scenario {
  return {
    name: 'enemy-line-up',
    async stage(driver) {
      await driver.openRun();
      const { world } = driver;
      const width = cast.length * LINE_UP_SPACING;
      disarm(world);
      placePerformer(world, 0, -world.terrain.arena.radius / 2, 0);
      cast.forEach(({ id }, place) => {
        const enemy = spawnById(world, id, (place + 0.5) * LINE_UP_SPACING - width / 2, 4);
        world.components.Enemy.speed[enemy] = 0;
      });
      await driver.play(2);
      // A shield would hide their colours.
      world.components.Enemy.shieldedUntilTick.fill(0);
      const eye = { x: 0, y: 5.5, z: 4 - width };
      driver.fixCamera({ eye, target: { x: 0, y: 2, z: 4 }, fieldOfViewDegrees: 35 });
      driver.idle(0.1);
    },
  };
}

const guards = scene('enemy-guards', async (driver) => {
  const { world } = driver;
  const { Brain } = world.components;
  const guard = world.members.Brain.find((enemy) => Brain.isGuard[enemy] === 1);
  if (guard === undefined) throw new Error('The first Act posts no guards.');
  await driver.play(4);
  const [x, z] = [Brain.postX[guard], Brain.postZ[guard]];
  const target = { x, y: world.terrain.heightAt(x, z), z };
  const inward = 1 - 12 / Math.hypot(x, z);
  driver.fixCamera({ eye: { x: x * inward, y: target.y + 7, z: z * inward }, target, fieldOfViewDegrees: 45 });
  driver.idle(0.1);
});

const eliteArrives = scene('elite-arrives', async (driver) => {
  const { members } = driver.world;
  driver.cheat('elite', MAX_AFFIXES);
  await driver.play(0.5);
  const elite = members.Brain.find((enemy) => isElite(driver.world, enemy))!;
  driver.aimCameraAt(elite);
  await driver.play(1);
});

export function enemyScenarios(content: Content): Scenario[] {
  const { bestiary, enemies, elites, affixes, headliners } = content;
  return [
    lineUp(enemies.list),
    guards,
    ...enemies.list.flatMap(traits),
    ...(elites.list.length > 0
      ? [eliteArrives, ...affixes.list.map((affix, i) => affixOnElite(affix, i, content))]
      : []),
    ...headliners.list.flatMap((headliner) => laterPhases(headliner, actIndexOfHeadliner(content, headliner.id))),
    ...headliners.list.flatMap((headliner) => builtFromCrowd(headliner, actIndexOfHeadliner(content, headliner.id))),
    ...bestiary.list.flatMap(blows),
  ];
}
