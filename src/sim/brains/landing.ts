// What a blow does as it lands, besides hurting the Performer.
import type { Blow } from '../../content/schemas/attack';
import { cos, length2, sin, TAU } from '../../core/maths';
import { MarkTravel, NO_ENTITY } from '../ecs/components';
import { MAX_SCHEDULED_ENEMIES } from '../ecs/entities';
import { placeOf } from '../rules/bodies';
import { emitAtBody } from '../rules/emit';
import { definitionOf, dismiss, killEnemy } from '../rules/enemies';
import { isCarried } from '../rules/loads';
import { hasRoomFor, spawnEnemy } from '../rules/spawn';
import type { World } from '../state/world';
import { driveCrowd } from './crowd-blows';
import { attackOfMark, blowOfMark, isLoose, markContains } from './hitbox';

/** The summoned stand in a ring at this share of a mark's reach, or at most this far out, in u. */
const SUMMONS_REACH_SHARE = 0.6;
const WIDEST_SUMMONS = 3;

export function landMark(world: World, mark: number): void {
  const { Mark } = world.components;
  const blow = blowOfMark(world, mark);
  const reach = Mark.travel[mark] === MarkTravel.none ? Mark.reach[mark] : Mark.thickness[mark];
  emitAtBody(world, Mark.target[mark], mark, { type: 'attack-landed', sound: blow.sound, reach });
  if (blow.flattensCrowd) flattenCrowd(world, mark);
  if (blow.drivesCrowd) driveCrowd(world, mark, blow.drivesCrowd);
  if (blow.summons) summon(world, mark, blow.summons);
  if (attackOfMark(world, mark)?.endsAttacker && !isLoose(world, mark)) spendAttacker(world, Mark.ownerEntity[mark]);
}

/** The player who drew the blow has the credit. */
function flattenCrowd(world: World, mark: number): void {
  const { Body, Enemy, Mark } = world.components;
  const place = placeOf(world, mark);
  const height = Mark.height[mark];
  for (const enemy of world.crowdGrid.find(
    place,
    Mark.reach[mark] + Mark.width[mark],
    place.y - height,
    place.y + height,
  )) {
    if (definitionOf(world, enemy).brain || Enemy.health[enemy] <= 0 || isCarried(world, enemy)) continue;
    if (markContains(world, mark, Body.x[enemy], Body.z[enemy]))
      killEnemy(world, world.players[Mark.target[mark]], enemy);
  }
}

function summon(world: World, mark: number, { enemy, count }: NonNullable<Blow['summons']>): void {
  const { Body, Mark } = world.components;
  const { bestiary } = world.content;
  const kind = bestiary.indexOf(enemy);
  const spread = count === 1 ? 0 : Math.min(WIDEST_SUMMONS, Mark.reach[mark] * SUMMONS_REACH_SHARE);
  for (let i = 0; i < count && world.members.Enemy.length < MAX_SCHEDULED_ENEMIES && hasRoomFor(world, kind); i++) {
    const x = Body.x[mark] + sin((i * TAU) / count) * spread;
    const z = Body.z[mark] + cos((i * TAU) / count) * spread;
    if (length2(x, z) < world.terrain.arena.radius - 2 * bestiary.list[kind].radius) spawnEnemy(world, kind, x, z);
  }
}

function spendAttacker(world: World, attacker: number): void {
  const { ownerEntity } = world.components.Mark;
  for (const mark of world.members.Mark) if (ownerEntity[mark] === attacker) ownerEntity[mark] = NO_ENTITY;
  dismiss(world, attacker);
}
