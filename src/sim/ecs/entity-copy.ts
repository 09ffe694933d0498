// The entities' raw numbers in one buffer: quick to take, and free to hand to another thread, which makes the snapshot.
import type { PackedList } from '../../core/number-list';
import { ARRAY_TYPES, type ComponentSpec, type FieldSpec } from './component';
import { COMPONENT_SPECS, type ComponentName } from './components';
import { COMPONENT_NAMES, type Entities } from './entities';
import { type CatalogIds, type EntitySnapshot, snapshotField } from './entity-snapshot';

/** Picking out one value costs about as much as copying this many in a block. */
const PICKING_COST = 16;

export interface EntityCopy {
  buffer: ArrayBuffer;
  highestId: number;
  freeCount: number;
  /** In the order of COMPONENT_NAMES. */
  memberCounts: number[];
}

const FIELDS = COMPONENT_NAMES.map((name) => Object.entries(COMPONENT_SPECS[name] as ComponentSpec));

/** Hands out the parts of a buffer in turn. The writer and the reader ask for the same parts in the same order. */
class BufferParts {
  private offset = 0;

  constructor(private readonly buffer: ArrayBuffer) {}

  take(type: FieldSpec['type'], length: number): PackedList {
    const part = new ARRAY_TYPES[type](this.buffer, this.offset, length);
    this.offset += bytesOf(type, length);
    return part;
  }
}

/** Rounded up, so that the next part can hold doubles. */
function bytesOf(type: FieldSpec['type'], length: number): number {
  return Math.ceil((length * ARRAY_TYPES[type].BYTES_PER_ELEMENT) / 8) * 8;
}

/** A common component's columns are copied whole, with a row for every id. A rare one's have a row for each member. */
function isCopiedWhole(memberCount: number, highestId: number): boolean {
  return memberCount * PICKING_COST > highestId;
}

function countRows(memberCount: number, highestId: number): number {
  return isCopiedWhole(memberCount, highestId) ? highestId + 1 : memberCount;
}

function countBytes({ highestId, freeCount, memberCounts }: Omit<EntityCopy, 'buffer'>): number {
  let bytes = bytesOf('int', freeCount);
  memberCounts.forEach((count, index) => {
    bytes += bytesOf('int', count);
    for (const [, { type, width }] of FIELDS[index]) bytes += bytesOf(type, countRows(count, highestId) * width);
  });
  return bytes;
}

function columnsOf(entities: Entities, name: ComponentName): Record<string, PackedList> {
  return entities.components[name] as unknown as Record<string, PackedList>;
}

function pickRows(column: PackedList, members: readonly number[], width: number, part: PackedList): void {
  for (let row = 0; row < members.length; row++)
    for (let i = 0; i < width; i++) part[row * width + i] = column[members[row] * width + i];
}

/** It fills `spare` if that is large enough: fresh memory costs more than the copying does. */
export function copyEntities(entities: Entities, spare?: ArrayBuffer): EntityCopy {
  const { maxId: highestId, dense, aliveCount } = entities.index;
  const memberCounts = COMPONENT_NAMES.map((name) => entities.members[name].length);
  const counts = { highestId, freeCount: dense.length - aliveCount, memberCounts };
  const bytes = countBytes(counts);
  const buffer = spare && spare.byteLength >= bytes ? spare : new ArrayBuffer(2 * bytes);
  const parts = new BufferParts(buffer);
  parts.take('int', counts.freeCount).set(dense.slice(aliveCount));
  COMPONENT_NAMES.forEach((name, index) => {
    const members = entities.members[name];
    const columns = columnsOf(entities, name);
    parts.take('int', members.length).set(members);
    if (members.length === 0) return;
    for (const [field, { type, width }] of FIELDS[index]) {
      const part = parts.take(type, countRows(members.length, highestId) * width);
      if (isCopiedWhole(members.length, highestId)) part.set(columns[field].subarray(0, part.length));
      else pickRows(columns[field], members, width, part);
    }
  });
  return { buffer, ...counts };
}

/** What `snapshotEntities` would have given when the copy was taken. It shares nothing with the copy. */
export function snapshotOfCopy(copy: EntityCopy, catalogs: CatalogIds): EntitySnapshot {
  const { buffer, highestId, freeCount, memberCounts } = copy;
  const parts = new BufferParts(buffer);
  const snapshot: EntitySnapshot = { highestId, freeIds: Array.from(parts.take('int', freeCount)), components: {} };
  memberCounts.forEach((count, index) => {
    const members = Array.from(parts.take('int', count));
    const rows = isCopiedWhole(count, highestId) ? members : [...members.keys()];
    const fields = FIELDS[index].map(([field, spec]) => {
      const part = parts.take(spec.type, countRows(count, highestId) * spec.width);
      return [field, snapshotField(part, rows, spec, catalogs)] as const;
    });
    snapshot.components[COMPONENT_NAMES[index]] = { entities: members, fields: Object.fromEntries(fields) };
  });
  return snapshot;
}
