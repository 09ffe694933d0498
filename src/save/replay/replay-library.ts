// The replays and ghosts that a browser keeps. They have a store of their own: nothing here can harm the save.
import { z } from 'zod';
import { hashText } from '../../core/hash';
import type { RunSetup } from '../../sim/state/run';
import type { Progress, RunEntry } from '../career/progress';
import type { Changes, SaveStore } from '../save-store';
import { courseKeyOf, decodeGhost, encodeGhost, type Ghost, scoreOf, summarySchema } from './ghost';
import type { DraftReplay, PackedReplay } from './replay';

/** Of those that are neither kept nor hold a record. */
export const RECENT_REPLAYS = 10;
/** The ghosts of the seeds that were played last. */
export const GHOSTS_KEPT = 200;

const LISTING_PREFIX = 'listing/';
const REPLAY_PREFIX = 'replay/';
const GHOST_ORDER = 'ghost-order';

const listingSchema = summarySchema.pick({ name: true, fingerprints: true, entry: true }).extend({
  id: z.string(),
  addedAt: z.number(),
  isKept: z.boolean(),
  /** It came from a file. */
  isForeign: z.boolean(),
});

const storedGhostSchema = z.object({ bytes: z.instanceof(Uint8Array), score: z.number(), isVerified: z.boolean() });

/** What the list of replays shows of one. */
export type Listing = z.output<typeof listingSchema>;

/** `best`: the player's own. `rival`: one that they took on, from a link or a replay, and have not beaten yet. */
export type GhostRole = 'best' | 'rival';

export interface StoredGhost {
  ghost: Ghost;
  role: GhostRole;
  isVerified: boolean;
}

interface Course {
  setup: RunSetup;
  rulePacks: readonly string[];
}

/** The same for a replay and for its run in the history or the records. */
export function replayIdOf({ endedAt, setup }: Pick<RunEntry, 'endedAt' | 'setup'>): string {
  return `${endedAt}-${(hashText(setup.seed) >>> 0).toString(36)}`;
}

export function listRecordHolders(progress: Progress): Set<string> {
  return new Set([progress, ...progress.packCareers].flatMap(({ records }) => Object.values(records).map(replayIdOf)));
}

/** By id, how many more runs it takes to push each unprotected replay off. `listings` are the latest first. */
export function countRunsLeft(listings: readonly Listing[], recordHolders: ReadonlySet<string>): Map<string, number> {
  const loose = listings.filter(({ id, isKept }) => !isKept && !recordHolders.has(id));
  return new Map(loose.map(({ id }, index) => [id, Math.max(1, RECENT_REPLAYS - index)]));
}

/** What this game cannot read is not listed, and so never deleted. */
function readListings(values: readonly unknown[]): Listing[] {
  return values.flatMap((value) => listingSchema.safeParse(value).data ?? []).sort((a, b) => b.addedAt - a.addedAt);
}

const removalOf = (id: string): Changes => ({ [LISTING_PREFIX + id]: undefined, [REPLAY_PREFIX + id]: undefined });

/** A best is kept apart for each set of packs that changes the rules. */
function ghostKeyOf(role: GhostRole, { setup, rulePacks }: Course): string {
  return [role, courseKeyOf(setup), ...(role === 'best' ? rulePacks : [])].join('/');
}

/** Any call may reject, because storage may be full or blocked. */
export class ReplayLibrary {
  constructor(private readonly store: SaveStore) {}

  /** The latest first. */
  async list(): Promise<Listing[]> {
    return readListings(await this.store.read(await this.listingKeys()));
  }

  /** Not yet checked. Undefined once it is gone. */
  async read(id: string): Promise<unknown> {
    return (await this.store.read([REPLAY_PREFIX + id]))[0];
  }

