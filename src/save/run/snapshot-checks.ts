// The checks of a snapshot that its schemas do not make: the long lists of numbers, and whether its parts agree.
// None of them depends on the content.
import { z } from 'zod';
import { CELL_SIZE } from '../../core/ground-grid';
import { isPacked } from '../../core/number-list';
import { CellKind } from '../../sim/arena/arena';
import { type ComponentSpec, ENTITY_CAPACITY, type FieldSpec } from '../../sim/ecs/component';
import {
  AttackPhase,
  BrainState,
  COMPONENT_SPECS,
  type ComponentName,
  Gait,
  MarkShape,
  MarkSource,
  MarkTravel,
  PickupKind,
  PickupMotion,
} from '../../sim/ecs/components';
import { COMPONENT_NAMES, POOL_CAPS } from '../../sim/ecs/entities';
import type { EntitySnapshot } from '../../sim/ecs/entity-snapshot';
import { SteerRank } from '../../sim/rules/steering';
import type { Snapshot } from '../../sim/snapshot';
import { NO_PLAYER } from '../../sim/state/player';
import type { Tower } from '../../sim/state/run';
import { damaged } from '../save-error';
import { anyId } from './content-ids';
import { bulk, MAX_AMOUNT, MAX_COORDINATE, MAX_MOTION } from './snapshot-schema';

interface Range {
  min: number;
  max: number;
}

const upTo = (max: number): Range => ({ min: 0, max });
const within = (limit: number): Range => ({ min: -limit, max: limit });
const oneOf = (choices: Record<string, number>): Range => upTo(Math.max(...Object.values(choices)));

const MAX_INT = 2 ** 31 - 1;
const TYPE_RANGES: Record<FieldSpec['type'], Range> = {
  byte: upTo(255),
  int: { min: -MAX_INT - 1, max: MAX_INT },
  float: within(MAX_AMOUNT),
  double: within(MAX_AMOUNT),
};
const COUNT = upTo(MAX_INT);
const MOTION = within(MAX_MOTION);
const LENGTH = upTo(MAX_MOTION);
const DIRECTION = within(2);
/** A range may depend on how many players the snapshot has. */
type FieldRange = Range | ((playerCount: number) => Range);

const PLAYER: FieldRange = (playerCount) => upTo(playerCount - 1);
const PLAYER_OR_NONE: FieldRange = (playerCount) => ({ min: NO_PLAYER, max: playerCount - 1 });

/** For fields that take less than their type can hold. */
const FIELD_RANGES: { [Name in ComponentName]: { [Field in keyof (typeof COMPONENT_SPECS)[Name]]?: FieldRange } } = {
  Body: {
    serial: COUNT,
    x: MOTION,
    y: MOTION,
    z: MOTION,
    previousX: MOTION,
    previousY: MOTION,
    previousZ: MOTION,
    velocityX: MOTION,
    velocityY: MOTION,
    velocityZ: MOTION,
    facingX: DIRECTION,
    facingZ: DIRECTION,
    radius: LENGTH,
  },
  Enemy: {
    maxHealth: { min: 1, max: MAX_AMOUNT },
    speed: LENGTH,
    gait: oneOf(Gait),
    target: PLAYER,
    lead: DIRECTION,
    flank: DIRECTION,
    tumblesFor: PLAYER_OR_NONE,
    steerRank: oneOf(SteerRank),
    steerX: MOTION,
    steerZ: MOTION,
    burnOwner: PLAYER,
    slowShare: DIRECTION,
    shedCount: COUNT,
  },
  Brain: {
    state: oneOf(BrainState),
    attackPhase: oneOf(AttackPhase),
    phaseIndex: COUNT,
    attackIndex: COUNT,
    phasesBegun: COUNT,
    goalX: MOTION,
    goalZ: MOTION,
    postX: MOTION,
    postZ: MOTION,
    patrolRadius: LENGTH,
    lootOwner: PLAYER,
  },
  Projectile: {
    owner: PLAYER,
    hitCount: COUNT,
    gravity: MOTION,
    reach: MOTION,
    width: MOTION,
    originX: MOTION,
    originY: MOTION,
    originZ: MOTION,
    speed: MOTION,
    captive: upTo(ENTITY_CAPACITY - 1),
  },
  Mark: {
    ownerEntity: upTo(ENTITY_CAPACITY - 1),
    target: PLAYER,
    source: oneOf(MarkSource),
    phaseIndex: COUNT,
    attackIndex: COUNT,
    beat: COUNT,
    shape: oneOf(MarkShape),
    travel: oneOf(MarkTravel),
    originX: MOTION,
    originZ: MOTION,
    aimX: DIRECTION,
    aimZ: DIRECTION,
    reach: LENGTH,
    width: LENGTH,
  },
  Pickup: {
    kind: oneOf(PickupKind),
    motion: oneOf(PickupMotion),
    value: upTo(MAX_AMOUNT),
    owner: PLAYER_OR_NONE,
    puller: PLAYER,
    pullSpeed: MOTION,
  },
  Interactable: { instalmentsPaid: COUNT, owner: PLAYER_OR_NONE },
};

/** Every body is exactly one of these. */
const SORTS = ['Enemy', 'Projectile', 'Mark', 'Pickup', 'Interactable'] as const;

export const entitiesSchema: z.ZodType<EntitySnapshot> = z.object({
  highestId: z
    .int()
    .min(0)
    .max(ENTITY_CAPACITY - 1),
  freeIds: bulk<number[]>(),
  components: z.partialRecord(
    z.enum(COMPONENT_NAMES),
    z.object({ entities: bulk<number[]>(), fields: z.record(z.string(), bulk<number[]>()) }),
  ),
});

