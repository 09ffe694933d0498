// What the generator did and what it refused to do, for tools that show its work. None of it is saved.
import type { Content } from '../../content/catalog';
import { length2 } from '../../core/maths';
import type { Point2 } from '../../core/vectors';
import type { Arena } from './arena';
import type { Footprint } from './footprints';
import type { RejectionReason } from './place-reward';

/** The arenas to look at and walk after any change to the generator. */
export const REVIEW_SEEDS = ['1', '2', '3', '4', '5'];

export interface NamedRejection extends Point2 {
  kind: 'reward' | 'set-piece';
  id: string;
  reason: RejectionReason | 'no-room' | 'steep';
}

/** A disc or, given a `width` along x and a `depth` along z, the rectangle inside that disc. */
export interface NamedFootprint extends Footprint {
  kind: 'reward' | 'prop' | 'launcher' | 'set-piece';
  id: string;
  width?: number;
  depth?: number;
}

export function listFootprints({ rewards, launchers }: Content, arena: Arena): NamedFootprint[] {
  const { setPieces, props, rewardSpots, launcherSpots } = arena;
  return [
    ...setPieces.map(({ id, x, z, width, depth }): NamedFootprint => {
      return { kind: 'set-piece', id, x, z, width, depth, radius: length2(width, depth) / 2 };
    }),
    ...props.map(({ kind: id, x, z, radius }): NamedFootprint => ({ kind: 'prop', id, x, z, radius })),
    ...rewardSpots.map(({ reward: id, x, z }): NamedFootprint => {
      return { kind: 'reward', id, x, z, radius: rewards.get(id).radius };
    }),
    ...launcherSpots.map(({ launcher: id, x, z }): NamedFootprint => {
      return { kind: 'launcher', id, x, z, radius: launchers.get(id).radius };
    }),
  ];
}
