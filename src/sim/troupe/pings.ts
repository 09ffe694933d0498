// A ping marks what its player looks at, or else the floor ahead.
import { cos, length2, radians, sin } from '../../core/maths';
import { ticksOf } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import { aimHeadingOf, type Command } from '../command';
import { NO_ENTITY } from '../ecs/components';
import { placeOf } from '../rules/bodies';
import { isOpenTo } from '../rules/claims';
import { emitAt } from '../rules/emit';
import type { Player } from '../state/player';
import type { World } from '../state/world';

const REST_TICKS = ticksOf(0.75);
/** In u. */
const RANGE = 70;
const FLOOR_DISTANCE = 12;
const CONE_COSINE = cos(radians(11));

/** A fallen player's ping is a call for help, at themselves. */
export function sendPings(world: World, commands: readonly Command[]): void {
  const { Body, Enemy } = world.components;
  const { tick } = world.state;
  for (const player of world.players) {
    const { troupe } = player;
    const { ping } = troupe;
    if (ping && tick - ping.tick >= ticksOf(world.content.config.troupe.pingSeconds)) troupe.ping = null;
    if (ping && ping.entity !== NO_ENTITY) {
      const isThere = Body.serial[ping.entity] === ping.serial;
      if (!isThere || !(Enemy.health[ping.entity] > 0 || world.members.Interactable.includes(ping.entity)))
        troupe.ping = null;
      else Object.assign(ping, placeOf(world, ping.entity));
    }
    const command = commands[player.index];
    if (!command.pingPressed || troupe.isAway || (ping && tick - ping.tick < REST_TICKS)) continue;
    const heading = aimHeadingOf(command);
    const entity = player.isDown ? NO_ENTITY : findLookedAt(world, player, heading);
    const place = entity === NO_ENTITY ? floorAhead(world, player, heading) : placeOf(world, entity);
    troupe.ping = { ...place, tick, entity, serial: entity === NO_ENTITY ? 0 : Body.serial[entity] };
    emitAt(world, player.index, place, { type: 'ping' });
  }
}

/** The nearest reward or enemy with a brain in a narrow cone. */
function findLookedAt(world: World, player: Player, heading: number): number {
  const { Body } = world.components;
  const { members, players } = world;
  const rewards = members.Interactable.filter((entity) => players.some((each) => isOpenTo(world, each, entity)));
  let [best, bestDistance] = [NO_ENTITY, RANGE];
  for (const entity of [...rewards, ...members.Brain]) {
    const [dx, dz] = [Body.x[entity] - player.motor.x, Body.z[entity] - player.motor.z];
    const distance = length2(dx, dz);
    const along = dx * sin(heading) + dz * cos(heading);
    const isInCone = along > 0 && length2(along, Body.radius[entity]) >= distance * CONE_COSINE;
    if (isInCone && distance < bestDistance) [best, bestDistance] = [entity, distance];
  }
  return best;
}

function floorAhead({ terrain }: World, { motor, isDown }: Player, heading: number): Point3 {
  const distance = isDown ? 0 : FLOOR_DISTANCE;
  const [farX, farZ] = [motor.x + sin(heading) * distance, motor.z + cos(heading) * distance];
  const scale = Math.min(1, (terrain.arena.radius - 2) / (length2(farX, farZ) + 1e-6));
  const [x, z] = [farX * scale, farZ * scale];
  return { x, y: terrain.heightAt(x, z), z };
}
