// What is left of a run when its action cannot be replayed: the result, the build, the plots and the track.
import { z } from 'zod';
import type { Content } from '../../content/catalog';
import { ByteReader, ByteWriter } from '../../core/bytes';
import { hashData } from '../../core/hash';
import { playFingerprintsOf } from '../../sim/fingerprints';
import { listBills } from '../../sim/rules/bill';
import { createBuild } from '../../sim/state/build';
import type { RunSetup } from '../../sim/state/run';
import type { World } from '../../sim/state/world';
import { resolveStats } from '../../sim/stats/resolve';
import { entrySchema, type RunEntry } from '../career/progress';
import { strangersSetupSchema } from '../strangers-setup';
import { REPLAY_LIMITS } from './limits';
import { fingerprintsSchema } from './recording';
import { checkShape, parseJson } from './replay-error';
import { decodeTrack, encodeTrack, type Track } from './track';

/** The name under which a link carries a ghost, as in `#beat=`. */
export const GHOST_FRAGMENT = 'beat';

const MAX_HOLDINGS = 200;
const MAX_POINTS = 2500;

const id = z.string().max(200);
const amount = z.number().min(0);
const holdings = z.array(z.tuple([id, amount])).max(MAX_HOLDINGS);

/** Of one line, with nothing in it that could hide or reorder the text round it. */
export function cleanName(typed: string): string {
  const shown = typed.replace(/\s+/g, ' ').replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, '');
  return Array.from(shown.trim()).slice(0, REPLAY_LIMITS.nameCharacters).join('').trim();
}

export const summarySchema = z.object({
  /** Chosen by the player who shared it. */
  name: z.string().max(1000).transform(cleanName),
  fingerprints: fingerprintsSchema,
  entry: z.object({
    ...entrySchema.shape,
    setup: strangersSetupSchema,
    actIndex: z.int().min(0).lt(REPLAY_LIMITS.acts),
    weapons: z.array(id).max(MAX_HOLDINGS),
    rulePacks: z.array(id).max(MAX_HOLDINGS),
  }),
  /** Whose result and track these are, where there were several players. */
  seat: z.int().min(0),
  /** By the Act's index. */
  venues: z.array(id).max(REPLAY_LIMITS.acts),
  /** Each as its id and its level or copies. */
  build: z.object({ arms: holdings, talents: holdings, items: holdings }),
  /** Each as seconds, level, enemies and health. */
  samples: z.array(z.tuple([amount, amount, amount, amount])).max(MAX_POINTS),
  /** Each as seconds and a milestone. */
  timeline: z.array(z.tuple([amount, id])).max(MAX_POINTS),
});

export type Summary = z.output<typeof summarySchema>;

export interface Ghost extends Summary {
  track: Track;
}

function countEach(ids: readonly string[]): [string, number][] {
  return [...new Set(ids)].slice(0, MAX_HOLDINGS).map((each) => [each, ids.filter((other) => other === each).length]);
}

export function summarise(world: World, entry: RunEntry, seat: number): Summary {
  const { build, stats, tally, progress, health, performer } = world.players[seat];
  const end = { seconds: entry.seconds, level: progress.level, enemies: world.members.Enemy.length, health };
  const start = {
    seconds: 0,
    level: 1,
    enemies: 0,
    health: resolveStats(world.content, performer, createBuild()).maxHealth,
  };
  return {
    name: '',
    fingerprints: playFingerprintsOf(world.content),
    entry,
    seat,
    venues: listBills(world).map(({ venue }) => venue),
    build: {
      arms: stats.weapons.map(({ weapon, level }) => [weapon.id, level]),
      talents: countEach(build.talents.map((talent) => talent.id)),
      items: countEach(build.items),
    },
    samples: [start, ...tally.samples.slice(0, MAX_POINTS - 2), end].map((sample) => [
      Math.round(sample.seconds),
      sample.level,
      sample.enemies,
      Math.max(0, Math.ceil(sample.health)),
    ]),
    timeline: world.state.timeline.slice(0, MAX_POINTS).map(({ seconds, event }) => [seconds, event]),
  };
}

export const scoreOf = ({ entry }: Pick<Summary, 'entry'>): number => entry.boxOffice ?? 0;

/** Whether this game has the rules and the content that it was played under. */
export function isOfThisGame({ fingerprints }: Pick<Summary, 'fingerprints'>, content: Content): boolean {
  const ours = playFingerprintsOf(content);
  return fingerprints.rules === ours.rules && fingerprints.content === ours.content;
}

/** Runs with the same key have the same arenas and crowds, whoever plays and whatever they have unlocked. */
export function courseKeyOf({ seed, tier, mode = 'show', challenge, bills, hasUsualBills }: RunSetup): string {
  return `${seed.slice(0, 100)}/${hashData([seed, tier, mode, challenge ?? null, bills ?? null, hasUsualBills === true])}`;
}

/** A ghost runs alone, so that of one player among several cannot be raced. */
export const isSolo = ({ partners }: RunSetup): boolean => partners === undefined;

export function encodeGhost({ track, ...summary }: Ghost): Uint8Array {
  return new ByteWriter().text(JSON.stringify(summary)).bytes(encodeTrack(track)).take();
}

/** Throws a BadBytesError. */
export function decodeGhost(bytes: Uint8Array): Ghost {
  const reader = new ByteReader(bytes);
  return { ...checkShape(summarySchema, parseJson(reader.text())), track: decodeTrack(reader.bytes()) };
}
