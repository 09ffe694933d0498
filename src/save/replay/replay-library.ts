// The replays and ghosts that a browser keeps. They have a store of their own: nothing here can harm the save.
import { z } from 'zod';
import { hashText } from '../../core/hash';
import type { RunSetup } from '../../sim/state/run';
import type { Progress, RunEntry } from '../career/progress';
import type { SaveState } from '../save-repository';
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

const storedGhostSchema = z.object({
  bytes: z.instanceof(Uint8Array),
  score: z.number(),
  isVerified: z.boolean(),
  isOfBot: z.boolean().default(false),
});

type GhostRecord = Omit<z.output<typeof storedGhostSchema>, 'bytes'> & { bytes: Uint8Array };

/** What the list of replays shows of one. */
export type Listing = z.output<typeof listingSchema>;

/** `best`: the player's own. `rival`: one that they took on, from a link or a replay, and have not beaten yet. */
export type GhostRole = 'best' | 'rival';

export interface StoredGhost {
  ghost: Ghost;
  role: GhostRole;
  isVerified: boolean;
}

type Saves = Pick<SaveState, 'progress' | 'replacedSaves'>;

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

/** The replays of runs that only a replaced save has. They stay for as long as it can be brought back. */
export function listSetAside({ progress, replacedSaves }: Saves): Set<string> {
  const present = new Set(progress.history.map(replayIdOf));
  const ids = replacedSaves.flatMap((save) => [
    ...listRecordHolders(save.progress),
    ...save.progress.history.map(replayIdOf).filter((id) => !present.has(id)),
  ]);
  return new Set(ids);
}

/** Those that do not roll off, whether or not they are kept. */
export function listProtected(saves: Saves): Set<string> {
  return new Set([...listRecordHolders(saves.progress), ...listSetAside(saves)]);
}

/** By id, how many more runs it takes to push each unprotected replay off. `listings` are the latest first. */
export function countRunsLeft(listings: readonly Listing[], protectedIds: ReadonlySet<string>): Map<string, number> {
  const loose = listings.filter(({ id, isKept }) => !isKept && !protectedIds.has(id));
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

function recordOf(ghost: Ghost, isVerified = false): GhostRecord {
  return { bytes: encodeGhost(ghost), score: scoreOf(ghost), isVerified, isOfBot: ghost.entry.bot !== null };
}

/** A bot's run never takes the place of a person's. */
function outranks(ghost: GhostRecord, stored: unknown): boolean {
  const other = storedGhostSchema.safeParse(stored).data;
  return !other || (ghost.score > other.score && (other.isOfBot || !ghost.isOfBot));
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
  async rollOff(protectedIds: ReadonlySet<string>): Promise<void> {
    await this.store.update(await this.listingKeys(), (values) => {
      const loose = [...countRunsLeft(readListings(values), protectedIds).keys()];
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
    const stored = recordOf(ghost, isVerified);
    return this.store.update([GHOST_ORDER], ([order]) => ({ ...touch(order, key), [key]: stored }));
  }

  /** A finished run becomes the best on its seed if it is, and retires a rival that it has beaten. */
  noteRun(ghost: Ghost): Promise<void> {
    const [best, rival] = [ghostKeyOf('best', ghost.entry), ghostKeyOf('rival', ghost.entry)];
    const stored = recordOf(ghost);
    return this.store.update([GHOST_ORDER, best, rival], ([order, formerBest, formerRival]) => ({
      ...touch(order, best),
      ...(outranks(stored, formerBest) && { [best]: stored }),
      ...(outranks(stored, formerRival) && { [rival]: undefined }),
    }));
  }

  /** The latest first. */
  async listGhosts(): Promise<{ role: GhostRole; bytes: Uint8Array }[]> {
    const keys = readOrder((await this.store.read([GHOST_ORDER]))[0]);
    return (await this.store.read(keys)).flatMap((value, index) => {
      const bytes = storedGhostSchema.safeParse(value).data?.bytes;
      return bytes ? { role: keys[index].startsWith('rival/') ? 'rival' : 'best', bytes } : [];
    });
  }

  /** From another browser. They fill the room that is left, and replace only a best that they outrank. */
  addGhosts(ghosts: readonly { role: GhostRole; ghost: Ghost }[]): Promise<void> {
    const keys = ghosts.map(({ role, ghost }) => ghostKeyOf(role, ghost.entry));
    return this.store.update([GHOST_ORDER, ...keys], ([storedOrder, ...present]) => {
      const order = [...new Set([...readOrder(storedOrder), ...keys])].slice(0, GHOSTS_KEPT);
      const added = ghosts.flatMap(({ role, ghost }, index) => {
        const stored = recordOf(ghost);
        const isWanted = role === 'best' ? outranks(stored, present[index]) : present[index] === undefined;
        return isWanted && order.includes(keys[index]) ? [[keys[index], stored] as const] : [];
      });
      return { ...Object.fromEntries(added), [GHOST_ORDER]: order };
    });
  }

  private async listingKeys(): Promise<string[]> {
    return (await this.store.keys()).filter((key) => key.startsWith(LISTING_PREFIX));
  }
}

const readOrder = (stored: unknown): string[] => z.array(z.string()).safeParse(stored).data ?? [];

/** Makes this ghost the latest, and drops the oldest past the limit. */
function touch(storedOrder: unknown, key: string): Changes {
  const others = readOrder(storedOrder).filter((other) => other !== key);
  const order = [key, ...others];
  return {
    ...Object.fromEntries(order.slice(GHOSTS_KEPT).map((old) => [old, undefined])),
    [GHOST_ORDER]: order.slice(0, GHOSTS_KEPT),
  };
}
