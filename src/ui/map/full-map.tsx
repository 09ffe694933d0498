import type { VNode } from 'preact';
import { PALETTE } from '../../core/palette';
import { useUi } from '../context';
import { ControlText } from '../pieces/glyph';
import { Icon } from '../pieces/icon';
import { Panel, SectionHeading } from '../pieces/panel';
import type { MapMarker } from '../view-data';
import { RAMP_COLOUR, TIER_COLOURS } from './ground-picture';
import { MapCanvas } from './map-canvas';
import { MARKER_STYLES } from './marker-pictures';

const KIND_ORDER: readonly MapMarker['kind'][] = [
  'headliner',
  'bounty',
  'exit',
  'shop',
  'sideshow',
  'item',
  'hanging',
  'tickets',
  'treats',
  'launcher',
];
const GROUND_KEY = [
  { name: 'Low to high', paint: `linear-gradient(90deg, ${TIER_COLOURS.join()})` },
  { name: 'Ramp', paint: RAMP_COLOUR },
  { name: 'The crowd', paint: PALETTE.enemyMagenta },
];

/** The game is paused while it is open. The controls close it, so it has no buttons. */
export function FullMap(): VNode {
  const actName = useUi((state) => state.act?.name ?? '');
  const markers = useUi((state) => state.map?.markers) ?? [];
  useUi((state) => state.map?.scanRevision);
  const things = [...new Map(markers.map((marker) => [marker.name, marker])).values()].sort(
    (a, b) => KIND_ORDER.indexOf(a.kind) - KIND_ORDER.indexOf(b.kind),
  );
  return (
    <div class="screen screen-dimmed full-map" role="dialog" aria-label="Map">
      <MapCanvas scope="whole" />
      <Panel title={actName} class="map-legend">
        <SectionHeading>Still to find</SectionHeading>
        <ul class="map-things" style={{ '--rows': things.length }}>
          {things.map(({ name, icon, kind }) => (
            <li key={name} class="value-row">
              <span
                class="map-swatch"
                style={{ background: MARKER_STYLES[kind].disc, color: MARKER_STYLES[kind].icon }}
              >
                <Icon name={icon} />
              </span>
              <span class="row-label">{name}</span>
              <b>{markers.filter((marker) => marker.name === name).length}</b>
            </li>
          ))}
        </ul>
        <ul class="map-ground">
          {GROUND_KEY.map(({ name, paint }) => (
            <li key={name}>
              <i style={{ background: paint }} />
              {name}
            </li>
          ))}
        </ul>
        <p class="map-close">
          <ControlText text="{map} Back to the show" />
        </p>
      </Panel>
    </div>
  );
}
