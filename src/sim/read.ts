// The simulation's read-only face. View, interface, audio, input and text import nothing else of it.
import type { PlayerView } from './state/player';
import type { WorldView } from './state/world';

/** A run as one player sees it. */
export interface RunView extends WorldView {
  /** The local player. */
  readonly player: PlayerView;
  /** What the players call themselves, by seat. No rule reads it. */
  readonly names: readonly (string | undefined)[];
}

/** It follows the world as that changes, so a host makes one for each world. */
export function viewRun(world: WorldView, localIndex = 0, names: RunView['names'] = []): RunView {
  return Object.create(world, { player: { value: world.players[localIndex] }, names: { value: names } }) as RunView;
}

export {
  type ArenaView,
  cellAt,
  cellCentreX,
  cellCentreZ,
  CellKind,
  cellsAround,
  createFlatArena,
  gridLine,
  groundHeightAt,
  type Landmark,
  lineCentre,
  planeHeightAt,
} from './arena/arena';
export { landmarkAt } from './arena/footprints';
export { isBusy, isOnPatch, type Patch } from './arena/patches';
export type { NamedRejection } from './arena/report';
export { carBearing, timetableOf } from './arena/timetable';
export { affixAt, affixesOf } from './brains/elites';
export { arcOf, bandShareAt, blowOfMark, isLoose, isLow, isSweep, markContains } from './brains/hitbox';
export { loadSizeOf, shapeOf } from './brains/loads/carry';
export { findShares, measureShape, Seat } from './brains/loads/seats';
export { shieldRadiusOf } from './brains/traits';
export { NAMED_CHEATS } from './cheats';
export { type Command, setAim, setMove, type Verb } from './command';
export { ENTITY_CAPACITY } from './ecs/component';
export {
  AttackPhase,
  Gait,
  MarkShape,
  MarkTravel,
  NO_AFFIX,
  NO_ENTITY,
  PickupKind,
  PickupMotion,
} from './ecs/components';
export { POOL_CAPS } from './ecs/entities';
export { isOnHeads } from './motor/motor';
export { prizeIndexOf } from './places/prizes';
export { type Availability, availabilityOf, type Counter, hasMoreStock, readCounter, ShopChoice } from './places/shop';
export { findElite, isLightHeld, latestTrialOf, sideshowOf } from './places/sideshows';
export {
  cardChanges,
  type Change,
  procChanges,
  type ProcFigure,
  procsOf,
  statChanges,
  weaponFigure,
} from './progression/card-changes';
export { canBanish, canReroll, canSkip, countWaitingOffers } from './progression/level-up';
export { dueShowstopper } from './progression/showstoppers';
export { readPrompt } from './rewards/interaction';
export { isBurning, isSlowed, isStunned } from './rules/ailments';
export { buildWith, buildWithItem } from './rules/build';
export {
  billedHeadliner,
  currentAct,
  currentVenue,
  isSoldOut,
  readActClock,
  showtimeAt,
  ticksIntoEncore,
  tierAt,
} from './rules/clock';
export { listBills, listDoorBills, MAX_DOORS } from './rules/bill';
export { isFrozen, isInZone, listHouseRules, ticksToFreeze, zoneOf } from './rules/house';
export { actsOf } from './rules/running-order';
export { xpToLeave } from './rules/earnings';
export { attackPhaseOf, definitionOf, isElite, isPunishable } from './rules/enemies';
export { bodiesDue, hasCarrier, isHeldBy, loadOf } from './rules/loads';
export { rewardOf } from './rules/rewards';
export { type Build, type Card, createBuild, type HeldWeapon, NEVER, talentLevel } from './state/build';
export { amountOf, flagOf, reachesPlayer } from './state/event-queries';
export type { EventOf, GameEvent, GameEventType } from './state/events';
export type { Goods, RunningTrial, Ware } from './state/places';
export { damageBy, MAX_PLAYERS, NO_PLAYER, type PlayerView, type RunSample, type Tally } from './state/player';
export {
  type Bill,
  isOver,
  type Load,
  MAX_RAFTS,
  type Raft,
  type PlayedBill,
  type RunMode,
  type RunState,
} from './state/run';
export type { PerkId, Proc, Stats, WeaponStats } from './state/stats';
export { FULL_APPLAUSE, NO_LAUNCHER } from './state/tricks';
export type { WorldView } from './state/world';
export { scaleAmount, shareOfDamage } from './stats/formulas';
export { amountOfRule } from './stats/rule-sums';
export { strikePower } from './stats/perks';
export { listStatSources, resolveStats, resolveStrike } from './stats/resolve';
export { isClapping } from './tricks/applause';
export { pointOnArc } from './tricks/cannon-aim';
export { isLauncherReady, launcherAt } from './tricks/launcher-state';
export { maxCopiesOf } from '../content/stack-limits';
export { closenessMultiplier, isVictoryLap, lightRadiusOf } from './rules/closeness';
export { isSurging } from './rules/steering';
export { nearestPlayer } from './rules/players';
export { ovationTicksOf } from './tricks/ovation';
export { canSurf } from './tricks/surf';
export { barPlaceOf, swingAngleOf } from './tricks/trapeze';
export { showtimeApproachOf, fallWarningOf, isCrouching } from './crowd/warnings';
export { listAttractions } from './rules/wagons';
export { claimSlot, isAnothersPrize, isOpenTo, usedTickOf } from './rules/claims';
export { mayGather } from './rules/drops';
export { isOnStage, isTroupe, type Question, waitingOf } from './rules/troupe';
export { leadingDoorOf } from './run/doors';
export { isFreeing } from './troupe/bearers';
export { predictMotor } from './troupe/predict';
