import type { Content } from '../content/catalog';
import type { Terrain } from './arena/terrain';
import type { Components } from './components';
import type { Entities, Members } from './ecs/entities';
import type { EventBuffer } from './events';
import type { SimState } from './state';
import type { Stats } from './stats/resolve';

/** One run. `state`, the components and the terrain's arena are all there is to it; the rest follows from them. */
export interface World {
  readonly content: Content;
  readonly state: SimState;
  readonly entities: Entities;
  readonly components: Components;
  readonly members: Members;
  readonly events: EventBuffer;
  /** Replaced at each Intermission. */
  terrain: Terrain;
  /** Replaced whenever the build changes. */
  stats: Stats;
}
