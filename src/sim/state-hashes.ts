// A hash for each part of a run's state, quick enough to take during play. Where two runs drift apart, they say in what.
import { hashData, mixHash } from '../core/hash';
import type { PackedList } from '../core/number-list';
import { type ComponentSpec, ENTITY_CAPACITY } from './ecs/component';
import { COMPONENT_SPECS, type ComponentName } from './ecs/components';
import { COMPONENT_NAMES } from './ecs/entities';
import { savedPartOf } from './snapshot';
import type { World } from './state/world';

const NEGATIVE_ZERO_WORD = -0x8000_0000;
const MULTIPLIER = 0x01000193;

const hashPlain = (data: unknown): number => Number.parseInt(hashData(data), 16);

/** An arena never changes. */
const arenaHashes = new WeakMap<object, number>();

function hashArena({ terrain: { arena } }: World): number {
  if (!arenaHashes.has(arena)) arenaHashes.set(arena, hashPlain(arena));
  return arenaHashes.get(arena)!;
}

function foldIds(start: number, ids: readonly number[], from = 0): number {
  let hash = mixHash(start, ids.length);
  for (let i = from; i < ids.length; i++) hash = (Math.imul(hash, MULTIPLIER) + ids[i]) | 0;
  return hash;
}

/** Odd, so that no change to one value is lost, and unlike from one entity to the next. */
const WEIGHTS = Int32Array.from({ length: ENTITY_CAPACITY }, (_, id) => mixHash(MULTIPLIER, id) | 1);
const isMember = new Uint8Array(ENTITY_CAPACITY);
const idsInOrder = new Int32Array(ENTITY_CAPACITY);

/** Rising ids read memory straight through. The result is good until the next call. */
function sortIds(ids: readonly number[], highestId: number): Int32Array {
  isMember.fill(0);
  for (let i = 0; i < ids.length; i++) isMember[ids[i]] = 1;
  for (let id = 0, count = 0; id <= highestId; id++) if (isMember[id] === 1) idsInOrder[count++] = id;
  return idsInOrder.subarray(0, ids.length);
}

/** A file holds -0 as 0, so the two count alike. The shift keeps two changes of sign from cancelling out. */
function sumWords(words: Int32Array, ids: Int32Array, width: number, part: number): number {
  let sum = 0;
  for (let i = 0; i < ids.length; i++) {
    const word = words[ids[i] * width + part];
    if (word !== NEGATIVE_ZERO_WORD) sum = (sum + Math.imul(word ^ (word >>> 16), WEIGHTS[i])) | 0;
  }
  return sum;
}

function sumBytes(bytes: Uint8Array, ids: Int32Array): number {
  let sum = 0;
  for (let i = 0; i < ids.length; i++) sum = (sum + Math.imul(bytes[ids[i]], WEIGHTS[i])) | 0;
  return sum;
}

function hashComponent({ members, components, entities }: World, name: ComponentName): number {
  const ids = sortIds(members[name], entities.index.maxId);
  const columns = components[name] as unknown as Record<string, PackedList>;
  let hash = foldIds(0, members[name]);
  for (const [field, { width }] of Object.entries(COMPONENT_SPECS[name] as ComponentSpec)) {
    const column = columns[field];
    if (column instanceof Uint8Array) hash = mixHash(hash, sumBytes(column, ids));
    else {
      const words = new Int32Array(column.buffer, column.byteOffset, column.byteLength / 4);
      const wordsEach = (width * column.BYTES_PER_ELEMENT) / 4;
      for (let part = 0; part < wordsEach; part++) hash = mixHash(hash, sumWords(words, ids, wordsEach, part));
    }
  }
  return hash;
}

const PARTS: Record<string, (world: World) => number> = {
  run: ({ state }) => hashPlain({ ...state, random: undefined, act: undefined }),
  random: ({ state }) => hashPlain(state.random),
  act: ({ state }) => hashPlain(state.act),
  arena: hashArena,
  players: ({ players }) => hashPlain(players.map(savedPartOf)),
  'entity ids': ({ entities: { index } }) => foldIds(index.maxId, index.dense, index.aliveCount),
  ...Object.fromEntries(COMPONENT_NAMES.map((name) => [name, (world: World) => hashComponent(world, name)])),
};

/** Those with a capital are components. */
export const STATE_PARTS: readonly string[] = Object.keys(PARTS);

/** One unsigned 32-bit number for each of STATE_PARTS. They compare only under the same `playFingerprintsOf`. */
export function hashParts(world: World): number[] {
  return Object.values(PARTS).map((hash) => hash(world) >>> 0);
}

export function listDifferingParts(ours: readonly number[], theirs: readonly number[]): string[] {
  return STATE_PARTS.filter((_, index) => ours[index] !== theirs[index]);
}
