// A hash for each part of a run's state, quick enough to take during play. Where two runs drift apart, they say in what.
import { hashData, mixHash } from '../core/hash';
import type { PackedList } from '../core/number-list';
import type { ComponentSpec } from './ecs/component';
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

function foldIds(start: number, ids: ArrayLike<number>, from = 0): number {
  let hash = mixHash(start, ids.length);
  for (let i = from; i < ids.length; i++) hash = (Math.imul(hash, MULTIPLIER) + ids[i]) | 0;
  return hash;
}

/** A file holds -0 as 0, so the two hash alike. The shift lets a difference in the top bit reach the others. */
function foldWords(start: number, words: Int32Array, rows: Int32Array, width: number): number {
  let hash = start;
  for (let part = 0; part < width; part++) {
    for (let row = 0; row < rows.length; row++) {
      const word = words[rows[row] * width + part];
      hash = (Math.imul(hash, MULTIPLIER) + (word === NEGATIVE_ZERO_WORD ? 0 : word ^ (word >>> 16))) | 0;
    }
  }
  return hash;
}

function foldBytes(start: number, bytes: Uint8Array, rows: Int32Array): number {
  let hash = start;
  for (let row = 0; row < rows.length; row++) hash = (Math.imul(hash, MULTIPLIER) + bytes[rows[row]]) | 0;
  return hash;
}

function hashComponent({ members, components }: World, name: ComponentName): number {
  const rows = Int32Array.from(members[name]);
  const columns = components[name] as unknown as Record<string, PackedList>;
  let hash = foldIds(0, rows);
  for (const [field, { width }] of Object.entries(COMPONENT_SPECS[name] as ComponentSpec)) {
    const column = columns[field];
    if (column instanceof Uint8Array) hash = foldBytes(hash, column, rows);
    else {
      const words = new Int32Array(column.buffer, column.byteOffset, column.byteLength / 4);
      hash = foldWords(hash, words, rows, (width * column.BYTES_PER_ELEMENT) / 4);
    }
    hash = mixHash(hash, width);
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
