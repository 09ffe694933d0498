// The trials that are under way. A new sort of trial is a case in the Sideshow's schema and a case here.
import type { Sideshow, Trial } from '../../content/schemas/sideshow';
import type { Frozen } from '../../core/freeze';
import { length2 } from '../../core/maths';
import { ticksOf } from '../../core/time';
import { sendElite } from '../brains/elites';
import { NO_ENTITY } from '../ecs/components';
import { emitAtBody } from '../rules/emit';
import { pickPlayer } from '../rules/players';
import { rewardOf } from '../rules/rewards';
import { isOnStage } from '../rules/troupe';
import type { RunningTrial } from '../state/places';
import type { Player, PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';
import { awardPrize } from './prizes';

type Verdict = 'running' | 'won' | 'lost';
type Spotlight = Extract<Trial, { type: 'spotlight' }>;

/** The light spills this far down a ramp or a step, in u, but not onto the tier below. */
const LIGHT_DEPTH = 1.5;
/** Elites who have found no way on by then are no longer waited for. */
const SUMMONING_TICKS = ticksOf(10);

/** Undefined for any other reward. */
export function sideshowOf(world: WorldView, entity: number): Sideshow | undefined {
  const { payout } = rewardOf(world, entity);
  return payout.type === 'sideshow' ? payout : undefined;
}

/** The one that the player began last, of those still under way. */
export function latestTrialOf(world: WorldView, player: PlayerView): Frozen<RunningTrial> | undefined {
  return world.state.act.places.trials.findLast(({ owner }) => owner === player.index);
}

export function startSideshow(world: World, player: Player, entity: number, { trial }: Sideshow): void {
  const crowdPercent = trial.type === 'spotlight' ? trial.crowdPercent / world.state.headcount : 0;
  const elitesToCome = trial.type === 'elites' ? trial.count : 0;
  world.state.act.places.trials.push({
    entity,
    owner: player.index,
    ticks: 0,
    litTicks: 0,
    crowdPercent,
    elitesToCome,
    eliteSerials: [],
  });
}

export function runSideshows(world: World): void {
  const { places } = world.state.act;
  for (let i = places.trials.length - 1; i >= 0; i--) {
    const running = places.trials[i];
    const sideshow = sideshowOf(world, running.entity);
    running.ticks++;
    const verdict = sideshow ? judge(world, running, sideshow.trial) : 'lost';
    if (verdict === 'running') continue;
    places.trials.splice(i, 1);
    if (sideshow && verdict === 'won') awardPrize(world, world.players[running.owner], running.entity, sideshow);
    else
      emitAtBody(world, running.owner, running.entity, {
        type: 'sideshow-lost',
        reward: rewardOf(world, running.entity).id,
      });
  }
}

function judge(world: World, running: RunningTrial, trial: Trial): Verdict {
  switch (trial.type) {
    case 'none':
      return 'won';
    case 'spin':
      return running.ticks >= ticksOf(trial.seconds) ? 'won' : 'running';
    case 'spotlight':
      if (isLightHeld(world, running.entity, trial)) running.litTicks++;
      if (running.litTicks >= ticksOf(trial.seconds)) return 'won';
      return running.ticks >= ticksOf(trial.limitSeconds) ? 'lost' : 'running';
    case 'elites':
      forgetTheFallen(world, running.eliteSerials);
      if (running.elitesToCome > 0) summon(world, running, trial);
      if (running.eliteSerials.length > 0) return 'running';
      if (running.elitesToCome > 0 && running.ticks < SUMMONING_TICKS) return 'running';
      return running.elitesToCome < trial.count ? 'won' : 'lost';
  }
}

/** A partner may hold it for the owner. */
export function isLightHeld(world: WorldView, entity: number, light: Spotlight): boolean {
  return world.players.some((player) => isOnStage(player) && isInLight(world, player, entity, light));
}

function isInLight(
  { components: { Body } }: WorldView,
  player: PlayerView,
  entity: number,
  { radius }: Spotlight,
): boolean {
  const { x, y, z } = player.motor;
  return y > Body.y[entity] - LIGHT_DEPTH && length2(x - Body.x[entity], z - Body.z[entity]) <= radius;
}

function summon(world: World, running: RunningTrial, trial: Extract<Trial, { type: 'elites' }>): void {
  const owner = world.players[running.owner];
  const elite = sendElite(world, isOnStage(owner) ? owner : pickPlayer(world), trial.elite, trial.affixCount);
  if (elite === NO_ENTITY) return;
  running.elitesToCome--;
  running.eliteSerials.push(world.components.Body.serial[elite]);
}

/** NO_ENTITY once it is dead. */
export function findElite({ members, components: { Body, Enemy } }: WorldView, serial: number): number {
  for (let i = 0; i < members.Brain.length; i++) {
    const entity = members.Brain[i];
    if (Body.serial[entity] === serial && Enemy.health[entity] > 0) return entity;
  }
  return NO_ENTITY;
}

function forgetTheFallen(world: World, serials: number[]): void {
  for (let i = serials.length - 1; i >= 0; i--) if (findElite(world, serials[i]) === NO_ENTITY) serials.splice(i, 1);
}
