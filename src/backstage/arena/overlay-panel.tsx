import type { VNode } from 'preact';
import { groupBy } from '../../bots/run-summaries';
import type { NamedRejection } from '../../sim/arena/report';
import { countOf } from '../../text/format';
import { REJECTION_TEXTS } from '../../text/rejections';
import { Legend, type Overlay, OVERLAYS } from './legend';
import type { ViewState } from './picking';

/** Each reason is a button that goes through the places refused for it. */
function Reasons({ scene: { info, picked }, show }: { scene: ViewState; show: (index: number) => void }): VNode {
  const indexed = info.rejections.map(({ reason }, index) => ({ reason, index }));
  const current = picked?.type === 'rejection' ? picked.index : -1;
  return (
    <>
      {groupBy(indexed, ({ reason }) => reason).map(([reason, group]) => (
        <button
          key={reason}
          type="button"
          class="bs-reason"
          title="Show the next"
          onClick={() => show((group.find(({ index }) => index > current) ?? group[0]).index)}
        >
          <b>{group.length}</b> {REJECTION_TEXTS[reason as NamedRejection['reason']]}
        </button>
      ))}
    </>
  );
}

export interface OverlayPanelProps {
  scene: ViewState;
  toggle: (overlay: Overlay) => void;
  showRejection: (index: number) => void;
}

export function OverlayPanel({ scene, toggle, showRejection }: OverlayPanelProps): VNode {
  const { reach, ramps, footprints, rejections, placements } = scene.info;
  const fallbacks = placements.filter(({ isFallback }) => isFallback).length;
  const tallies: Record<Overlay, string> = {
    reach: `${reach['cut-off'].length} cut off`,
    slopes: `to ${Math.max(0, ...ramps.map(({ degrees }) => degrees)).toFixed(0)}°`,
    footprints: String(footprints.length),
    rejections: String(rejections.length),
  };
  return (
    <section class="bs-stack bs-overlays" aria-label="Overlays">
      <h3>Overlays</h3>
      {(Object.keys(OVERLAYS) as Overlay[]).map((overlay) => (
        <div key={overlay}>
          <label class="bs-row">
            <input type="checkbox" checked={scene.overlays.has(overlay)} onChange={() => toggle(overlay)} />
            <span class="bs-grow">{OVERLAYS[overlay].name}</span>
            <small>{tallies[overlay]}</small>
          </label>
          {scene.overlays.has(overlay) &&
            (overlay === 'rejections' ? (
              <Reasons scene={scene} show={showRejection} />
            ) : (
              <Legend entries={OVERLAYS[overlay].key} />
            ))}
        </div>
      ))}
      {fallbacks > 0 && (
        <p class="bs-note bs-warning">{countOf(fallbacks, 'reward')} found no place that passes every test.</p>
      )}
    </section>
  );
}