  /** It never replaces one. Resolves to whether it was new. */
  async add(
    replay: PackedReplay | DraftReplay,
    how: Pick<Listing, 'addedAt' | 'isKept' | 'isForeign'>,
  ): Promise<boolean> {
    const { name, fingerprints, entry } = replay;
    const id = replayIdOf(entry);
    const listing: Listing = { id, name, fingerprints, entry, ...how };
    let isNew = false;
    await this.store.update([LISTING_PREFIX + id], ([present]) => {
      isNew = present === undefined;
      return isNew ? { [LISTING_PREFIX + id]: listing, [REPLAY_PREFIX + id]: replay } : {};
    });
    return isNew;
  }

  /** In place of its draft, unless that has been deleted. */
  completeDraft(replay: PackedReplay): Promise<void> {
    const id = replayIdOf(replay.entry);
    return this.store.update([LISTING_PREFIX + id], ([listing]) => (listing ? { [REPLAY_PREFIX + id]: replay } : {}));
  }

  setKept(id: string, isKept: boolean): Promise<void> {
    const key = LISTING_PREFIX + id;
    return this.store.update([key], ([listing]) => (listing ? { [key]: { ...listing, isKept } } : {}));
  }

  remove(id: string): Promise<void> {
    return this.store.update([], () => removalOf(id));
  }

  /** Judged against what is stored now, since another tab may have kept one. */
  async rollOff(recordHolders: ReadonlySet<string>): Promise<void> {
    await this.store.update(await this.listingKeys(), (values) => {
      const loose = [...countRunsLeft(readListings(values), recordHolders).keys()];
      return Object.assign({}, ...loose.slice(RECENT_REPLAYS).map(removalOf));
    });
  }

  /** A rival comes before the player's own best. */
  async findGhost(run: Course): Promise<StoredGhost | undefined> {
    const roles = ['rival', 'best'] as const;
    const values = await this.store.read(roles.map((role) => ghostKeyOf(role, run)));
    const stored = values.map((value) => storedGhostSchema.safeParse(value).data);
    const index = stored.findIndex(Boolean);
    if (index < 0) return undefined;
    return { ghost: decodeGhost(stored[index]!.bytes), role: roles[index], isVerified: stored[index]!.isVerified };
  }

  takeOnRival(ghost: Ghost, isVerified: boolean): Promise<void> {
    const key = ghostKeyOf('rival', ghost.entry);
    const stored = { bytes: encodeGhost(ghost), score: scoreOf(ghost), isVerified };
    return this.store.update([GHOST_ORDER], ([order]) => ({ ...touch(order, key), [key]: stored }));
  }

  /** A finished run becomes the best on its seed if it is, and retires a rival that it has beaten. */
  noteRun(ghost: Ghost): Promise<void> {
    const [best, rival] = [ghostKeyOf('best', ghost.entry), ghostKeyOf('rival', ghost.entry)];
    const stored = { bytes: encodeGhost(ghost), score: scoreOf(ghost), isVerified: false };
    const beats = (value: unknown): boolean => stored.score > (storedGhostSchema.safeParse(value).data?.score ?? -1);
    return this.store.update([GHOST_ORDER, best, rival], ([order, formerBest, formerRival]) => ({
      ...touch(order, best),
      ...(beats(formerBest) && { [best]: stored }),
      ...(beats(formerRival) && { [rival]: undefined }),
    }));
  }

  private async listingKeys(): Promise<string[]> {
    return (await this.store.keys()).filter((key) => key.startsWith(LISTING_PREFIX));
  }
}

/** Makes this ghost the latest, and drops the oldest past the limit. */
function touch(storedOrder: unknown, key: string): Changes {
  const others = (z.array(z.string()).safeParse(storedOrder).data ?? []).filter((other) => other !== key);
  const order = [key, ...others];
  return {
    ...Object.fromEntries(order.slice(GHOSTS_KEPT).map((old) => [old, undefined])),
    [GHOST_ORDER]: order.slice(0, GHOSTS_KEPT),
  };
}
