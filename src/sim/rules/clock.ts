// Which Act is on, and what its clock says.
import type { Content } from '../../content/catalog';
import type { Act, Showtime } from '../../content/schemas/act';
import type { RunTuning } from '../../content/schemas/config/run';
import type { Tier } from '../../content/schemas/tier';
import type { Venue } from '../../content/schemas/venue';
import type { Frozen } from '../../core/freeze';
import { secondsOf, ticksOf } from '../../core/time';
import { NO_ENTITY } from '../ecs/components';
import { NEVER } from '../state/build';
import type { ActState } from '../state/run';
import type { WorldView } from '../state/world';

const LONG_BEFORE = -1e9;

export interface ActClock {
  seconds: number;
  headlinerAtSeconds: number;
  showtime: Showtime | undefined;
  /** Counts down from the Headliner's arrival; undefined before it and once Encore has begun. */
  secondsToEncore: number | undefined;
  isEncore: boolean;
  encoreStep: number;
}

/** Tiers count from 1. */
export function tierAt({ tiers, config }: Content, tier: number): Tier {
  return tiers.get(config.run.tiers[tier - 1]);
}

export function currentAct({ acts, state }: WorldView): Act {
  return acts[state.act.index];
}

/** The one that the arena was laid for. */
export function currentVenue({ content, terrain }: WorldView): Venue {
  return content.venues.get(terrain.arena.venue ?? content.config.run.homeVenue);
}

/** It has no Encore and no door, and the run's Headliners come on in turn. */
export function isSoldOut({ state }: WorldView): boolean {
  return state.setup.mode === 'sold-out';
}

/** The one on stage, or else the next to come. */
export function billedHeadliner(world: WorldView): string {
  if (!isSoldOut(world)) return world.state.act.bill.headliner;
  const { headlinersArrived, headlinerEntity } = world.state.act;
  return world.acts[(headlinersArrived - Number(headlinerEntity !== NO_ENTITY)) % world.acts.length].headliner;
}

export function headlinerDueSeconds(world: WorldView): number {
  return currentAct(world).headlinerAtSeconds * (isSoldOut(world) ? world.state.act.headlinersArrived + 1 : 1);
}

/** Negative before Encore. The Headliner's fate has no part in it. */
export function ticksIntoEncore(act: Frozen<ActState>, tuning: RunTuning): number {
  if (act.headlinerArrivedTick === NEVER) return LONG_BEFORE;
  return act.ticks - act.headlinerArrivedTick - ticksOf(tuning.encoreDeadlineSeconds);
}

/** 0 until the grace is over; then 1, and one more at each step, without end. */
export function encoreStepAt(encoreTicks: number, tuning: RunTuning): number {
  const pastGrace = encoreTicks - ticksOf(tuning.encoreGraceSeconds);
  return pastGrace < 0 ? 0 : 1 + Math.floor(pastGrace / ticksOf(tuning.encoreStepSeconds));
}

export function showtimeAt(world: WorldView, actTicks: number): Showtime | undefined {
  const { showtimes } = currentAct(world);
  const lengthTicks = ticksOf(world.content.config.run.showtimeSeconds);
  const { extraShowtimeTick } = world.state.act;
  for (let i = 0; i < showtimes.length; i++) {
    const sinceStart = actTicks - ticksOf(showtimes[i].atSeconds);
    if (sinceStart >= 0 && sinceStart < lengthTicks) return showtimes[i];
  }
  const isExtra = extraShowtimeTick !== NEVER && actTicks >= extraShowtimeTick;
  return isExtra && actTicks < extraShowtimeTick + lengthTicks ? showtimes[0] : undefined;
}

export function readActClock(world: WorldView): ActClock {
  const { act } = world.state;
  const tuning = world.content.config.run;
  const encoreTicks = ticksIntoEncore(act, tuning);
  return {
    seconds: secondsOf(act.ticks),
    headlinerAtSeconds: headlinerDueSeconds(world),
    showtime: showtimeAt(world, act.ticks),
    secondsToEncore: act.headlinerArrivedTick !== NEVER && encoreTicks < 0 ? secondsOf(-encoreTicks) : undefined,
    isEncore: encoreTicks >= 0,
    encoreStep: encoreStepAt(encoreTicks, tuning),
  };
}
