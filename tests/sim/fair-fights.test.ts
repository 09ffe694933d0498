// Driven by the catalog: whatever is added to it must be a threat, and must be fair.
import { describe, expect, test } from 'vitest';
import { forceAttack } from '../../src/app/scenarios/scenario-setup';
import { createBot } from '../../src/bots/create-bot';
import { createFlatArena } from '../../src/sim/arena/arena';
import { generateWithPlacements } from '../../src/sim/arena/generate';
import { addAffix } from '../../src/sim/brains/elites';
import { beginLoad } from '../../src/sim/brains/loads/carry';
import { beginBlow } from '../../src/sim/brains/place-marks';
import { createCommand } from '../../src/sim/command';
import { AttackPhase, BrainState, MarkSource } from '../../src/sim/ecs/components';
import { createMotor } from '../../src/sim/motor/motor';
import { viewRun } from '../../src/sim/read';
import { placeBody, reindex } from '../../src/sim/rules/bodies';
import { dismiss } from '../../src/sim/rules/enemies';
import { ACTS, apart, centreOf, platformSpots } from '../support/arenas';
import { SHIPPED } from '../support/content';
import { dodger } from '../support/dodger';
import { sample } from '../support/long';
import { set } from '../support/rulebook';
import { dummy, only, play, put, QUIET, quietContent, stage } from '../support/stage';

