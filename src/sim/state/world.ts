import type { Content } from '../../content/catalog';
import type { Act } from '../../content/schemas/act';
import type { HouseRule } from '../../content/schemas/house-rule';
import type { Frozen } from '../../core/freeze';
import { FlowField } from '../arena/flow-field';
import { Terrain } from '../arena/terrain';
import { WalkGraph } from '../arena/walk-graph';
import type { Components } from '../ecs/components';
import { Entities, type Members } from '../ecs/entities';
import type { Crowd } from '../kernel/crowd';
import { CrowdGrid } from '../kernel/crowd-grid';
import type { Kernel } from '../kernel/kernel';
import { PickupGrid } from '../kernel/pickup-grid';
import type { GameEvent } from './events';
import type { Player, PlayerView } from './player';
import type { RunState } from './run';

/** An enemy that has been killed, and the player who has the credit. The entity lasts until the end of the tick. */
export interface Kill {
  enemy: number;
  killer: Player;
}

/** The house rules of an Act, taken together. */
export interface House extends Pick<HouseRule, 'crowd' | 'stiltHeight' | 'zone' | 'freeze'> {
  readonly rules: readonly HouseRule[];
}

/** What is worked out from an arena and from where things stand. Replaced at each Intermission, and never saved. */
export interface Ground {
  house: House;
  terrain: Terrain;
  walkGraph: WalkGraph;
  /** By player, the way to them on foot. */
  routes: FlowField[];
  crowd: Crowd;
  crowdGrid: CrowdGrid;
  pickupGrid: PickupGrid;
}

/** One run. The state, the players, the components and the terrain's arena are all there is to it. */
export interface World extends Ground {
  readonly content: Content;
  /** As this run's mode plays them. */
  readonly acts: readonly Act[];
  readonly state: RunState;
  /** It grows as seats are taken. */
  readonly players: Player[];
  readonly entities: Entities;
  readonly kernel: Kernel;
  readonly components: Components;
  readonly members: Members;
  /** Gathered over the ticks of a frame. The simulation only adds to them; the host clears them. */
  readonly events: GameEvent[];
  /** Waiting for `settleKills`. Empty between ticks. */
  readonly kills: Kill[];
}

/** A world that can be asked about and not changed. A rule that only reads takes this. */
export interface WorldView {
  readonly content: Content;
  readonly acts: readonly Act[];
  readonly state: Frozen<RunState>;
  readonly players: readonly PlayerView[];
  readonly components: Frozen<Components>;
  readonly members: Members;
  readonly events: readonly Readonly<GameEvent>[];
  readonly house: House;
  readonly terrain: Frozen<Terrain>;
  readonly walkGraph: WalkGraph;
  readonly crowdGrid: Frozen<Pick<CrowdGrid, 'find' | 'heightByKind' | 'massByKind'>>;
}
