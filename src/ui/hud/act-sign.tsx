import type { VNode } from 'preact';
import './act-sign.css';
import { useServices, useUi } from '../context';
import { formatCount } from '../format';
import { ICONS } from '../icons';
import { Marquee } from '../pieces/marquee';
import { Medallion } from '../pieces/medallion';
import { Meter } from '../pieces/meter';
import type { ActStage, ActStatus } from '../view-data';
import { isBannerInSignsPlace } from './banner-place';

const STAGE_TITLES: Partial<Record<ActStage, string>> = { showtime: 'Showtime!', lap: 'Victory lap!' };

function Timeline({ status }: { status: ActStatus }): VNode | null {
  const { headliners, config } = useServices().content;
  const act = useUi((state) => state.programme);
  if (!act) return null;
  const encoreAtSeconds = act.headlinerAtSeconds + config.run.encoreDeadlineSeconds;
  const stops = [
    ...act.showtimeSeconds.map((atSeconds) => ({ atSeconds, icon: ICONS.showtime, kind: 'showtime' })),
    { atSeconds: act.headlinerAtSeconds, icon: headliners.get(act.bill.headliner).icon, kind: 'headliner' },
    { atSeconds: encoreAtSeconds, icon: ICONS.encore, kind: 'encore' },
  ];
  return (
    <>
      <Meter label="The Act" class="timeline-meter" share={Math.min(1, status.seconds / encoreAtSeconds)} />
      {stops.map(({ atSeconds, icon, kind }) => (
        <span
          key={atSeconds}
          class={`timeline-stop timeline-${kind} ${status.seconds >= atSeconds ? 'timeline-reached' : ''}`}
          style={{ left: `${(atSeconds / encoreAtSeconds) * 100}%` }}
        >
          <Medallion icon={icon} />
        </span>
      ))}
    </>
  );
}

/** Sold Out has no end to count down to, so it shows how full the house is. */
function SeatMeter({ count }: { count: number }): VNode {
  const { schedule } = useServices().content.config['sold-out'];
  const seats = Math.max(...schedule.map(({ cap }) => cap));
  return (
    <>
      <Meter label="The house" class="timeline-meter" share={Math.min(1, count / seats)} />
      <span class="house-count" translate={false}>
        {formatCount(count)} of {formatCount(seats)} seats
      </span>
    </>
  );
}

export function ActSign(): VNode | null {
  const status = useUi((state) => state.act);
  const hasHeadliner = useUi((state) => state.headliner !== null);
  const isReplaced = useUi(isBannerInSignsPlace);
  if (!status || isReplaced) return null;
  return (
    <div class={`act-sign act-sign-${status.stage}`}>
      <Marquee pairs={24}>
        <span class="act-name">{STAGE_TITLES[status.stage] ?? status.name}</span>
        <span class="act-now" role="timer">
          <span class="act-goal">{status.goal}</span>{' '}
          <b class="act-clock" translate={false}>
            {status.clock}
          </b>
        </span>
      </Marquee>
      <div class="timeline" hidden={hasHeadliner}>
        {status.house === undefined ? <Timeline status={status} /> : <SeatMeter count={status.house} />}
      </div>
    </div>
  );
}

/** At the foot of the screen, since the Headliner stands in the upper half. */
export function HeadlinerBar(): VNode | null {
  const headliner = useUi((state) => state.headliner);
  // The two together would reach up over the Performer.
  const isAnnounced = useUi(({ banner }) => banner?.tone === 'entrance' && banner.title === headliner?.name);
  if (!headliner || isAnnounced) return null;
  return (
    <div class="headliner">
      <Meter label={headliner.name} class="headliner-meter" share={headliner.healthShare} showsLoss />
      <span class="headliner-notches">
        {headliner.phaseShares.map((share) => (
          <i key={share} style={{ left: `${share * 100}%` }} />
        ))}
      </span>
      <Medallion icon={headliner.icon} class="headliner-portrait" />
      <span class="headliner-name">
        {headliner.name} <span class="headliner-phase">{headliner.phaseTitle}</span>
      </span>
    </div>
  );
}
