// On ground that has rafts, a patch of the crowd packs into one and paddles at a player, faster than anyone wades.
import type { RaftRules } from '../../content/schemas/ground';
import { cos, length2, sin, TAU } from '../../core/maths';
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import type { Point2 } from '../../core/vectors';
import { patchAt } from '../arena/footprints';
import { emitAt } from '../rules/emit';
import { isFreeBody, steer, SteerRank } from '../rules/steering';
import { isOnStage } from '../rules/troupe';
import type { Player } from '../state/player';
import { MAX_RAFTS, type Raft } from '../state/run';
import type { World } from '../state/world';

const LAUNCH_EVERY_TICKS = ticksOf(2);
/** A raft is launched at the fullest of these places round a player. In u. */
const LAUNCH_DISTANCES = [12, 17];
const LAUNCH_DIRECTIONS = 10;
/** Those this near a raft's rim, in u, swim to it. */
const BOARDING_REACH = 2;
/** How hard those outside its rim make for its middle: u/s for each u. */
const PULL = 4;
/** It stays still for this long at first, while they board. */
const BOARDING_TICKS = ticksOf(0.8);
/** The share of the way that it moves toward its riders' middle in a tick. */
const FOLLOW_SHARE = 0.15;

function raftRulesAt({ terrain, content }: World, { x, z }: Point2): RaftRules | undefined {
  const patch = patchAt(terrain.arena, x, z);
  return patch && content.grounds.get(patch.ground).raft;
}

function findRiders(world: World, place: Point2, { radius }: RaftRules): number[] {
  return world.crowdGrid.find(place, radius + BOARDING_REACH).filter((enemy) => isFreeBody(world, enemy));
}

function launch(world: World, { index, motor }: Player): void {
  const { act, tick } = world.state;
  let best: { place: Point2; bodies: number } | undefined;
  for (const distance of LAUNCH_DISTANCES) {
    for (let direction = 0; direction < LAUNCH_DIRECTIONS; direction++) {
      const heading = (direction * TAU) / LAUNCH_DIRECTIONS;
      const place = { x: motor.x + sin(heading) * distance, z: motor.z + cos(heading) * distance };
      const rules = raftRulesAt(world, place);
      if (!rules || act.rafts.some(({ x, z }) => length2(x - place.x, z - place.z) < 3 * rules.radius)) continue;
      const bodies = findRiders(world, place, rules).length;
      if (bodies >= rules.leastBodies && bodies > (best?.bodies ?? 0)) best = { place, bodies };
    }
  }
  if (!best) return;
  const { x, z } = best.place;
  act.rafts.push({ x, z, previousX: x, previousZ: z, tick, target: index });
  emitAt(world, index, { x, y: 0, z }, { type: 'raft-launched' });
}

/** False when it breaks up: ashore, at its target, short of riders or out of time. */
function paddle(world: World, raft: Raft): boolean {
  const { Body } = world.components;
  const rules = raftRulesAt(world, raft);
  const age = world.state.tick - raft.tick;
  if (!rules || age > ticksOf(rules.seconds)) return false;
  const { motor } = world.players[raft.target];
  const distance = length2(motor.x - raft.x, motor.z - raft.z);
  const riders = findRiders(world, raft, rules);
  if (distance < rules.radius + 1 || riders.length < rules.leastBodies / 2) return false;
  const pace = age < BOARDING_TICKS ? 0 : rules.speed / distance;
  const [aheadX, aheadZ] = [(motor.x - raft.x) * pace, (motor.z - raft.z) * pace];
  const middle = { x: 0, z: 0 };
  for (const enemy of riders) {
    const dx = raft.x - Body.x[enemy];
    const dz = raft.z - Body.z[enemy];
    const pull = PULL * Math.max(0, 1 - (0.6 * rules.radius) / (length2(dx, dz) + 1e-6));
    steer(world, enemy, SteerRank.formation, aheadX + dx * pull, aheadZ + dz * pull, 1);
    middle.x += (Body.x[enemy] + Body.velocityX[enemy] * SECONDS_PER_TICK) / riders.length;
    middle.z += (Body.z[enemy] + Body.velocityZ[enemy] * SECONDS_PER_TICK) / riders.length;
  }
  [raft.previousX, raft.previousZ] = [raft.x, raft.z];
  raft.x += (middle.x - raft.x) * FOLLOW_SHARE;
  raft.z += (middle.z - raft.z) * FOLLOW_SHARE;
  return true;
}

export function floatRafts(world: World): void {
  const { act } = world.state;
  if (world.terrain.arena.patches.length === 0) return;
  act.rafts = act.rafts.filter((raft) => {
    const isAfloat = paddle(world, raft);
    if (!isAfloat) emitAt(world, raft.target, { x: raft.x, y: 0, z: raft.z }, { type: 'raft-broke' });
    return isAfloat;
  });
  if (act.ticks % LAUNCH_EVERY_TICKS !== 0) return;
  for (const player of world.players) if (isOnStage(player) && act.rafts.length < MAX_RAFTS) launch(world, player);
}
