import type { Point3 } from '../../../src/core/vectors';
import { FlowField } from '../../../src/sim/arena/flow-field';
import type { WalkGraph } from '../../../src/sim/arena/walk-graph';
import type { Game } from './game';

const STRIDE_TICKS = 12;
const MOST_STRIDES = 300;
/** By eighths of a turn to the left of straight ahead. */
const KEYS_BY_TURN = ['W', 'WA', 'A', 'SA', 'S', 'SD', 'D', 'WD'];

/** Takes a `manual` run to the goal on the W, A, S and D keys. False if a screen came up on the way. */
export async function walkTo(game: Game, graph: WalkGraph, goal: Point3, withinDistance: number) {
  const { keyboard } = game.page;
  const field = new FlowField(graph);
  field.aimAt(goal);
  const { cameraHeading } = await game.page.evaluate(() => window.circussy.surroundings());
  let { player, screen } = await game.state();
  for (let stride = 0; stride < MOST_STRIDES; stride++) {
    if (screen !== 'playing') return false;
    if (Math.hypot(goal.x - player.x, goal.y - player.y, goal.z - player.z) < withinDistance) return true;
    const way = { x: goal.x - player.x, z: goal.z - player.z };
    field.steer(player, way);
    const letters = KEYS_BY_TURN[Math.round((Math.atan2(way.x, way.z) - cameraHeading) / (Math.PI / 4)) & 7];
    for (const letter of letters) await keyboard.down(`Key${letter}`);
    ({ player, screen } = await game.advance(STRIDE_TICKS));
    for (const letter of letters) await keyboard.up(`Key${letter}`);
  }
  throw new Error(`Stuck at ${JSON.stringify(player)} on the way to ${JSON.stringify(goal)}.`);
}
