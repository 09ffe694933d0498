// The replays, as Records shows them.
import type { VNode } from 'preact';
import type { Progress, RunEntry } from '../../save/career/progress';
import { scoreOf } from '../../save/replay/ghost';
import {
  countRunsLeft,
  type Listing,
  listProtected,
  listRecordHolders,
  replayIdOf,
} from '../../save/replay/replay-library';
import { RunTags } from '../career/run-tags';
import { describeOutcome, nameOf } from '../career/run-text';
import { ScrollRegion } from '../career/tabbed-screen';
import { useSave } from '../career/use-save';
import { useServices } from '../context';
import { formatClock, formatCount, formatDateTime } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Medallion } from '../pieces/medallion';
import { useFilePicker } from '../use-file-picker';
import { UNNAMED } from './race';
import { useReplays } from './use-replays';

function describeFate({ id, isKept }: Listing, runsLeft: number | undefined, progress: Progress): string {
  if (isKept) return 'Kept';
  if (runsLeft === undefined)
    return listRecordHolders(progress).has(id) ? 'Stays while it holds a record' : 'Stays with a replaced save';
  return runsLeft === 1 ? 'Rolls off with the next run' : `Rolls off in ${runsLeft} runs`;
}

export function KeepButton({ id, setKept }: { id: string; setKept: (isKept: boolean) => void }): VNode {
  const isKept = useReplays(({ listings }) => listings.some((listing) => listing.id === id && listing.isKept));
  return (
    <Button look="quiet" icon={isKept ? ICONS.done : ICONS.keep} isSelected={isKept} onPress={() => setKept(!isKept)}>
      {isKept ? 'Kept' : 'Keep'}
    </Button>
  );
}

/** Nothing, for a run whose replay is gone. A bare one has no word. */
export function WatchButton({ entry, isBare }: { entry: RunEntry; isBare?: boolean }): VNode | null {
  const { replays } = useServices();
  const id = replayIdOf(entry);
  if (!useReplays(({ listings }) => listings.some((listing) => listing.id === id))) return null;
  const label = `Watch the run of ${formatDateTime(entry.endedAt)}`;
  return (
    <Button look="quiet" icon={ICONS.replay} label={label} onPress={() => replays.watch(id)}>
      {isBare ? '' : 'Watch'}
    </Button>
  );
}

function ReplayRow({ listing, runsLeft }: { listing: Listing; runsLeft: number | undefined }): VNode {
  const { content, replays } = useServices();
  const { id, entry, name, isForeign } = listing;
  const progress = useSave((state) => state.progress);
  const performer = nameOf(content, 'performers', entry.setup.performer);
  return (
    <li class={`past-run past-${entry.outcome}`}>
      <Medallion icon={performer.icon} />
      <p>
        <b class="past-outcome">{describeOutcome(entry)}</b>{' '}
        <RunTags entry={entry}>{isForeign && <bdi class="ghost-name">{name || UNNAMED}</bdi>}</RunTags>
        <br />
        {performer.name}, {formatDateTime(entry.endedAt)}. <b>{describeFate(listing, runsLeft, progress)}</b>
      </p>
      <p class="past-value">
        <b>{formatClock(entry.seconds)}</b> Time
      </p>
      <p class="past-value">
        <b>{formatCount(scoreOf(listing))}</b> Box Office
      </p>
      <WatchButton entry={entry} />
      <KeepButton id={id} setKept={(isKept) => replays.setKept(id, isKept)} />
      <Button look="quiet" onPress={() => replays.showDetails(id)}>
        Details
      </Button>
    </li>
  );
}

export function ReplayList(): VNode {
  const listings = useReplays((state) => state.listings);
  const isStorageFailing = useReplays((state) => state.isStorageFailing);
  const runsLeft = countRunsLeft(listings, listProtected(useSave((state) => state)));
  return (
    <ScrollRegion label="Replays, the latest first" class="history">
      {isStorageFailing && (
        <p class="saves-status saves-warning">
          This browser’s storage is full or blocked, so the last change was not kept.
        </p>
      )}
      {listings.length === 0 && <p class="tabbed-blank">Every run is recorded. Finish one, and watch it here.</p>}
      <ol>
        {listings.map((listing) => (
          <ReplayRow key={listing.id} listing={listing} runsLeft={runsLeft.get(listing.id)} />
        ))}
      </ol>
    </ScrollRegion>
  );
}

export function OpenReplayButton(): VNode {
  const { replays } = useServices();
  const picker = useFilePicker((file) => replays.openFile(file));
  return (
    <>
      {picker.input}
      <Button look="quiet" icon={ICONS.import} onPress={picker.open}>
        Open a replay
      </Button>
    </>
  );
}