const FOLDERS = ['enemies', 'elites', 'headliners'];
const NO_DROPS = { xp: 0, ticketChance: 0, tickets: 1, treatChance: 0 };
/** A load's marks follow from its share of the most bodies, so a few stand for hundreds. */
const FULL_LOAD = 12;
function harmless(enemy) {
  Object.assign(enemy, { touchDamage: 0, drops: NO_DROPS });
  if (enemy.brain?.carries) Object.assign(enemy.brain.carries, { leastBodies: FULL_LOAD, mostBodies: FULL_LOAD });
}
/** Only marks hurt, and no level-up interrupts. Bodies pile up and slow the Performer as they do in play. */
const content = quietContent(
  Object.fromEntries(
    FOLDERS.flatMap((folder) => QUIET[folder].list.map(({ id }) => [`${folder}/${id}.json`, harmless])),
  ),
  { 'config/combat.json': set({ touchReach: SHIPPED.config.combat.touchReach }) },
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

const ALL_BLOWS = [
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

/** Each different one once; and one that shrinks with a load, at its largest and its smallest. */
const BLOWS = [
  ...new Map(ALL_BLOWS.map((blow) => [JSON.stringify({ ...blow, wearer: blow.wearer.id }), blow])).values(),
].flatMap((blow) => (blow.fitsLoad ? [blow, { ...blow, bodies: 1 }] : blow));

const flat = stage({ content, arena: createFlatArena(70) });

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
  if (blow.bodies) beginLoad(world, enemy, { leastBodies: blow.bodies, mostBodies: blow.bodies, crowdShare: 0 });
  blow.begin(world, enemy);
  const pilot = pilotOf(world, way);
  const events = [];
  do {
    // Held in the pause after its attack, it begins no other.
    if (Brain.attackPhase[enemy] === AttackPhase.recovery) Brain.phaseLengthTicks[enemy] = 1e6;
    events.push(...play(world, 1, pilot()));
  } while (world.members.Mark.length > 0 && events.at(-1)?.type !== 'player-hurt');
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

describe.each(sample(BLOWS, Math.ceil(BLOWS.length / 30)))('@long $wearer.id: $name', (blow) => {
  test('hurts a bystander, and can be dodged at base speed from near, far or on the run', () => {
    const starts = startsOf(blow);
    expect(starts.some((start) => hurts(blow, start, bystander))).toBe(true);
    expect(starts.filter((start) => hurts(blow, start, dodger))).toEqual([]);
  });
});

test('@long the expert bot reads every kind of mark', () => {
  const hits = sample(BLOWS, Math.ceil(BLOWS.length / 30)).filter((blow) => hurts(blow, startsOf(blow)[1], expert));
  expect(hits.map(({ name }) => name)).toEqual([]);
});

test.each(content.headliners.list)(
  '$id has an entrance, and at least two phases of at least four different attacks',
  ({ brain }) => {
    expect(brain.phases.length).toBeGreaterThanOrEqual(2);
    for (const { opening, attacks } of brain.phases) {
      expect(opening).toBeDefined();
      expect(new Set(attacks.map(({ name }) => name)).size).toBeGreaterThanOrEqual(4);
    }
  },
);

/** Every Headliner with every venue that can be billed with it. */
const BILLS = ACTS.flatMap(({ act, index }) =>
  [...new Set([content.config.run.homeVenue, ...act.venues])].flatMap((venue) =>
    [act.headliner, ...act.headliners].map((id) => ({ id, venue, index, ...content.headliners.get(id).brain })),
  ),
);

let laid;
/** The bills of one arena follow each other, so only the last is kept. */
function layOut({ index, venue }) {
  if (laid?.index !== index || laid.venue !== venue)
    laid = { index, venue, graph: generateWithPlacements(QUIET, '1', index, { venue }).graph };
  return laid;
}

/** A place on each sort of ground that an arena has, nearest to the middle first. */
function groundsOf({ arena, paces, grips, driftsX, driftsZ }) {
  const sortOf = (cell) => [paces[cell], grips[cell], Math.round(Math.hypot(driftsX[cell], driftsZ[cell]) / 3)].join();
  const cells = [...paces.keys()].toSorted(
    (a, b) => apart(centreOf(arena, b), STILL) - apart(centreOf(arena, a), STILL),
  );
  const nearest = new Map(cells.map((cell) => [sortOf(cell), centreOf(arena, cell)]));
  nearest.delete('1,1,0');
  return [...nearest.values()].filter((place) => apart(place, STILL) < arena.radius - 30);
}

const PHASES = BILLS.flatMap((bill) => bill.phases.map((_, phase) => ({ ...bill, phase })));

test.each(sample(PHASES, Math.ceil(PHASES.length / 7)))(
  '@long phase $phase of $id can be dodged from end to end on the floor of $venue',
  (bill) => {
    const { id, phase, phases } = bill;
    const layout = layOut(bill);
    const { radius, patches } = layout.graph.arena;
    const world = (layout.floor ??= stage({ content, arena: { ...createFlatArena(radius), patches } }));
    const grounds = (layout.grounds ??= groundsOf(world.terrain));
    // The fights take turns on its grounds.
    const { x, z } = grounds[PHASES.indexOf(bill) % grounds.length] ?? { x: 0, z: 12 };
    const { Brain, Mark } = world.components;
    const { motor } = world.players[0];
    clear(world);
    Object.assign(motor, createMotor(x, 0, z));
    const headliner = put(world, id, x, z - 12);
    forceAttack(world, headliner, phase);
    const [pilot, used, harm] = [dodger(world), new Set(), []];
    const { length } = phases[phase].attacks;
    const isUnderWay = (mark) => Mark.attackIndex[mark] === [...used].at(-1);
    for (let tick = 0; tick < 90 * 60 && (used.size < length || world.members.Mark.some(isUnderWay)); tick++) {
      world.players[0].tricks.applause = 0;
      // A moving floor can keep the Performer out of a short attack's range for good, and it would go untried.
      if (Brain.state[headliner] === BrainState.chase && Brain.stateTicks[headliner] === 120) {
        placeBody(world, headliner, motor.x, 0, motor.z - 7 * (Math.sign(motor.z) || 1));
        reindex(world);
      }
      if (only(play(world, 1, pilot()), 'player-hurt').length > 0) harm.push(world.players[0].tally.lastHurtBy.attack);
      for (const mark of world.members.Mark) used.add(Mark.attackIndex[mark]);
    }
    expect([used.size, harm]).toEqual([length, []]);
  },
);

function perchesOf(graph) {
  const { props, radius } = graph.arena;
  const platforms = platformSpots(graph);
  const tallest = props.reduce((best, prop) => (prop.height > best.height ? prop : best));
  const onTallest = { x: tallest.x, y: tallest.y + tallest.height, z: tallest.z };
  return Object.entries({
    'the highest platform': platforms[0],
    'the farthest platform': platforms.reduce((best, spot) => (apart(spot, STILL) > apart(best, STILL) ? spot : best)),
    'the tallest prop': onTallest,
    'the rim of the tallest prop': { ...onTallest, x: tallest.x + tallest.radius + 0.1 },
    'the barrier': { x: radius - 1, y: graph.terrain.heightAt(radius - 1, 0), z: 0 },
  });
}

test.each(sample(BILLS, Math.ceil(BILLS.length / 3) + 1))('@long no perch in $venue is safe from $id', (bill) => {
  const layout = layOut(bill);
  const world = (layout.world ??= stage({ content, arena: layout.graph.arena }));
  const { motor, tally } = world.players[0];
  for (const [name, perch] of perchesOf(layout.graph)) {
    for (const phase of bill.phases.keys()) {
      clear(world);
      Object.assign(motor, createMotor(perch.x, perch.y, perch.z));
      forceAttack(world, put(world, bill.id, 0, 0), phase);
      const before = tally.damageTaken;
      for (let tick = 0; tick < 40 * 60 && tally.damageTaken === before; tick += 10) play(world, 10);
      expect(tally.damageTaken, `${name}, phase ${phase}`).toBeGreaterThan(before);
      expect(motor.y, name).toBeCloseTo(perch.y);
    }
  }
});

test('no affix lets an elite outrun a Performer', () => {
  for (const { id, speed } of content.elites.list) {
    clear(flat);
    const elite = put(flat, id, 0, 50, { speed: speed * (1 + content.config.crowd.paceSpread) });
    for (const affix of content.affixes.list) if (affix.speedMultiplier > 1) addAffix(flat, elite, affix.id);
    expect(flat.components.Enemy.speed[elite], id).toBeLessThan(content.config.movement.speed);
  }
});
