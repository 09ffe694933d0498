import { GridSearch } from '../core/spatial-grid';
import { type Point2, type Point3, ReusedPoint } from '../core/vectors';
import { Mover } from './arena/collision';
import type { BodyActions } from './brains/actions';
import type { BrainContext, Senses } from './brains/context';
import { Hit } from './combat/hit';
import { TargetSearch } from './combat/target-search';
import { ClimbCheck, type ContactOutcome } from './crowd/climb-check';
import { CrowdSearch } from './crowd/crowd-grid';
import { POOL_CAPS } from './ecs/entities';
import type { MotorModifiers } from './player/motor';
import { Firings } from './procs/firings';
import { Pressure } from './run/pressure-reading';
import type { Stats, WeaponStats } from './stats/resolve';

/** Reused arguments and results, so that a tick makes no garbage. Whoever uses one fills it first. */
export class Scratch {
  /** For a system's own loop. Whatever it calls from inside that loop uses one of the searches below. */
  readonly search = new CrowdSearch();
  readonly splashSearch = new CrowdSearch();
  readonly spawnSearch = new CrowdSearch();
  readonly targetSearch = new TargetSearch();
  readonly pickupSearch = new GridSearch(POOL_CAPS.Pickup);
  readonly beamTargets: number[] = [];
  readonly senses: Senses = {
    seesPlayer: false,
    isAlert: false,
    playerDistance: 0,
    isLevelWithPlayer: true,
    healthShare: 1,
    isAtGoal: false,
    hasLoot: false,
  };
  /** These two need the world, so the first thought makes them. */
  bodyActions: BodyActions | undefined;
  brainContext: BrainContext | undefined;
  readonly motorModifiers: MotorModifiers = { speedMultiplier: 1, crowdShare: 1, extraJumps: 0 };
  readonly firings = new Firings();
  readonly hit = new Hit();
  readonly burnHit = new Hit(true);
  /** By id, for the stats that `strikeStatsOf` names. */
  readonly strikeStats = new Map<string, WeaponStats>();
  strikeStatsOf: Stats | undefined;
  readonly aimedAt: Point3 = new ReusedPoint();
  readonly mover = new Mover();
  readonly climbCheck = new ClimbCheck();
  /** For a tool: told of each body that scenery stops, while `mover` and `climbCheck` still hold the working. */
  onSceneryContact: ((enemy: number, outcome: ContactOutcome) => void) | undefined;
  readonly pressure = new Pressure();
  readonly from: Point3 = new ReusedPoint();
  readonly to: Point3 = new ReusedPoint();
  readonly footing: Point3 = new ReusedPoint();
  readonly spot: Point2 = new ReusedPoint();
  readonly direction: Point2 = new ReusedPoint();
}
