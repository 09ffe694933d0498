// Bodies as missiles: they wait in line at the attacker, fly to its mark, and fight on from there.
import type { Throws } from '../../../content/schemas/load';
import { clamp, cos, length3, sin, TAU } from '../../../core/maths';
import { nextWhole } from '../../../core/random';
import { ticksOf } from '../../../core/time';
import type { Point3 } from '../../../core/vectors';
import { MAX_STEP } from '../../kernel/layout';
import { placeOf } from '../../rules/bodies';
import { hold, isHeldBy, letGo, loadOf, unseat } from '../../rules/loads';
import type { Throw } from '../../state/run';
import type { World } from '../../state/world';
import { blowOfMark, isLoose, landingTickOf } from '../hitbox';
import { callBodies, moveHeld } from './bodies';

/** In u. */
const GRAB_REACH = 9;
/** They land in a ring at this share of the mark's reach, or at most this far out, in u. */
const SPREAD_SHARE = 0.55;
const WIDEST_SPREAD = 3;

/** The bodies come from the attacker's own load, which gathers others, or else from the crowd round it. */
export function beginThrow(world: World, mark: number, { count, enemy }: Throws): void {
  const { Body, Mark } = world.components;
  const isAlone = isLoose(world, mark);
  const load = isAlone ? undefined : loadOf(world, Mark.ownerEntity[mark]);
  const bodies: number[] = [];
  while (load && load.bodies.length > 0 && bodies.length < count) {
    const body = unseat(load, nextWhole(world.state.random.spawns, 0, load.bodies.length - 1));
    if (isHeldBy(world, load.serial, body)) bodies.push(body);
  }
  bodies.push(...callBodies(world, isAlone ? mark : Mark.ownerEntity[mark], count - bodies.length, GRAB_REACH, enemy));
  for (const body of bodies) hold(world, world.components.Body.serial[mark], body);
  world.state.act.throws.push({ mark, serial: Body.serial[mark], bodies });
}

/** When an attack is called off, its bodies drop where they are. */
export function flyThrows(world: World): void {
  const { act } = world.state;
  if (act.throws.length === 0) return;
  act.throws = act.throws.filter((thrown) => {
    const { mark, serial, bodies } = thrown;
    const throws = world.components.Body.serial[mark] === serial ? blowOfMark(world, mark).throws : undefined;
    bodies.forEach((body, place) => {
      if (!isHeldBy(world, serial, body)) return;
      if (throws) moveThrown(world, thrown, throws, place);
      else letGo(world, body);
    });
    return throws !== undefined;
  });
}

function moveThrown(world: World, { mark, bodies }: Throw, throws: Throws, place: number): void {
  const { Body, Enemy, Mark } = world.components;
  const body = bodies[place];
  const gapTicks = Mark.activeTicks[mark] / bodies.length;
  const flightTicks = ticksOf(throws.flightSeconds);
  const ticksLeft = landingTickOf(world, mark) + Math.floor(place * gapTicks) - world.state.tick + 1;
  // Weapons pass it by, so it may fly faster than the grids allow for.
  Enemy.sparedUntilTick[body] = world.state.tick + 2;
  Body.facingX[body] = Body.facingX[mark];
  Body.facingZ[body] = Body.facingZ[mark];
  if (ticksLeft > flightTicks) {
    const inLine = clamp((ticksLeft - flightTicks - 1) / gapTicks, 0, place);
    return moveHeld(world, body, stepToLine(world, mark, throws, body, inLine));
  }
  const spread = bodies.length === 1 ? 0 : Math.min(WIDEST_SPREAD, Mark.reach[mark] * SPREAD_SHARE);
  const heading = (place * TAU) / bodies.length;
  const share = 1 / Math.max(1, ticksLeft);
  const pull = (8 * throws.arcHeight) / (flightTicks * flightTicks);
  const at = placeOf(world, body);
  at.x += (Body.x[mark] + sin(heading) * spread - at.x) * share;
  at.y += (Body.y[mark] - at.y) * share + (pull * (ticksLeft - 1)) / 2;
  at.z += (Body.z[mark] + cos(heading) * spread - at.z) * share;
  moveHeld(world, body, at);
  if (ticksLeft <= 1) letGo(world, body);
}

/** One tick's way toward the place that is `inLine` bodies from the front. */
function stepToLine(world: World, mark: number, { from, queue }: Throws, body: number, inLine: number): Point3 {
  const { Body, Mark } = world.components;
  const thrower = isLoose(world, mark) ? mark : Mark.ownerEntity[mark];
  const ahead = from[0] + queue[0] * inLine;
  const at = placeOf(world, body);
  const dx = Body.x[thrower] + Mark.aimX[mark] * ahead - at.x;
  const dy = Body.y[thrower] + Math.max(0, from[1] + queue[1] * inLine) - at.y;
  const dz = Body.z[thrower] + Mark.aimZ[mark] * ahead - at.z;
  const share = Math.min(1, MAX_STEP / (length3(dx, dy, dz) + 1e-6));
  return { x: at.x + dx * share, y: at.y + dy * share, z: at.z + dz * share };
}
