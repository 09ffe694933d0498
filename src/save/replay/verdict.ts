import { isSameValue } from '../../content/json-values';
import { describeEntry } from '../career/credit';
import { createPapers } from '../run/run-record';
import { summarise, type Summary } from './ghost';
import { type Action, isFull } from './recording';
import { describeMismatch, type Mismatch, type ReplayPlayer } from './replay-player';

/** What playing a replay to its end has shown. */
export interface Verdict {
  /** Its commands, played from its setup, give the result that it claims. */
  isVerified: boolean;
  /** Why not. */
  problem?: string;
  /** It has been shown to be other than it claims, and not merely left unproved. */
  isFalse?: true;
  mismatch?: Mismatch;
}

export const OTHER_RULES =
  'This run was played in another version of the game, or with other packs, so its action cannot be replayed.';

/** `player` is done. */
export function judge({ world, mismatch }: ReplayPlayer, claim: Summary, { snapshot, segments }: Action): Verdict {
  if (mismatch) return { isVerified: false, isFalse: true, problem: describeMismatch(mismatch), mismatch };
  if (isFull(segments)) return { isVerified: false, problem: 'This run went on past the longest that is recorded.' };
  const { entry, seat } = claim;
  // The papers of a run are not in its world, so they are taken on trust.
  const papers = { ...createPapers(), isRetried: entry.isRetried, isDaily: entry.isDaily, rulePacks: entry.rulePacks };
  const isSeated = seat < world.players.length;
  const found =
    isSeated && summarise(world, describeEntry(world, papers, entry.bot ?? undefined, entry.endedAt, seat), seat);
  if (!found || !isSameValue([found.entry, found.build], [entry, claim.build]))
    return {
      isVerified: false,
      isFalse: true,
      problem: 'The result that this replay claims is not the one that its action gives.',
    };
  if (snapshot !== null)
    return {
      isVerified: false,
      problem: 'This replay begins in the middle of its run, so its score cannot be verified.',
    };
  return { isVerified: true };
}
