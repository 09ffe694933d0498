// A run as one client hands it to another: a save's record, and the steps that the sender has not yet played.
import { LIMITS } from '../../bin/relay/wire.js';
import type { Content } from '../content/catalog';
import { BadBytesError, ByteReader, ByteWriter } from '../core/bytes';
import { isPacked } from '../core/number-list';
import { deflate, inflate } from '../core/packed-text';
import { checkRecord } from '../save/record-codec';
import { describeLosses, openRun } from '../save/run/open-run';
import { createPapers, recordRun, type RunPapers, type RunRecord } from '../save/run/run-record';
import { CommandDecoder, CommandEncoder } from '../sim/command-codec';
import type { World } from '../sim/state/world';
import type { Step } from './turn-codec';

/** A run with the largest crowd and its checkpoint unpack to about a fifth of this. */
const MAX_UNPACKED_BYTES = 2 * LIMITS.transferBytes;
const MAX_STEPS = 100_000;
const LIST_TYPES = [Float64Array, Float32Array, Int32Array, Uint8Array];

/** What all of a run's players share besides its world. */
export type SharedPapers = Pick<RunPapers, 'checkpoint' | 'isRetried'>;

export interface RunParcel {
  world: World;
  papers: SharedPapers;
  backlog: Step[];
}

/** The world is read before this returns. Its long lists go as bytes, since printing them would stall the sender. */
export function packRun({ world, papers: { checkpoint, isRetried }, backlog }: RunParcel): Promise<Uint8Array> {
  const record = recordRun(world, { ...createPapers(), checkpoint, isRetried }, undefined, 0);
  const lists: Uint8Array[] = [];
  const json = JSON.stringify(record, (_, value: unknown) => {
    if (!isPacked(value)) return value;
    lists.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    return { packedAs: LIST_TYPES.findIndex((type) => value instanceof type) };
  });
  const writer = new ByteWriter().text(json);
  for (const list of lists) writer.bytes(list);
  writer.uint(backlog.length);
  const encoder = new CommandEncoder();
  for (const step of backlog) encoder.write(writer, step);
  return deflate(writer.take());
}

/** Checks it as a save is checked, dry run included. Rejects for anything that would not play exactly as it was sent. */
export async function unpackRun(content: Content, bytes: Uint8Array): Promise<RunParcel> {
  const reader = new ByteReader(await inflate(bytes, MAX_UNPACKED_BYTES));
  const data: unknown = JSON.parse(reader.text(), (_, value: { packedAs?: number } | null) =>
    value?.packedAs === undefined ? value : new LIST_TYPES[value.packedAs](reader.bytes().slice().buffer),
  );
  const decoder = new CommandDecoder();
  const backlog = Array.from({ length: reader.uint(MAX_STEPS) }, () => decoder.read(reader));
  const opened = openRun(content, checkRecord('run/room', data) as RunRecord);
  const { world, papers, isFromCheckpoint, missing } = opened;
  if (isFromCheckpoint || missing.things.length > 0) throw new BadBytesError(describeLosses(opened) ?? '');
  if (!world.state.setup.partners) throw new BadBytesError('it is not a run for a troupe');
  return { world, papers: { checkpoint: papers.checkpoint, isRetried: papers.isRetried }, backlog };
}
