// When a bot takes on a Sideshow, and how it holds a spotlight. It knows the terms, and never the draw.
import type { Sideshow } from '../content/schemas/sideshow';
import { length2 } from '../core/maths';
import { sideshowOf } from '../sim/places/sideshows';
import type { RunView } from '../sim/read';
import { canPayOut } from '../sim/rewards/payout';
import { NEVER } from '../sim/state/build';
import { attract, type Course } from './course';

/** In Tickets. */
const PRIZE_WORTH = 85;
/** It looks for trouble only with this much of its health, and one trouble at a time. */
const BOLD_ABOVE_SHARE = 0.7;
/** No first weapon is a match for elites. */
const LEAST_LEVEL_FOR_ELITES = 8;
const SPOTLIGHT_APPEAL = 3.5;
/** Within this share of the circle it is free to dodge as it likes. */
const SLACK_SHARE = 0.45;

export function worthOfSideshow(run: RunView, entity: number, { trial, price }: Sideshow): number {
  const { player } = run;
  const { act } = run.state;
  const isBusy = act.places.trials.length > 0 || act.headlinerArrivedTick !== NEVER;
  const isFit = player.health > BOLD_ABOVE_SHARE * run.player.stats.maxHealth;
  const isOutmatched = trial.type === 'elites' && player.progress.level < LEAST_LEVEL_FOR_ELITES;
  return isBusy || !isFit || isOutmatched || !canPayOut(run, run.player, entity) ? 0 : Math.max(0, PRIZE_WORTH - price);
}

/** False when no spotlight is on. */
export function lureToSpotlight(run: RunView, courses: readonly Course[]): boolean {
  const { Body } = run.components;
  const { motor } = run.player;
  for (const { entity } of run.state.act.places.trials) {
    const trial = sideshowOf(run, entity)?.trial;
    if (trial?.type !== 'spotlight') continue;
    const dx = Body.x[entity] - motor.x;
    const dz = Body.z[entity] - motor.z;
    if (length2(dx, dz) > trial.radius * SLACK_SHARE) attract(courses, dx, dz, SPOTLIGHT_APPEAL);
    return true;
  }
  return false;
}
