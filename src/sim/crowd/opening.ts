// The wave with which an Act begins. Its vanguard is in range at once, and the rest pour over the ledges ahead.
import type { Act } from '../../content/schemas/act';
import { cos, length2, sin } from '../../core/maths';
import { nextBetween } from '../../core/random';
import { ticksOf } from '../../core/time';
import type { Point2 } from '../../core/vectors';
import { cellAt } from '../arena/arena';
import { Gait, NO_ENTITY } from '../ecs/components';
import { spawnEnemy } from '../rules/spawn';
import { steer, SteerRank } from '../rules/steering';
import { scaleOf } from '../rules/troupe';
import type { World } from '../state/world';

/** The fan in which it stands, to either side of straight ahead, in radians. */
const SPREAD = 0.75;
const VANGUARD = { share: 0.22, nearest: 9, farthest: 17 };
const MAIN_BODY = { nearest: 19, farthest: 36 };
/** A place on the floor is taken only after this many tries for one on a ledge. */
const LEDGE_TRIES = 14;
/** The main body hurries at this many times its speed until it is about this near, in u. */
const HURRY = 2;
const HURRY_UNTIL = 13;

export function sendOpeningWave(world: World, opening: NonNullable<Act['opening']>): void {
  const { Enemy } = world.components;
  const kind = world.content.bestiary.indexOf(opening.enemy);
  const count = Math.round(opening.count * scaleOf(world).crowdMultiplier);
  for (let i = 0; i < count; i++) {
    const isVanguard = i < count * VANGUARD.share;
    const spot = findPlace(world, isVanguard ? VANGUARD : MAIN_BODY, isVanguard ? 0 : LEDGE_TRIES);
    const enemy = spot ? spawnEnemy(world, kind, spot.x, spot.z) : NO_ENTITY;
    if (!spot || enemy === NO_ENTITY) continue;
    Enemy.gait[enemy] = Gait.walking;
    if (isVanguard) continue;
    const distance = length2(spot.x, spot.z);
    const speed = Enemy.speed[enemy] * HURRY;
    const ticks = ticksOf((distance - HURRY_UNTIL) / (speed + 1e-6));
    steer(world, enemy, SteerRank.formation, (-spot.x / distance) * speed, (-spot.z / distance) * speed, ticks);
  }
}

/** Every Act starts at the origin, looking along z. */
function findPlace(
  { terrain, state }: World,
  band: { nearest: number; farthest: number },
  ledgeTries: number,
): Point2 | undefined {
  let onFloor: Point2 | undefined;
  for (let attempt = 0; attempt < ledgeTries + 4; attempt++) {
    const heading = nextBetween(state.random.spawns, -SPREAD, SPREAD);
    const distance = nextBetween(state.random.spawns, band.nearest, band.farthest);
    const spot = { x: sin(heading) * distance, z: cos(heading) * distance };
    if (terrain.isOpen[cellAt(terrain.arena, spot.x, spot.z)] === 0) continue;
    if (ledgeTries === 0 || terrain.heightAt(spot.x, spot.z) > 0) return spot;
    onFloor ??= spot;
  }
  return onFloor;
}
