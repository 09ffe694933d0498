// Driven by the catalog: whatever is added to it must be a threat, and must be fair.
import { describe, expect, test } from 'vitest';
import { forceAttack } from '../../src/app/scenarios/scenario-setup';
import { createBot } from '../../src/bots/create-bot';
import { createFlatArena } from '../../src/sim/arena/arena';
import { addAffix } from '../../src/sim/brains/elites';
import { beginBlow } from '../../src/sim/brains/place-marks';
import { createCommand } from '../../src/sim/command';
import { AttackPhase, BrainState, MarkSource } from '../../src/sim/ecs/components';
import { createMotor } from '../../src/sim/motor/motor';
import { viewRun } from '../../src/sim/read';
import { dismiss } from '../../src/sim/rules/enemies';
import { ACTS, graphFor, platformSpots } from '../support/arenas';
import { dodger } from '../support/dodger';
import { set } from '../support/rulebook';
import { dummy, only, play, put, QUIET, quietContent, stage } from '../support/stage';

const FOLDERS = ['enemies', 'elites', 'headliners'];
const NO_DROPS = { xp: 0, ticketChance: 0, tickets: 1, treatChance: 0 };
/** Only marks hurt, and no level-up interrupts. */
const content = quietContent(
  Object.fromEntries(
    FOLDERS.flatMap((folder) =>
      QUIET[folder].list.map(({ id }) => [`${folder}/${id}.json`, set({ touchDamage: 0, drops: NO_DROPS })]),
    ),
  ),
  { 'config/crowd.json': set({ patienceSeconds: 0.4, towerHeight: 5, towerRadius: 7.5 }) },
  { 'config/combat.json': (combat) => combat.baseStats.push({ stat: 'maxHealth', amount: 900 }) },
);
const THINKERS = content.bestiary.list.filter(({ brain }) => brain);

const traitBlows = (traits, wearer, affix?) =>
  ['habit', 'farewell']
    .filter((source) => traits[source])
    .map((source) => ({
      ...traits[source],
      wearer,
      range: traits[source].range ?? traits[source].hitbox.radius,
      begin: (world, enemy) => beginBlow(world, enemy, MarkSource[source], affix),
    }));

const BLOWS = [
  ...THINKERS.flatMap((wearer) => [
    ...wearer.brain.phases.flatMap(({ attacks }, phase) =>
      attacks.map((attack, index) => ({
        ...attack,
        wearer,
        begin: (world, enemy) => forceAttack(world, enemy, phase, index),
      })),
    ),
    ...traitBlows(wearer.brain, wearer),
  ]),
  ...content.affixes.list.flatMap((affix, index) => traitBlows(affix, content.elites.list[0], index)),
];

const flat = stage({ content, arena: createFlatArena(100) });

function clear(world) {
  for (const entity of world.members.Enemy) dismiss(world, entity);
  for (const mark of world.members.Mark) world.entities.removeLater(mark);
  play(world, 1);
  world.players[0].health = world.players[0].stats.maxHealth;
  world.players[0].tricks.applause = 0;
}

/** One blow from the origin at a Performer on the z axis, who may be running already. True if it hurts them. */
function hurts(blow, { distance, way }, pilotOf) {
  const world = flat;
  const { Brain } = world.components;
  clear(world);
  Object.assign(world.players[0].motor, createMotor(0, 0, distance), { velocityX: way.x * 9, velocityZ: way.z * 9 });
  const enemy = dummy(world, 0, 0, blow.wearer.id);
  const isAttack = blow.recoverySeconds !== undefined;
  Brain.seesPlayer[enemy] = 1;
  Brain.state[enemy] = isAttack ? BrainState.chase : BrainState.attack;
  if (!isAttack) Brain.attackPhase[enemy] = AttackPhase.recovery;
  blow.begin(world, enemy);
  const pilot = pilotOf(world, way);
  const events = [];
  do {
    // Held in the pause after its attack, it begins no other.
    if (Brain.attackPhase[enemy] === AttackPhase.recovery) Brain.phaseLengthTicks[enemy] = 1e6;
    events.push(...play(world, 1, pilot()));
  } while (world.members.Mark.length > 0);
  expect(only(events, 'attack-landed').length).toBeGreaterThan(0);
  return only(events, 'player-hurt').length > 0;
}

const [STILL, ACROSS, TOWARD] = [
  { x: 0, z: 0 },
  { x: 1, z: 0 },
  { x: 0, z: -1 },
];

function startsOf({ wearer, range }) {
  const [near, far] = [wearer.radius + 0.6, range - 0.3];
  const middle = (near + far) / 2;
  return [
    { distance: near, way: STILL },
    { distance: middle, way: STILL },
    { distance: far, way: STILL },
    { distance: middle, way: ACROSS },
    { distance: far, way: TOWARD },
  ];
}

