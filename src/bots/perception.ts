// What a bot knows of the crowd: what a camera behind it would show, and the rest as blurred as the minimap has it.
import { cos, length2, radians, sin } from '../core/maths';
import type { Point2, Point3 } from '../core/vectors';
import type { RunView } from '../sim/read';

const SIGHT = 16;
/** Of the camera: how far behind and above the feet it is, in u, and the cosine of half its field of view. */
const EYE_BEHIND = 7;
const EYE_HEIGHT = 6;
const VIEW_COSINE = cos(radians(48));
/** Bodies merge into one clump in a cell of this size, in u. */
const SEEN_CELL = 1.75;
const MAP_CELL = 5;

/** A few bodies together. One that is only on the minimap lies at the middle of its cell. */
export interface Clump extends Point2 {
  count: number;
  radius: number;
  speed: number;
  /** How many of them would carry a surfer. Unknown, so 0, on the minimap. */
  carriers: number;
  isSeen: boolean;
}

function eyeOf({ player: { motor, aimHeading } }: RunView): Point3 {
  return {
    x: motor.x - sin(aimHeading) * EYE_BEHIND,
    y: motor.y + EYE_HEIGHT,
    z: motor.z - cos(aimHeading) * EYE_BEHIND,
  };
}

/** Whether some of a circle on the floor plan is in the picture. */
export function isInView(run: RunView, place: Point2, radius = 0): boolean {
  const eye = eyeOf(run);
  const along = (place.x - eye.x) * sin(run.player.aimHeading) + (place.z - eye.z) * cos(run.player.aimHeading);
  return along + radius > length2(place.x - eye.x, place.z - eye.z) * VIEW_COSINE;
}

export function perceiveCrowd(run: RunView): Clump[] {
  const { Body, Enemy } = run.components;
  const { motor } = run.player;
  const { heaviestMass } = run.content.config.tricks.surf;
  const cells = new Map<number, Clump & { y: number }>();
  for (const enemy of run.crowdGrid.find(motor, SIGHT, motor.y - 4, motor.y + 8)) {
    const key = keyOf(Body.x[enemy], Body.z[enemy], SEEN_CELL);
    let clump = cells.get(key);
    if (!clump)
      cells.set(key, (clump = { x: 0, y: 0, z: 0, count: 0, radius: 0, speed: 0, carriers: 0, isSeen: true }));
    clump.count++;
    clump.x += (Body.x[enemy] - clump.x) / clump.count;
    clump.z += (Body.z[enemy] - clump.z) / clump.count;
    clump.y = Math.max(clump.y, Body.y[enemy] + 1);
    clump.radius = Math.max(clump.radius, Body.radius[enemy]);
    clump.speed = Math.max(clump.speed, Enemy.towerRow[enemy] > 0 ? 0 : Enemy.speed[enemy]);
    clump.carriers += Number(run.crowdGrid.massByKind[Enemy.kind[enemy]] <= heaviestMass);
  }
  const eye = eyeOf(run);
  const seen: Clump[] = [];
  const mapped = new Map<number, Clump>();
  for (const clump of cells.values()) {
    if (isInView(run, clump) && run.terrain.hasLineOfSight(clump, eye)) {
      seen.push(clump);
      continue;
    }
    const key = keyOf(clump.x, clump.z, MAP_CELL);
    const [x, z] = [clump.x, clump.z].map((each) => (Math.floor(each / MAP_CELL) + 0.5) * MAP_CELL);
    mapped.set(key, {
      x,
      z,
      count: clump.count + (mapped.get(key)?.count ?? 0),
      radius: 1,
      speed: clump.speed,
      carriers: 0,
      isSeen: false,
    });
  }
  return [...seen, ...mapped.values()];
}

/** Those in the picture who carry nobody, and so are as dangerous to somebody on the heads as on the floor. */
export function listHeavies(clumps: readonly Clump[]): Clump[] {
  return clumps.flatMap((clump) =>
    clump.isSeen && clump.carriers < clump.count ? { ...clump, count: clump.count - clump.carriers } : [],
  );
}

function keyOf(x: number, z: number, cellSize: number): number {
  return Math.floor(x / cellSize) * 1024 + Math.floor(z / cellSize);
}
