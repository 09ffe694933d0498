import type { Content } from '../content/catalog';
import type { Act } from '../content/schemas/act';
import type { FlowField } from './arena/flow-field';
import type { Terrain } from './arena/terrain';
import type { WalkGraph } from './arena/walk-graph';
import type { Components } from './components';
import type { CrowdBatch } from './crowd/crowd-batch';
import type { CrowdGrid } from './crowd/crowd-grid';
import type { Entities, Members } from './ecs/entities';
import type { EventBuffer } from './events';
import type { PickupGrid } from './rewards/pickup-grid';
import type { Scratch } from './scratch';
import type { SimState } from './state';
import type { Stats } from './stats/resolve';

/** Replaced at each Intermission. */
export interface Grounds {
  terrain: Terrain;
  ground: { walkGraph: WalkGraph; towardPlayer: FlowField; heapTops: Float32Array; clearTiles: Uint8Array };
  crowdGrid: CrowdGrid;
  pickupGrid: PickupGrid;
}

/** One run. `state`, the components and the terrain's arena are all there is to it; the rest follows from them. */
export interface World extends Grounds {
  readonly content: Content;
  /** As this run's mode plays them. */
  readonly acts: readonly Act[];
  readonly state: SimState;
  readonly entities: Entities;
  readonly components: Components;
  readonly members: Members;
  readonly events: EventBuffer;
  /** Enemies that have been killed and that `settleKills` has yet to see. Empty between ticks. */
  readonly kills: number[];
  readonly crowdBatch: CrowdBatch;
  readonly scratch: Scratch;
  /** Replaced whenever the build changes. */
  stats: Stats;
}
