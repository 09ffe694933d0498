// What enemies do: each attack, trait, affix and phase. Their portraits are in cast.ts.
import type { Content } from '../../content/catalog';
import { type Affix, MAX_AFFIXES } from '../../content/schemas/affix';
import type { Attack } from '../../content/schemas/attack';
import type { Enemy } from '../../content/schemas/enemy';
import { addAffix, isElite } from '../../sim/brains/elites';
import { landingTickOf } from '../../sim/brains/hitbox';
import { killNow } from '../../sim/kills';
import { BrainState, NO_AFFIX } from '../../sim/components';
import { cueAttack, disarm, placePerformer, summon, surround } from './blocking';
import type { Director } from './director';
import { inTheRing } from './effects';
import type { Scenario } from './scenario';

/** A blow that travels or lingers is shown this long after it lands; any other, this long before. */
const TICKS_FROM_LANDING = 18;
const FARTHEST_ATTACKER = 15;
const LINE_UP_SPACING = 1.85;
const ENTRANCE_SECONDS = 3;

function scene(name: string, stage: (director: Director) => Promise<void>, actIndex = 0): Scenario {
  return {
    name,
    strip: { frames: 6, ticksApart: 15 },
    async stage(director) {
      await director.openRun({ actIndex });
      disarm(director.world);
      await stage(director);
    },
  };
}

async function playAttack(director: Director, id: string, attack: Attack, place: [number, number]): Promise<void> {
  const { world } = director;
  const distance = Math.min(FARTHEST_ATTACKER, attack.range * 0.9);
  cueAttack(world, summon(world, id, distance * 0.4, distance * 0.9), ...place);
  await director.playUntil(({ members }) => members.Mark.length > 0, 10);
  // A blow that has hit is drawn faint.
  if (attack.lingerSeconds > 0 || attack.travel) placePerformer(world, 0, -5, 0);
  const isShownAfter = attack.travel !== undefined || attack.lingerSeconds > 0;
  const tick = landingTickOf(world, world.members.Mark[0]) + (isShownAfter ? 1 : -1) * TICKS_FROM_LANDING;
  await director.playUntil(({ state }) => state.tick >= tick, 10);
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
    return inTheRing(name, 9, (director) => playAttack(director, id, attack, place));
  });
}

function traits({ id, brain, splits }: Enemy): Scenario[] {
  const split = scene(`enemy-${id}-splits`, async (director) => {
    const enemy = summon(director.world, id, 2, 11);
    await director.play(1.6);
    killNow(director.world, enemy);
    await director.play(0.25);
  });
  const shield = scene(`enemy-${id}-shield`, async (director) => {
    summon(director.world, id, 4, 11);
    surround(director.world, 120, 11, 20);
    await director.play(1.6);
  });
  const theft = scene(`enemy-${id}-theft`, async (director) => {
    const { world } = director;
    world.state.progress.tickets = 100;
    const thief = summon(world, id, -2, -8);
    await director.playUntil(({ components }) => components.Brain.state[thief] === BrainState.flee, 10);
    await director.play(0.3);
  });
  const steals = brain?.phases.some(({ attacks }) => attacks.some(({ stealsShare }) => stealsShare > 0));
  return [...(splits ? [split] : []), ...(brain?.shieldRadius ? [shield] : []), ...(steals ? [theft] : [])];
}

function affixOnElite({ id, habit, farewell }: Affix, index: number, { elites }: Content): Scenario {
  return scene(`affix-${id}`, async (director) => {
    const { world } = director;
    const elite = summon(world, elites.list[index % elites.list.length].id, 5, 14);
    addAffix(world, elite, id);
    surround(world, 40, 16, 24);
    await director.play(3.2);
    if (farewell) killNow(world, elite);
    const blow = farewell ?? habit;
    if (!blow) return;
    const { affix, beganTick } = world.components.Mark;
    const isFresh = (mark: number): boolean => affix[mark] !== NO_AFFIX && beganTick[mark] >= world.state.tick - 1;
    await director.playUntil(({ members }) => members.Mark.some(isFresh), 20);
    await director.play(blow.windupSeconds * 0.8);
  });
}

function laterPhases(actId: string, actIndex: number, { acts, headliners }: Content): Scenario[] {
  const { id, brain } = headliners.get(acts.get(actId).headliner);
  const open = async (director: Director, phaseIndex: number): Promise<void> => {
    const { components, state } = director.world;
    director.cheat('headliner');
    await director.play(ENTRANCE_SECONDS);
    const headliner = state.act.headlinerEntity;
    components.Enemy.health[headliner] *= brain.phases[phaseIndex].fromHealthShare * 0.99;
    await director.playUntil(() => components.Brain.phaseIndex[headliner] === phaseIndex, 20);
    await director.play(1.2);
  };
  return brain.phases
    .slice(1)
    .map((_, index) => scene(`headliner-${id}-phase-${index + 2}`, (director) => open(director, index + 1), actIndex));
}

function lineUp(cast: readonly Enemy[]): Scenario {
  return {
    name: 'enemy-line-up',
    async stage(director) {
      await director.openRun();
      const { world } = director;
      const width = cast.length * LINE_UP_SPACING;
      disarm(world);
      placePerformer(world, 0, -world.terrain.arena.radius / 2, 0);
      cast.forEach(({ id }, place) => {
        const enemy = summon(world, id, (place + 0.5) * LINE_UP_SPACING - width / 2, 4);
        world.components.Enemy.speed[enemy] = 0;
      });
      await director.play(2);
      // A shield would hide their colours.
      world.components.Enemy.shieldedUntilTick.fill(0);
      const eye = { x: 0, y: 5.5, z: 4 - width };
      director.frame({ eye, target: { x: 0, y: 2, z: 4 }, fieldOfViewDegrees: 35 });
      director.linger(0.1);
    },
  };
}

const guards = scene('enemy-guards', async (director) => {
  const { world } = director;
  const { Brain } = world.components;
  const guard = world.members.Brain.find((enemy) => Brain.isGuard[enemy] === 1);
  if (guard === undefined) throw new Error('The first Act posts no guards.');
  await director.play(4);
  const [x, z] = [Brain.postX[guard], Brain.postZ[guard]];
  const target = { x, y: world.terrain.heightAt(x, z), z };
  const inward = 1 - 12 / Math.hypot(x, z);
  director.frame({ eye: { x: x * inward, y: target.y + 7, z: z * inward }, target, fieldOfViewDegrees: 45 });
  director.linger(0.1);
});

const eliteArrives = scene('elite-arrives', async (director) => {
  const { members } = director.world;
  director.cheat('elite', MAX_AFFIXES);
  await director.play(0.5);
  const elite = members.Brain.find((enemy) => isElite(director.world, enemy))!;
  director.aimCameraAt(elite);
  await director.play(1);
});

export function foeScenarios(content: Content): Scenario[] {
  const { bestiary, enemies, elites, affixes, config } = content;
  return [
    lineUp(enemies.list),
    guards,
    ...enemies.list.flatMap(traits),
    ...(elites.list.length > 0
      ? [eliteArrives, ...affixes.list.map((affix, i) => affixOnElite(affix, i, content))]
      : []),
    ...config.run.acts.flatMap((act, index) => laterPhases(act, index, content)),
    ...bestiary.list.flatMap(blows),
  ];
}
