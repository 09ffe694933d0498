import type { Cue } from '../../content/schemas/act';
import { pickWeighted } from '../../core/random';
import { SECONDS_PER_TICK } from '../../core/time';
import { MAX_SCHEDULED_ENEMIES } from '../ecs/entities';
import { claimLeastPursued } from '../rules/players';
import { readPressure } from '../rules/pressure';
import { hasRoomFor, spawnEnemy } from '../rules/spawn';
import { findSpawnSpot } from '../rules/spawn-spot';
import type { World } from '../state/world';

/** At most this many arrive in a tick, whatever the rate. */
const MAX_TOP_UP = 400;

const weightOf = (entry: Cue['mix'][number]): number => entry.weight;

/** An authored rate with a cap. What the cap turns away is not owed later, so killing thins the crowd. */
export function directSpawns(world: World): void {
  const { act, cheats } = world.state;
  const enemies = world.members.Enemy;
  const { perSecond, cap, mix } = readPressure(world);
  if (cheats.heldCrowd > 0) {
    const wanted = cheats.heldCrowd + world.entities.doomedAmong(world.components.Enemy);
    for (let i = 0; i < MAX_TOP_UP && enemies.length < wanted; i++)
      spawnArrival(world, pickKind(world, mix), cheats.heldCrowd);
    return;
  }
  act.spawnCredit += perSecond * SECONDS_PER_TICK;
  const due = Math.floor(act.spawnCredit);
  act.spawnCredit -= due;
  for (let i = 0; i < due && i < MAX_TOP_UP && enemies.length < Math.min(cap, MAX_SCHEDULED_ENEMIES); i++) {
    const kind = pickKind(world, mix);
    if (!isOneHeavyTooMany(world, kind)) spawnArrival(world, kind, enemies.length);
  }
}

function pickKind({ content, state }: World, mix: Cue['mix']): number {
  return content.bestiary.indexOf(pickWeighted(state.random.spawns, mix, weightOf)!.enemy);
}

/** Heavies outlive the small bodies, and would in time make up the whole crowd. */
function isOneHeavyTooMany({ content, crowdGrid }: World, kind: number): boolean {
  const isHeavy = crowdGrid.isSmallByKind[kind] === 0 && !content.bestiary.list[kind].brain;
  return isHeavy && crowdGrid.large.count >= content.config.crowd.mostLargeBodies;
}

function spawnArrival(world: World, kind: number, crowdSize: number): void {
  const { radius } = world.content.bestiary.list[kind];
  const spot = hasRoomFor(world, kind) && findSpawnSpot(world, claimLeastPursued(world), radius, crowdSize);
  if (spot) spawnEnemy(world, kind, spot.x, spot.z);
}
