import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import './end.css';
import { actsOf } from '../../sim/read';
import { BillLine, ChallengeLine } from '../bill/bill';
import { CopyLinkButton } from '../career/copy-link';
import { PosterScreen } from '../career/poster/poster-screen';
import { RunResultsPanel } from '../career/run-results';
import { listRunTags } from '../career/run-text';
import { useServices, useUi } from '../context';
import { countStars, formatActNumber, formatClock, formatCount, MOST_STARS } from '../format';
import { ICONS } from '../icons';
import { Button } from '../pieces/button';
import { Confetti } from '../pieces/confetti';
import { Drapes } from '../pieces/drapes';
import { Guarded } from '../pieces/guarded';
import { Icon } from '../pieces/icon';
import { Marquee } from '../pieces/marquee';
import { Medallion } from '../pieces/medallion';
import { Meter } from '../pieces/meter';
import { Panel, SectionHeading } from '../pieces/panel';
import { Picture } from '../pieces/picture';
import { ScreenFrame } from '../pieces/screen-frame';
import { ValueList } from '../pieces/value-list';
import { ReplayButtons } from '../replay/end-buttons';
import { RaceResult } from '../replay/race';
import type { RunReport } from '../screen-data';
import { RunPlot } from './run-plot';
import { Takings, TrickCounts } from './run-score';
import { Seed } from './seed';

function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={`${count} of ${MOST_STARS} stars`}>
      {Array.from({ length: MOST_STARS }, (_, star) => (
        <span key={star} class={star < count ? 'star-won' : ''} style={{ '--order': star }}>
          <Icon name={ICONS.star} />
        </span>
      ))}
    </span>
  );
}

function Verdict({ report: { isVictory, cause, actIndex, mode, challenge } }: { report: RunReport }): VNode {
  const { name: title } = actsOf(useServices().content, { mode, challenge })[actIndex];
  const act = mode === 'sold-out' ? title : `the ${title}`;
  const [icon, lead, name, detail] = isVictory
    ? [ICONS.laurels, 'The critics agree', 'A triumph', 'You brought the house down']
    : cause
      ? [cause.icon, 'Brought down by', cause.name, `${cause.attack ?? 'Trampled'}, in ${act}`]
      : [ICONS.hurt, 'Brought down by', 'Stage fright', `In ${act}`];
  return (
    <div class="verdict">
      <Medallion icon={icon} />
      <p>
        {lead} <b>{name}</b> {detail}
      </p>
    </div>
  );
}

function Bills({ report: { bills, mode, challenge }, isMet }: { report: RunReport; isMet?: boolean }): VNode {
  return (
    <div class="end-bills">
      {challenge !== undefined && <ChallengeLine id={challenge} isMet={isMet} />}
      {mode !== 'sold-out' &&
        bills.map((bill) => (
          <p key={bill.act}>
            <b>{formatActNumber(bill.act - 1)}</b> <BillLine bill={bill} />
          </p>
        ))}
    </div>
  );
}

const MOST_DAMAGE_ROWS = 6;

/** Items and tricks hurt too, so the lesser sources share the last row. */
function DamageChart({ damage: sources }: Pick<RunReport, 'damage'>): VNode {
  const lesser = sources.slice(MOST_DAMAGE_ROWS - 1);
  const rest = {
    name: `${lesser.length} more`,
    icon: ICONS.star,
    amount: lesser.reduce((sum, { amount }) => sum + amount, 0),
  };
  const damage = lesser.length > 1 ? [...sources.slice(0, MOST_DAMAGE_ROWS - 1), rest] : sources;
  const most = Math.max(1, ...damage.map(({ amount }) => amount));
  return (
    <ul class={`damage ${damage.length > 4 ? 'damage-dense' : ''}`}>
      {damage.map(({ amount, ...source }) => (
        <li key={source.name} class="token-weapon">
          <Picture of={source} />
          <span>{source.name}</span>
          <b>{formatCount(amount)}</b>
          <Meter label={source.name} class="damage-meter" share={amount / most} />
        </li>
      ))}
    </ul>
  );
}

export function EndScreen({ report }: { report: RunReport }): VNode {
  const { actions, content } = useServices();
  const runResults = useUi((state) => state.runResults);
  const roomMenu = useUi((state) => state.roomMenu);
  const [isPosterOpen, setPosterOpen] = useState(false);
  const { isVictory } = report;
  const tags = runResults ? listRunTags(content, runResults.entry) : [];
  const values = [
    { label: 'Time', value: formatClock(report.seconds) },
    { label: 'Level', value: String(report.level) },
    { label: 'Kills', value: formatCount(report.kills) },
    { label: 'Biggest crowd', value: formatCount(report.peakEnemies) },
    { label: 'Tickets earned', value: formatCount(report.ticketsEarned) },
    { label: 'Damage taken', value: formatCount(report.damageTaken) },
  ];
  return (
    <>
      <ScreenFrame
        isCovered={isPosterOpen}
        label={isVictory ? 'Victory' : 'Defeat'}
        class={`screen-dimmed screen-centred end ceremony ${isVictory ? 'end-victory' : 'end-defeat'}`}
      >
        {isVictory && <div class="sunburst" />}
        <Drapes />
        {isVictory && <Confetti />}
        <Marquee pairs={32} class="end-sign">
          <h1>{isVictory ? 'Curtain Call!' : 'Show’s over'}</h1>
          <Stars count={countStars(report)} />
        </Marquee>
        <div class="end-spread">
          <Panel class="end-sheet">
            <div class="end-page" data-scroll tabIndex={0} role="group" aria-label="How the run went">
              {runResults && <RaceResult entry={runResults.entry} />}
              <div>
                <Verdict report={report} />
                <Takings report={report} />
                <ValueList values={values} />
                <TrickCounts tricks={report.tricks} />
              </div>
              <div>
                <SectionHeading>Damage dealt</SectionHeading>
                <DamageChart damage={report.damage} />
              </div>
              <Bills report={report} isMet={runResults?.entry.isChallengeMet} />
              <RunPlot report={report} />
            </div>
            <div class="end-small-print">
              <Seed seed={report.seed} />
              {tags.length > 0 && <p>{tags.join(', ')}</p>}
            </div>
          </Panel>
          {runResults && (
            <RunResultsPanel runResults={runResults}>
              <ReplayButtons entry={runResults.entry} />
              <Button look="quiet" icon={ICONS.poster} onPress={() => setPosterOpen(true)}>
                Poster
              </Button>
              <CopyLinkButton />
            </RunResultsPanel>
          )}
        </div>
        <Guarded class="button-row">
          {roomMenu ?? (
            <>
              <Button look="primary" icon={ICONS.restart} isFirstFocus onPress={() => actions.restart('new-seed')}>
                Play again
              </Button>
              {runResults && !isVictory && (
                <Button icon={ICONS.checkpoint} onPress={() => actions.retryAct()}>
                  Retry this Act
                </Button>
              )}
              {!runResults?.entry.isDaily && (
                <Button icon={ICONS.seed} onPress={() => actions.restart('same-seed')}>
                  Same seed
                </Button>
              )}
              <Button icon={ICONS.masks} onPress={() => actions.openSelect()}>
                Performers
              </Button>
              <Button icon={ICONS.quit} isBack onPress={() => actions.quit()}>
                Title
              </Button>
            </>
          )}
        </Guarded>
      </ScreenFrame>
      {runResults && isPosterOpen && (
        <PosterScreen report={report} entry={runResults.entry} close={() => setPosterOpen(false)} />
      )}
    </>
  );
}