function requireNumbers(values: ArrayLike<unknown>, { min, max }: Range, areWhole: boolean, where: string): void {
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (typeof value !== 'number' || !(value >= min && value <= max) || (areWhole && value % 1 !== 0))
      throw damaged(`${where} is out of range`);
  }
}

export function checkGrid(arena: Snapshot['arena']): void {
  const { cellsPerSide, cellKinds } = arena;
  if (2 * arena.radius >= cellsPerSide * CELL_SIZE) throw damaged('the arena is larger than its grid');
  for (const layer of ['cellKinds', 'heights', 'slopesX', 'slopesZ'] as const) {
    if (arena[layer].length !== cellsPerSide * cellsPerSide) throw damaged(`arena.${layer} has gaps`);
    const isKinds = layer === 'cellKinds';
    requireNumbers(arena[layer], isKinds ? oneOf(CellKind) : within(MAX_COORDINATE), isKinds, `arena.${layer}`);
  }
  // Routes look at the neighbours of a usable cell without asking whether there are any.
  for (let i = 0; i < cellsPerSide; i++) {
    const edges = [i, cellKinds.length - 1 - i, i * cellsPerSide, (i + 1) * cellsPerSide - 1];
    if (edges.some((cell) => cellKinds[cell] !== CellKind.outside)) throw damaged('the arena has no edge');
  }
}

/** Checks the snapshot of the save itself, or that of its checkpoint. */
export function checkMoment({ state, players, arena, entities }: Snapshot): void {
  const { setup, act, headcount, strikeOrders } = state;
  if (players.length !== 1 + (setup.partners?.length ?? 0)) throw damaged('the players are not those of the setup');
  const owners = [...strikeOrders, ...act.places.stalls, ...act.places.trials].map(({ owner }) => owner);
  if (
    [
      headcount - 1,
      ...(act.departure?.votes.map(({ player }) => player) ?? []),
      act.surge?.target ?? 0,
      ...act.rafts.map(({ target }) => target),
      ...owners,
    ].some((index) => index >= players.length)
  )
    throw damaged('it names a player who is not there');
  if (setup.partners && (state.phase === 'level-up' || state.phase === 'reward' || state.phase === 'shop'))
    throw damaged('a troupe waits for a choice');
  // An Intermission still has the last Act's arena, but no launchers.
  const spots = state.phase === 'intermission' ? 0 : arena.launcherSpots.length;
  if (
    act.launchers.length !== spots ||
    players.some(({ tricks: { ride } }) => Math.max(ride.cannon, ride.trampoline, ride.trapeze) >= spots)
  )
    throw damaged('the launchers are not those of the arena');
  checkMembers(entities);
  for (const name of COMPONENT_NAMES) checkFields(name, entities, players.length);
  checkTowers(act.towers, entities);
}

/** Only a standing tower's row of the crowd's targets is filled in, so a builder may have no other. */
function checkTowers(towers: readonly Tower[], { components }: EntitySnapshot): void {
  const rows = new Set<unknown>(towers.map(({ row }) => row));
  if (rows.size < towers.length) throw damaged('two towers have the same row');
  const { towerRow = [] } = components.Enemy?.fields ?? {};
  if (towerRow.some((row) => row !== 0 && !rows.has(row)))
    throw damaged('Enemy.towerRow names a tower that is not there');
}

function checkMembers({ highestId, freeIds, components }: EntitySnapshot): void {
  const membersOf = (name: ComponentName): number[] => components[name]?.entities ?? [];
  const everyId = new Uint8Array(highestId + 1).fill(1, 1);
  const claimAll = (lists: readonly number[][], among: Uint8Array, where: string): void => {
    const unclaimed = among.slice();
    for (const id of lists.flat()) {
      if (typeof id !== 'number' || unclaimed[id] !== 1) throw damaged(`${where} holds a wrong entity`);
      unclaimed[id] = 0;
    }
    if (unclaimed.includes(1)) throw damaged('the entities do not add up');
  };
  claimAll([freeIds, membersOf('Body')], everyId, 'Body');
  claimAll([freeIds, ...SORTS.map(membersOf)], everyId, 'a component');
  const enemies = new Set(membersOf('Enemy'));
  if (!membersOf('Brain').every((id) => enemies.delete(id))) throw damaged('Brain holds a wrong entity');
  for (const [name, cap] of Object.entries(POOL_CAPS))
    if (membersOf(name as ComponentName).length > cap) throw damaged(`there are too many of ${name}`);
}

/** A field may be missing, since it may be newer than the save, unless it says what the entity is. */
function checkFields(name: ComponentName, { components }: EntitySnapshot, playerCount: number): void {
  const { entities = [], fields = {} } = components[name] ?? {};
  const ranges: Record<string, FieldRange | undefined> = FIELD_RANGES[name];
  for (const [field, { type, catalog, initial }] of Object.entries(COMPONENT_SPECS[name] as ComponentSpec)) {
    const values = fields[field] ?? [];
    const where = `${name}.${field}`;
    const given = ranges[field];
    const range = typeof given === 'function' ? given(playerCount) : given;
    // A negative default marks a field that may name nothing.
    const isNeeded = catalog !== undefined && initial >= 0;
    if (isNeeded ? values.length !== entities.length : values.length > 0 && values.length % entities.length !== 0)
      throw damaged(`${where} has gaps`);
    if (catalog) {
      for (const id of new Set(values))
        if ((isNeeded || id !== initial) && !anyId.safeParse(id).success) throw damaged(`${where} holds a wrong id`);
    } else if (range || !isPacked(values)) {
      requireNumbers(values, range ?? TYPE_RANGES[type], type === 'int' || type === 'byte', where);
    }
  }
}
