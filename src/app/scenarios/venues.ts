import type { Content } from '../../content/catalog';
import type { GroundType } from '../../content/schemas/ground';
import type { PropDesign } from '../../content/schemas/prop';
import type { Venue } from '../../content/schemas/venue';
import type { Point2 } from '../../core/vectors';
import { type Arena, cellCentreX, cellCentreZ, CellKind, createFlatArena } from '../../sim/arena/arena';
import type { Scenario } from './scenario';
import { disarm, placePerformer, surround } from './scenario-setup';

type Viewpoint = Point2 & { heading: number };

/** In u. */
const BARE_RADIUS = 50;
const TALLEST_SHOWN = 28;

/** Each is seen in the next Act, so that together they show the venue in every mood. */
const VIEWPOINTS: Record<string, (arena: Arena) => Viewpoint> = {
  /** At the edge of the ring, looking out. */
  ground: ({ ringRadius }) => ({ x: 3, z: ringRadius + 3, heading: 0.6 }),
  /** At the head of a ramp of the first set piece, looking down it. */
  slope(arena) {
    const [piece = { x: 0, z: 0 }] = arena.setPieces;
    const placeOf = (cell: number): Point2 => ({ x: cellCentreX(arena, cell), z: cellCentreZ(arena, cell) });
    const costOf = (cell: number): number =>
      Math.hypot(placeOf(cell).x - piece.x, placeOf(cell).z - piece.z) - 5 * arena.heights[cell];
    const ramps = [...arena.cellKinds.keys()].filter((cell) => arena.cellKinds[cell] === CellKind.ramp);
    const [cell] = ramps.sort((a, b) => costOf(a) - costOf(b));
    if (cell === undefined) return { x: 0, z: 0, heading: 0 };
    return { ...placeOf(cell), heading: Math.atan2(-arena.slopesX[cell], -arena.slopesZ[cell]) };
  },
  /** Near the barrier, with a landmark ahead. */
  skyline: ({ radius }) => ({ x: Math.sin(0.3) * (radius - 9), z: Math.cos(0.3) * (radius - 9), heading: 1 }),
};

function scenariosOf({ id }: Venue, actCount: number): Scenario[] {
  return Object.entries(VIEWPOINTS).map(([name, findViewpoint], index) => ({
    name: `venue-${id}-${name}`,
    async stage(driver) {
      await driver.openRun({ actIndex: index % actCount, bill: { venue: id } });
      const { world } = driver;
      const { x, z, heading } = findViewpoint(world.terrain.arena);
      disarm(world);
      placePerformer(world, x, z, heading);
      surround(world, 260, 12, 24);
      driver.aimCamera(heading);
      await driver.play(1.6);
    },
  }));
}

/** A ring of it round the Performer, in a bare arena, with a crowd coming across. */
function groundScenario({ id, pace, grip, train }: GroundType): Scenario {
  return {
    name: `ground-${id}`,
    async stage(driver) {
      const arena = createFlatArena(BARE_RADIUS, 8);
      const ring = train ? { inner: 14, outer: 20, hasTrains: true } : { inner: 3, outer: 26, hasTrains: false };
      arena.patches.push({ shape: 'ring', x: 0, z: 0, ground: id, pace, grip, speed: 0, ...ring });
      await driver.openRun({ arena });
      disarm(driver.world);
      surround(driver.world, 260, 12, 24);
      await driver.play(1.6);
    },
  };
}

/** Roughly how far down and up its parts go, in u. */
function heightsOf({ parts }: PropDesign): [low: number, high: number] {
  const heights = parts.flatMap((part) => {
    const points =
      'profile' in part ? part.profile : 'path' in part ? part.path : 'outline' in part ? part.outline : [];
    const reach = 'radius' in part ? part.radius * part.scale[1] : 0;
    return [reach, ...points.map(([, y]) => y)].map((y) => part.at[1] + y);
  });
  return [Math.min(0, ...heights), Math.min(TALLEST_SHOWN, Math.max(2, ...heights))];
}

function propScenario(design: PropDesign): Scenario {
  const { id, radius, height } = design;
  return {
    name: `prop-${id}`,
    async stage(driver) {
      const [low, high] = heightsOf(design);
      const size = high - low;
      const arena = createFlatArena(BARE_RADIUS, 8);
      arena.props.push({ kind: id, x: 0, y: -low, z: 0, radius, height, heading: 0 });
      await driver.openRun({ arena });
      // Behind it, or the scenery would be cut away to show the Performer.
      placePerformer(driver.world, -2 - size * 0.6, -4, 0);
      const eye = { x: size * 0.4, y: 1 + size * 0.6, z: 9 + size * 1.1 };
      driver.fixCamera({ eye, target: { x: 0, y: size / 2, z: 0 }, fieldOfViewDegrees: 45 });
      await driver.play(0.1);
    },
  };
}

export function venueScenarios({ venues, grounds, props, config }: Content): Scenario[] {
  return [
    ...venues.list.flatMap((venue) => scenariosOf(venue, config.run.acts.length)),
    ...grounds.list.map(groundScenario),
    ...props.list.map(propScenario),
  ];
}
