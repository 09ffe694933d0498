// The scene beside the set-piece painter. This code runs in the preview's frame.
import type { ScenarioDriver } from '../../app/scenarios/scenario-driver';
import { disarm, placePerformer } from '../../app/scenarios/scenario-setup';
import type { SetPiece } from '../../content/schemas/set-piece';
import { radians } from '../../core/maths';
import { createArenaAround } from '../../sim/arena/set-piece-arena';
import type { Pose } from '../../view/camera/poses';

/** Long enough for guards to come up through the floor. */
const SETTLING_SECONDS = 0.8;

/** Returns a function that turns the camera, which needs no new scenery. The piece need not be in the game's content. */
export async function stageSetPiece(driver: ScenarioDriver, piece: SetPiece): Promise<(degrees: number) => void> {
  const arena = createArenaAround(driver.content, piece);
  const [{ x, z, width, depth }] = arena.setPieces;
  const top = Math.max(...arena.heights);
  await driver.openRun({ arena });
  disarm(driver.world);
  driver.setScript((_, { state }) => (state.act.spawnCredit = 0));
  placePerformer(driver.world, x, z - depth / 2 - 1, 0);
  const away = 6 + 0.8 * Math.hypot(width, depth, top);
  const pose: Pose = {
    eye: { x, y: top + 0.55 * away, z: z - away },
    target: { x, y: top / 2, z },
    fieldOfViewDegrees: 52,
  };
  driver.fixCamera(pose);
  await driver.play(SETTLING_SECONDS);
  return (degrees) => {
    Object.assign(pose.eye, { x: x - Math.sin(radians(degrees)) * away, z: z - Math.cos(radians(degrees)) * away });
    driver.idle(0.1);
  };
}
