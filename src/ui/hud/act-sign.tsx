import type { VNode } from 'preact';
import { useServices, useUi } from '../context';
import { ICONS } from '../icons';
import { Marquee } from '../pieces/marquee';
import { Medallion } from '../pieces/medallion';
import { Meter } from '../pieces/meter';
import './act-sign.css';

export function ActSign(): VNode | null {
  const { acts, headliners, config } = useServices().content;
  const status = useUi((state) => state.act);
  const hasHeadliner = useUi((state) => state.headliner !== null);
  if (!status) return null;
  const act = acts.get(config.run.acts[status.actIndex]);
  const encoreAtSeconds = act.headlinerAtSeconds + config.run.encoreDeadlineSeconds;
  const stops = [
    ...act.showtimes.map(({ atSeconds }) => ({ atSeconds, icon: ICONS.showtime, kind: 'showtime' })),
    { atSeconds: act.headlinerAtSeconds, icon: headliners.get(act.headliner).icon, kind: 'headliner' },
    { atSeconds: encoreAtSeconds, icon: ICONS.encore, kind: 'encore' },
  ];
  return (
    <div class={`act-sign act-sign-${status.stage}`}>
      <Marquee pairs={24}>
        <span class="act-name">{act.name}</span>
        <span class="act-now" role="timer">
          <span class="act-goal">{status.goal}</span> <b class="act-clock">{status.clock}</b>
        </span>
      </Marquee>
      <div class="timeline" hidden={hasHeadliner}>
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
      </div>
    </div>
  );
}

export function HeadlinerBar(): VNode | null {
  const headliner = useUi((state) => state.headliner);
  if (!headliner) return null;
  return (
    <div class="headliner">
      <Meter label={headliner.name} class="headliner-meter" share={headliner.healthShare} showsLoss />
      <Medallion icon={headliner.icon} class="headliner-portrait" />
      <span class="headliner-name">{headliner.name}</span>
    </div>
  );
}
