import type { Content } from '../../content/catalog';
import { type Arena, cellCentreX, cellCentreZ, CellKind } from '../../sim/arena/arena';
import type { Scenario } from './scenario';
import { disarm, placePerformer, surround } from './scenario-setup';

interface Viewpoint {
  x: number;
  z: number;
  heading: number;
}

function placeOf(arena: Arena, cell: number): { x: number; z: number } {
  return { x: cellCentreX(arena, cell), z: cellCentreZ(arena, cell) };
}

const VIEWPOINTS: Record<string, (arena: Arena) => Viewpoint> = {
  /** At the foot of the ramp nearest the ring, looking up it from one side. */
  ramp(arena) {
    const distanceOf = (cell: number): number => Math.hypot(cellCentreX(arena, cell), cellCentreZ(arena, cell));
    const feet = [...arena.cellKinds.keys()].filter(
      (cell) => arena.cellKinds[cell] === CellKind.ramp && arena.heights[cell] < 1,
    );
    const [cell] = feet.sort((a, b) => distanceOf(a) - distanceOf(b));
    return { ...placeOf(arena, cell), heading: Math.atan2(arena.slopesX[cell], arena.slopesZ[cell]) + 0.5 };
  },
  /** On the highest tier, looking back over the ring. */
  summit(arena) {
    const top = Math.max(...arena.heights);
    const cells = [...arena.heights.keys()].filter((cell) => arena.heights[cell] === top);
    const { x, z } = placeOf(arena, cells[Math.min(10, cells.length - 1)]);
    return { x, z, heading: Math.atan2(-x, -z) };
  },
  /** On the outer track, with the bleachers and a landmark ahead. */
  track: ({ radius }) => ({ x: Math.sin(0.72) * (radius - 5), z: Math.cos(0.72) * (radius - 5), heading: 2 }),
};

export function sceneryScenarios(content: Content): Scenario[] {
  return content.config.run.acts.flatMap((id, actIndex) =>
    Object.entries(VIEWPOINTS).map(([name, findViewpoint]) => ({
      name: `scenery-${id}-${name}`,
      async stage(driver) {
        await driver.openRun({ actIndex });
        const { world } = driver;
        const { x, z, heading } = findViewpoint(world.terrain.arena);
        disarm(world);
        placePerformer(world, x, z, heading);
        surround(world, 40, 10, 24);
        driver.aimCamera(heading);
        await driver.play(1);
      },
    })),
  );
}
