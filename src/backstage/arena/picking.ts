import type { Point2, Point3 } from '../../core/vectors';
import { Gait } from '../../sim/ecs/components';
import type { World } from '../../sim/state/world';
import { type ArenaInfo, onGround } from './arena-info';
import type { ContactLog } from './contacts';
import type { Overlay } from './legend';

/** In CSS pixels. `scale` is how many of them one u takes up there. */
export interface Pixel {
  x: number;
  y: number;
  scale: number;
}

/** From world to canvas, for the plan or the game's camera. Undefined for a point out of view. */
export type Projection = (point: Point3) => Pixel | undefined;

/** An entity's id is used again, so an enemy is known by its serial too. */
export type Picked =
  | { type: 'enemy'; entity: number; serial: number }
  | { type: 'rejection' | 'footprint'; index: number }
  | { type: 'ground'; at: Point2 };

/** What a view draws. `live` is undefined until the game has loaded. */
export interface ViewState {
  info: ArenaInfo;
  overlays: ReadonlySet<Overlay>;
  picked: Picked | undefined;
  live: { world: World; contacts: ContactLog } | undefined;
}

/** The least radius of a click target. */
const REACH_PIXELS = 8;

function pickOfEnemy({ components }: World, entity: number): Picked {
  return { type: 'enemy', entity, serial: components.Body.serial[entity] };
}

/** Undefined unless an enemy is picked, and is still there. */
export function pickedEnemy({ picked, live }: ViewState): number | undefined {
  if (picked?.type !== 'enemy' || !live) return undefined;
  const { members, components } = live.world;
  return components.Body.serial[picked.entity] === picked.serial && members.Enemy.includes(picked.entity)
    ? picked.entity
    : undefined;
}

export function middleOf({ components: { Body, Enemy }, content }: World, enemy: number): Point3 {
  return { x: Body.x[enemy], y: Body.y[enemy] + content.bestiary.list[Enemy.kind[enemy]].height / 2, z: Body.z[enemy] };
}

/** Enemies come first, then what the overlays show, the smallest first. */
export function pickAt(
  { info, overlays, live }: ViewState,
  project: Projection,
  x: number,
  y: number,
): Picked | undefined {
  const findHit = (targets: readonly { at: Point3; radius: number }[]): number => {
    let best = { index: -1, score: Infinity };
    targets.forEach(({ at, radius }, index) => {
      const pixel = project(at);
      if (!pixel) return;
      const apart = Math.hypot(pixel.x - x, pixel.y - y);
      // Of two under the pointer, the one nearer the camera hides the other.
      const score = apart - pixel.scale + radius;
      if (apart <= Math.max(REACH_PIXELS, radius * pixel.scale) && score < best.score) best = { index, score };
    });
    return best.index;
  };
  if (live) {
    const { world } = live;
    const enemies = world.members.Enemy;
    const hit = findHit(
      enemies.map((enemy) => ({ at: middleOf(world, enemy), radius: world.components.Body.radius[enemy] * 1.3 })),
    );
    if (hit >= 0) return pickOfEnemy(world, enemies[hit]);
  }
  const { arena, rejections, footprints } = info;
  const rejection = overlays.has('rejections')
    ? findHit(rejections.map((each) => ({ at: onGround(arena, each), radius: 0.5 })))
    : -1;
  if (rejection >= 0) return { type: 'rejection', index: rejection };
  // A set piece is picked by its middle, so that the ground inside it can be picked too.
  const discs = footprints.map((each) => ({ at: onGround(arena, each), radius: each.width ? 2 : each.radius }));
  const footprint = overlays.has('footprints') ? findHit(discs) : -1;
  return footprint >= 0 ? { type: 'footprint', index: footprint } : undefined;
}

/** Cycles through climbers, or else enemies at scenery, or else all, nearest the Performer first. */
export function pickNextEnemy(scene: ViewState): Picked | undefined {
  if (!scene.live) return undefined;
  const { world, contacts } = scene.live;
  const { Body, Enemy } = world.components;
  const { x, z } = world.players[0].motor;
  const all = world.members.Enemy;
  const stopped = all.filter((enemy) => contacts.latestOf(enemy)?.tick === world.state.tick);
  const climbers = stopped.filter((enemy) => Enemy.gait[enemy] === Gait.climbing);
  const distanceOf = (enemy: number): number => Math.hypot(Body.x[enemy] - x, Body.z[enemy] - z);
  const queue = [climbers, stopped, all]
    .find(({ length }) => length > 0)
    ?.toSorted((a, b) => distanceOf(a) - distanceOf(b));
  return queue && pickOfEnemy(world, queue[(queue.indexOf(pickedEnemy(scene) ?? -1) + 1) % queue.length]);
}