const bystander = () => createCommand;

/** It knows only the marks in its picture, so it starts with the camera on the attacker. */
function expert(world) {
  world.players[0].aimHeading = Math.PI;
  const bot = createBot('expert', 'test', {
    plans: [{ x: 0, z: 0, tick: 0, jumps: false, slides: false, look: Math.PI }],
  });
  const [run, command] = [viewRun(world), createCommand()];
  return () => {
    bot.decide(run, command);
    return command;
  };
}

describe.each(BLOWS)('$wearer.id: $name', (blow) => {
  test('hurts a bystander, and can be dodged at base speed from near, far or on the run', () => {
    const starts = startsOf(blow);
    expect(starts.some((start) => hurts(blow, start, bystander))).toBe(true);
    expect(starts.filter((start) => hurts(blow, start, dodger))).toEqual([]);
  });
});

test('the expert bot reads every kind of mark', () => {
  const hits = BLOWS.filter((blow) => hurts(blow, startsOf(blow)[1], expert));
  expect(hits.map(({ name }) => name)).toEqual([]);
});

describe.each(content.headliners.list)('$id', ({ id, brain }) => {
  test('has an entrance, and at least two phases of at least four different attacks', () => {
    expect(brain.phases.length).toBeGreaterThanOrEqual(2);
    for (const { opening, attacks } of brain.phases) {
      expect(opening).toBeDefined();
      expect(new Set(attacks.map(({ name }) => name)).size).toBeGreaterThanOrEqual(4);
    }
  });

  test.each(brain.phases.map((_, index) => index))('phase %d can be dodged from end to end', (phase) => {
    const world = flat;
    const { Mark } = world.components;
    clear(world);
    Object.assign(world.players[0].motor, createMotor(0, 0, 12));
    forceAttack(world, put(world, id, 0, 0), phase);
    const [pilot, used, harm] = [dodger(world), new Set(), []];
    for (
      let tick = 0;
      tick < 90 * 60 && (used.size < brain.phases[phase].attacks.length || world.members.Mark.length > 0);
      tick++
    ) {
      world.players[0].tricks.applause = 0;
      if (only(play(world, 1, pilot()), 'player-hurt').length > 0) harm.push(world.players[0].tally.lastHurtBy.attack);
      for (const mark of world.members.Mark) used.add(Mark.attackIndex[mark]);
    }
    expect([used.size, harm]).toEqual([brain.phases[phase].attacks.length, []]);
  });
});

describe.each(ACTS)('no perch in $id is safe from its Headliner', ({ act, index }) => {
  const graph = graphFor('1', index);
  const { props, radius } = graph.arena;
  const world = stage({ content, arena: graph.arena });
  const platforms = platformSpots(graph);
  const tallest = props.reduce((best, prop) => (prop.height > best.height ? prop : best));
  const onTallest = { x: tallest.x, y: tallest.y + tallest.height, z: tallest.z };
  const perches = Object.entries({
    'the highest platform': platforms[0],
    'the farthest platform': platforms.reduce((best, spot) =>
      Math.hypot(spot.x, spot.z) > Math.hypot(best.x, best.z) ? spot : best,
    ),
    'the tallest prop': onTallest,
    'the rim of the tallest prop': { ...onTallest, x: tallest.x + tallest.radius + 0.1 },
    'the barrier': { x: radius - 1, y: graph.terrain.heightAt(radius - 1, 0), z: 0 },
  });
  const { phases } = content.headliners.get(act.headliner).brain;

  test.each(perches)('%s', (_, perch) => {
    for (const phase of phases.keys()) {
      clear(world);
      Object.assign(world.players[0].motor, createMotor(perch.x, perch.y, perch.z));
      forceAttack(world, put(world, act.headliner, 0, 0), phase);
      const before = world.players[0].tally.damageTaken;
      for (let second = 0; second < 40 && world.players[0].tally.damageTaken === before; second++) play(world, 60);
      expect(world.players[0].tally.damageTaken).toBeGreaterThan(before);
      expect(world.players[0].motor.y).toBeCloseTo(perch.y);
    }
  });
});

test('no affix lets an elite outrun a Performer', () => {
  for (const { id } of content.elites.list) {
    clear(flat);
    const elite = put(flat, id, 0, 50);
    for (const affix of content.affixes.list) if (affix.speedMultiplier > 1) addAffix(flat, elite, affix.id);
    expect(flat.components.Enemy.speed[elite]).toBeLessThan(content.config.movement.speed);
  }
});
