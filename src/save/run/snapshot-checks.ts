// Whether a snapshot is well formed, whatever the content. State and components are checked against their own
// declarations, so a new field needs nothing here.
import { z } from 'zod';
import { RARITIES } from '../../content/stats';
import { isRecord } from '../../content/json-values';
import { CELL_SIZE } from '../../core/ground-grid';
import { isPacked, type PackedList } from '../../core/number-list';
import { COMPONENT_SPECS } from '../../sim/components';
import { type ComponentSpec, ENTITY_CAPACITY } from '../../sim/ecs/component';
import { COMPONENT_NAMES, POOL_CAPS } from '../../sim/ecs/entities';
import type { EntitySnapshot } from '../../sim/ecs/entity-snapshot';
import { createState, PHASES, type RunSetup, type SimState } from '../../sim/state';
import { damaged, parseOrRefuse } from '../save-error';
import { setupSchema } from '../setup-schema';

const MAX_CELLS_PER_SIDE = 512;
const MAX_ARENA_THINGS = 5000;
/** Far beyond any place, speed or size in play. Movement is swept in small steps, so a far larger one would hang a tick. */
const MAX_MOTION = 1e5;
const MOTION_FIELDS = /^(x|y|z|velocity[XYZ]|gravity|radius)$/;

/** Its entries are left to a plain loop: a schema would take several frames over a crowd. */
const bulk = z.custom<ArrayLike<unknown>>((list) => Array.isArray(list) || isPacked(list));
const picked = z.object({ id: z.string(), rarity: z.enum(RARITIES) });
const coordinate = z.number().min(-1000).max(1000);
const place = { x: coordinate, y: coordinate, z: coordinate };

/** What menus read without restoring the run, and the lists whose entries have no default to be compared with. */
const stateSchema = z.object({
  setup: setupSchema,
  tick: z.int().min(0),
  phase: z.enum(PHASES),
  act: z.object({ index: z.int().min(0), ticks: z.int().min(0) }),
  progress: z.object({ level: z.int().min(1), offer: z.array(z.object({ type: z.string() })) }),
  build: z.object({
    weapons: z.array(z.object({ id: z.string(), upgrades: z.array(picked) })),
    talents: z.array(picked),
    items: z.array(z.string()),
  }),
});

const arenaSchema = z.object({
  radius: z.number().min(1),
  ringRadius: z.number().min(0),
  cellsPerSide: z.int().min(1).max(MAX_CELLS_PER_SIDE),
  cellKinds: bulk,
  heights: bulk,
  slopesX: bulk,
  slopesZ: bulk,
  props: z
    .array(z.object({ ...place, kind: z.string(), radius: coordinate, height: coordinate }))
    .max(MAX_ARENA_THINGS),
  rewardSpots: z.array(z.object({ ...place, reward: z.string() })).max(MAX_ARENA_THINGS),
});

const entitiesSchema = z.object({
  highestId: z
    .int()
    .min(0)
    .max(ENTITY_CAPACITY - 1),
  freeIds: bulk,
  components: z.record(z.string(), z.object({ entities: bulk, fields: z.record(z.string(), bulk) })),
});

function requireAll(values: ArrayLike<unknown>, type: 'number' | 'string', where: string): void {
  if (isPacked(values) && type === 'number') return;
  for (let i = 0; i < values.length; i++) if (typeof values[i] !== type) throw damaged(`${where} holds a wrong value`);
}

function requireBoundedMotion(field: string, values: PackedList | readonly unknown[], where: string): void {
  if (MOTION_FIELDS.test(field) && values.some((value) => Math.abs(Number(value)) > MAX_MOTION))
    throw damaged(`${where}.${field} is out of range`);
}

/** A field may be missing, since it may be newer than the save. One that is there has the type of its default. */
function requireLike(model: unknown, saved: unknown, where: string): void {
  if (saved === undefined || model === null || model === undefined) return;
  if (typeof saved !== typeof model || isRecord(saved) !== isRecord(model) || saved === null)
    throw damaged(`${where} is of the wrong type`);
  if (isRecord(model) && isRecord(saved))
    for (const key of Object.keys(model)) requireLike(model[key], saved[key], `${where}.${key}`);
}

export function checkState(state: unknown): void {
  const { setup } = parseOrRefuse(stateSchema, state, 'state');
  requireLike(createState(setup as unknown as RunSetup), state, 'state');
  for (const [field, value] of Object.entries((state as Partial<SimState>).player?.motor ?? {}))
    requireBoundedMotion(field, [value], 'state.player.motor');
}

export function checkArena(data: unknown): void {
  const arena = parseOrRefuse(arenaSchema, data, 'arena');
  if (2 * arena.radius >= arena.cellsPerSide * CELL_SIZE) throw damaged('the arena is larger than its grid');
  for (const layer of ['cellKinds', 'heights', 'slopesX', 'slopesZ'] as const) {
    if (arena[layer].length !== arena.cellsPerSide * arena.cellsPerSide) throw damaged(`arena.${layer} has gaps`);
    requireAll(arena[layer], 'number', `arena.${layer}`);
  }
}

export function checkEntities(data: unknown): void {
  const { highestId, freeIds, components } = parseOrRefuse(entitiesSchema, data, 'entities') as EntitySnapshot;
  const bodies = components.Body?.entities ?? [];
  if (bodies.length + freeIds.length !== highestId) throw damaged('the entities do not add up');
  const isFree = new Uint8Array(highestId + 1);
  requireDistinct(freeIds, isFree, 'entities.freeIds');
  for (const name of COMPONENT_NAMES) {
    const { entities = [], fields = {} } = components[name] ?? {};
    if (entities.length > ((POOL_CAPS as Record<string, number>)[name] ?? highestId))
      throw damaged(`there are too many of ${name}`);
    requireDistinct(entities, isFree.slice(), name);
    for (const [field, { catalog, initial }] of Object.entries(COMPONENT_SPECS[name] as ComponentSpec)) {
      const values = fields[field] ?? [];
      if (values.length > 0 && values.length % entities.length !== 0) throw damaged(`${name}.${field} has gaps`);
      // A negative default marks a field that may name nothing.
      const given = catalog && initial < 0 ? values.filter((value) => value !== initial) : values;
      requireAll(given, catalog ? 'string' : 'number', `${name}.${field}`);
      requireBoundedMotion(field, values, name);
    }
  }
}

/** Marks each id in `isTaken`, which also sets their range. */
function requireDistinct(ids: readonly number[], isTaken: Uint8Array, where: string): void {
  for (const id of ids) {
    if (typeof id !== 'number' || id < 1 || isTaken[id] !== 0) throw damaged(`${where} holds a wrong entity`);
    isTaken[id] = 1;
  }
}
