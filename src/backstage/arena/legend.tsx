// The overlays, with the colour and the meaning of everything that they draw.
import type { VNode } from 'preact';
import type { NamedFootprint } from '../../sim/arena/report';
import type { Gait } from '../../sim/ecs/components';
import type { Reach, Steepness } from './arena-info';

export type LegendEntries<Name extends string> = Record<Name, readonly [colour: string, meaning: string]>;

export const REACH_LEGEND: LegendEntries<Reach> = {
  connected: ['#58d868', 'There and back'],
  'cut-off': ['#ff2d3d', 'Cut off'],
  'no-footing': ['#9aa0b5', 'No footing'],
};

export const SLOPE_LEGEND: LegendEntries<Steepness> = {
  gentle: ['#35c4f2', 'Gentle'],
  steep: ['#ffd23d', 'Over half the limit'],
  'too-steep': ['#ff3df0', 'Too steep'],
};

export const FOOTPRINT_LEGEND: LegendEntries<NamedFootprint['kind']> = {
  reward: ['#ffd23d', 'Reward'],
  launcher: ['#35e0f2', 'Launcher'],
  prop: ['#e6dcf5', 'Prop'],
  'set-piece': ['#ff9a4d', 'Set piece'],
};

export const REJECTION_COLOUR = '#ff6b78';
export const CONTACT_COLOUR = '#ff9a4d';
export const SAMPLE_COLOUR = '#35e0f2';

/** In the order of `Gait`. */
export const GAIT_LEGEND: LegendEntries<keyof typeof Gait> = {
  emerging: ['#6d5a85', 'Emerging'],
  walking: ['#d98cff', 'Walking'],
  climbing: ['#b6ff5c', 'Climbing'],
  falling: ['#5cd0ff', 'Falling'],
  carried: ['#ffb45c', 'Carried'],
};

export const OVERLAYS = {
  reach: { name: 'Reachability', key: REACH_LEGEND },
  slopes: { name: 'Slopes', key: SLOPE_LEGEND },
  footprints: { name: 'Footprints', key: FOOTPRINT_LEGEND },
  rejections: { name: 'Rejected placements', key: {} as LegendEntries<string> },
};

export type Overlay = keyof typeof OVERLAYS;

export function Legend({ entries }: { entries: LegendEntries<string> }): VNode {
  return (
    <ul class="bs-legend">
      {Object.values(entries).map(([colour, meaning]) => (
        <li key={meaning} style={{ '--swatch': colour }}>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
