// Why an enemy is doing what it does, in words. Everything is read from the tick that has just run.
import { secondsOf } from '../../core/time';
import type { Point2 } from '../../core/vectors';
import { cellAt, CellKind, groundHeightAt } from '../../sim/arena/arena';
import { AttackPhase, BrainState, Gait, NO_ENTITY } from '../../sim/ecs/components';
import type { ContactOutcome } from '../../sim/kernel/climb-check';
import { Region, Row } from '../../sim/kernel/layout';
import { definitionOf } from '../../sim/rules/enemies';
import { isSurging } from '../../sim/rules/steering';
import { NO_PLAYER } from '../../sim/state/player';
import type { World } from '../../sim/state/world';
import { countOf } from '../../text/format';
import { toLabel } from '../text';
import type { Fact } from '../widgets/facts';
import type { Contact } from './contacts';

/** In u. Feet this near to something are on it. */
const TOUCHING = 0.05;

export const formatLength = (length: number): string => `${length.toFixed(2)} u`;
export const formatPlace = ({ x, z }: Point2): string => `x ${x.toFixed(2)}, z ${z.toFixed(2)}`;

export function nameIn(table: Readonly<Record<string, number>>, value: number): string {
  return Object.keys(table).find((name) => table[name] === value)!;
}

const DECISIONS: Record<ContactOutcome, (contact: Contact) => [decision: string, why: string]> = {
  climb: ({ sample, point }) => ['Climb', `The height found is ${formatLength(sample.y - point.y)} above its feet.`],
  'nothing-higher': () => ['Do not climb', 'The height found is no higher than its feet.'],
  barrier: () => ['Do not climb', 'The sample lies beyond the barrier.'],
  glancing: () => ['Slide along', 'It is not heading into what it touches.'],
  'goes-round': () => ['Go round', 'Only a wall is climbed, unless the Performer stands higher close by.'],
  'no-climber': () => ['Do not climb', 'Its kind never climbs: it looks for a ramp.'],
};

function describeContact({ state }: World, contact: Contact | undefined): Fact[] {
  if (!contact) return [['Contact point', 'None: scenery has not stopped it yet.']];
  const { point, sample, isAtWall, isTrusted, wasSampled } = contact;
  const age = state.tick - contact.tick;
  const [decision, why] = DECISIONS[contact.outcome](contact);
  const doubt = isTrusted ? '' : ', ahead of its body: the contact was too far off to trust';
  return [
    [
      'Contact point',
      `${formatPlace(point)}, on ${isAtWall ? 'a wall' : 'a prop or the barrier'}, ${age === 0 ? 'now' : `${countOf(age, 'tick')} ago`}`,
    ],
    ['Sampled at', wasSampled ? formatPlace(sample) + doubt : 'Nowhere'],
    ['Height found', wasSampled ? formatLength(sample.y) : 'None'],
    [age === 0 ? 'Decision' : 'Last decision', decision],
    ['Why', why],
  ];
}

function describeSupport({ components: { Body, Enemy }, crowd, terrain: { arena } }: World, enemy: number): string {
  const { work, kernel } = crowd;
  const row = work.row[enemy];
  if (Enemy.gait[enemy] === Gait.carried) return 'Another enemy holds it up, or has thrown it.';
  if (Enemy.gait[enemy] === Gait.emerging || row === Region.SPARE_ROW) return 'It is coming up through the floor.';
  const [groundY, bodiesY] = [work.groundY[enemy], kernel.floats[(row + Row.SUPPORT_Y) >> 2]];
  const [x, z] = [Body.x[enemy], Body.z[enemy]];
  const scenery =
    groundY > groundHeightAt(arena, x, z) + TOUCHING
      ? 'a prop or a lip'
      : `the ${nameIn(CellKind, arena.cellKinds[cellAt(arena, x, z)])}`;
  const restY = Math.max(groundY, bodiesY);
  const under =
    bodiesY > groundY
      ? `other bodies, ${formatLength(bodiesY - groundY)} above ${scenery}`
      : `${scenery}, at ${formatLength(groundY)}`;
  const load = kernel.ints[(row + Row.IS_LOADED) >> 2] ? ' Another stands on it, which stops it climbing.' : '';
  if (Body.y[enemy] - restY <= TOUCHING) return `It rests on ${under}.${load}`;
  const hold =
    Enemy.gait[enemy] !== Gait.climbing
      ? 'It is in the air'
      : `It clings to ${work.isOnWall[enemy] ? 'the wall' : 'a neighbour'}`;
  return `${hold}, ${formatLength(Body.y[enemy] - restY)} over ${under}.${load}`;
}

/** What one without a brain is doing. */
function describeErrand(world: World, enemy: number): string {
  const { Enemy } = world.components;
  const tower = world.state.act.towers.find(({ row }) => row === Enemy.towerRow[enemy]);
  if (Enemy.gait[enemy] === Gait.carried) return 'goes where it is carried';
  if (Enemy.tumblesFor[enemy] !== NO_PLAYER) return 'falls in an avalanche';
  if (tower) return `builds the tower at ${formatPlace(tower)}${tower.prize === NO_ENTITY ? '' : ', under a prize'}`;
  if (isSurging(world, enemy)) {
    if (Enemy.gait[enemy] === Gait.falling) return 'tumbles off a pile';
    return Enemy.steerX[enemy] === 0 && Enemy.steerZ[enemy] === 0 ? 'crouches for a surge' : 'charges in a surge';
  }
  if (!definitionOf(world, enemy).climbs) return 'heads for the Performer by the ramps';
  if (Enemy.flank[enemy] !== 0) return 'heads for the Performer, round the side';
  return `heads for the Performer${Enemy.lead[enemy] > 0 ? ', cutting the corner' : ''}`;
}

function describeBrain(world: World, enemy: number): string {
  const { Brain } = world.components;
  const { brain } = definitionOf(world, enemy);
  if (!brain) return `None: it ${describeErrand(world, enemy)}.`;
  const attack = brain.phases[Brain.phaseIndex[enemy]]?.attacks[Brain.attackIndex[enemy]];
  const isAttacking = attack && Brain.attackPhase[enemy] !== AttackPhase.none;
  return [
    `${toLabel(nameIn(BrainState, Brain.state[enemy]))}, for ${secondsOf(Brain.stateTicks[enemy]).toFixed(1)} s.`,
    isAttacking && `${attack.name}: ${nameIn(AttackPhase, Brain.attackPhase[enemy])}.`,
    brain.phases.length > 1 && `Phase ${Brain.phaseIndex[enemy] + 1} of ${brain.phases.length}.`,
    Brain.seesPlayer[enemy] ? 'It sees the Performer.' : 'It does not see the Performer.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function listEnemyFacts(world: World, enemy: number, contact: Contact | undefined): Fact[] {
  const { Body, Enemy } = world.components;
  const blocked = Enemy.blockedTicks[enemy];
  return [
    [
      'Gait',
      toLabel(nameIn(Gait, Enemy.gait[enemy])) +
        (blocked > 0 ? `, held up for ${secondsOf(blocked).toFixed(1)} s` : ''),
    ],
    ['Feet', `${formatPlace({ x: Body.x[enemy], z: Body.z[enemy] })}, at ${formatLength(Body.y[enemy])}`],
    ...describeContact(world, contact),
    ['Support', describeSupport(world, enemy)],
    ['Brain', describeBrain(world, enemy)],
  ];
}
