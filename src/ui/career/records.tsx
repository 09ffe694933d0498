import { Fragment, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { HOUSE_RECORDS, type HouseRecord } from '../../save/career/house-records';
import type { Career, RunEntry } from '../../save/career/progress';
import { RECENT_REPLAYS } from '../../save/replay/replay-library';
import { useServices } from '../context';
import { formatClock, formatCount, formatDateTime, formatDay, formatScore, formatSeed } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Medallion } from '../pieces/medallion';
import { SectionHeading } from '../pieces/panel';
import { Picture } from '../pieces/picture';
import { ValueList } from '../pieces/value-list';
import { OpenReplayButton, ReplayList, WatchButton } from '../replay/replay-list';
import type { LabelledValue } from '../view-data';
import { RunTags } from './run-tags';
import { describeOutcome, describeRulePacks, nameOf } from './run-text';
import { ScrollRegion, type TabbedPage, TabbedScreen } from './tabbed-screen';
import { useSave } from './use-save';
import './records.css';

/** The history has no limit, so it is drawn this many runs at a time. */
const HISTORY_PAGE = 100;

function RecordCard({ record, entry }: { record: HouseRecord; entry: RunEntry | undefined }): VNode {
  const { content } = useServices();
  const value = entry && record.read(entry);
  return (
    <div class={`record-card ${entry ? '' : 'record-card-vacant'}`}>
      <p>{record.label}</p>
      <b>{value === undefined ? 'Vacant' : (record.isClock ? formatClock : formatScore)(value)}</b>
      {entry && (
        <p class="record-card-holder">
          {nameOf(content, 'performers', entry.setup.performer).name}, {formatDay(entry.endedAt)}
          <RunTags entry={entry} />
        </p>
      )}
      {entry && <WatchButton entry={entry} isBare />}
    </div>
  );
}

function listTotals({ totals }: Career): LabelledValue[] {
  const minutes = Math.floor((totals.seconds ?? 0) / 60);
  const total = (label: string, measure: string): LabelledValue => ({
    label,
    value: formatCount(totals[measure] ?? 0),
  });
  return [
    total('Runs', 'runs'),
    total('Curtain Calls', 'victories'),
    { label: 'Time in the ring', value: `${Math.floor(minutes / 60)} h ${minutes % 60} min` },
    total('Kills', 'kills'),
    total('Headliners seen off', 'headlinersDefeated'),
    total('Tickets earned', 'tickets'),
    total('Crowd surfs', 'surfs'),
    total('Avalanches', 'avalanches'),
    total('Trapeze swings', 'trapezeSwings'),
    total('Heads bounced on', 'headBounces'),
    total('Human cannon flights', 'cannonShots'),
    total('Standing Ovations', 'ovations'),
  ];
}

function HistoryRow({ entry }: { entry: RunEntry }): VNode {
  const { content } = useServices();
  const performer = nameOf(content, 'performers', entry.setup.performer);
  const values = {
    Time: formatClock(entry.seconds),
    Level: entry.level,
    Kills: formatCount(entry.kills),
    'Box Office': entry.boxOffice === undefined ? '–' : formatCount(entry.boxOffice),
  };
  return (
    <li class={`past-run past-${entry.outcome}`}>
      <Medallion icon={performer.icon} />
      <p>
        <b class="past-outcome">{describeOutcome(entry)}</b> <RunTags entry={entry} />
        <br />
        {performer.name}, {formatDateTime(entry.endedAt)}, seed{' '}
        <bdi class="selectable">{formatSeed(entry.setup.seed)}</bdi>
      </p>
      <span
        class="past-weapons token-weapon"
        role="img"
        aria-label={entry.weapons.map((id) => nameOf(content, 'weapons', id).name).join(', ')}
      >
        {entry.weapons.map((id) => (
          <Picture key={id} of={nameOf(content, 'weapons', id)} />
        ))}
      </span>
      {Object.entries(values).map(([label, value]) => (
        <p key={label} class="past-value">
          <b>{value}</b> {label}
        </p>
      ))}
      <span class="past-watch">
        <WatchButton entry={entry} isBare />
      </span>
    </li>
  );
}

function CareerRecords({ career }: { career: Career }): VNode {
  return (
    <>
      <div class="record-cards">
        {Object.entries(HOUSE_RECORDS).map(([key, record]) => (
          <RecordCard key={key} record={record} entry={career.records[key]} />
        ))}
      </div>
      <SectionHeading>In all</SectionHeading>
      <ValueList values={listTotals(career)} />
    </>
  );
}

function History({ runs }: { runs: readonly RunEntry[] }): VNode {
  return (
    <ScrollRegion label="Runs, the latest first" class="history">
      {runs.length === 0 && <p class="tabbed-blank">No reviews yet. Finish a run, and it is written up here.</p>}
      <ol>
        {runs.map((entry, index) => (
          <HistoryRow key={index} entry={entry} />
        ))}
      </ol>
    </ScrollRegion>
  );
}

export function RecordsScreen({ close }: { close: () => void }): VNode {
  const progress = useSave((state) => state.progress);
  const { history, packCareers } = progress;
  const [runsShown, setRunsShown] = useState(HISTORY_PAGE);
  const { replays } = useServices();
  useEffect(() => replays.refresh(), [replays]);
  const turnTo = (recordsTab: number): void => replays.state.setState({ recordsTab });
  const pages: TabbedPage[] = [
    {
      title: 'House records',
      icon: ICONS.records,
      footnote: 'A run with cheats, or with packs that change the rules, sets none of these.',
      body: (
        <ScrollRegion label="The best of every run" class="house-records">
          <CareerRecords career={progress} />
        </ScrollRegion>
      ),
    },
    {
      title: 'History',
      icon: ICONS.credits,
      footnote: 'Every run is kept.',
      body: <History runs={history.slice(0, runsShown)} />,
      action: history.length > runsShown && (
        <Button look="quiet" onPress={() => setRunsShown(runsShown + HISTORY_PAGE)}>
          Show older runs
        </Button>
      ),
    },
    {
      title: 'Replays',
      icon: ICONS.replay,
      footnote: `The last ${RECENT_REPLAYS} stay, and so do those that you keep or that hold a record.`,
      body: <ReplayList />,
      action: <OpenReplayButton />,
    },
  ];
  if (packCareers.length > 0) {
    pages.push({
      title: 'With packs',
      icon: ICONS.packs,
      footnote: 'Each set of packs that changes the rules has feats and records of its own.',
      body: (
        <ScrollRegion label="The best of the runs with changed rules" class="house-records">
          {packCareers.map((career) => (
            <Fragment key={career.rulePacks.join()}>
              <SectionHeading>{describeRulePacks(career.rulePacks)}</SectionHeading>
              <CareerRecords career={career} />
            </Fragment>
          ))}
        </ScrollRegion>
      ),
    });
  }
  return (
    <TabbedScreen
      title="Records"
      pages={pages}
      firstIndex={replays.state.getState().recordsTab}
      onTurn={turnTo}
      close={() => {
        turnTo(0);
        close();
      }}
    />
  );
}
