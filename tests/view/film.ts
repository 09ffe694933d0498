import { Vector3 } from 'three';
import { degreesOf } from '../../src/core/maths';
import { defaultSettings } from '../../src/settings/settings';
import { viewRun } from '../../src/sim/read';
import { CameraRig } from '../../src/view/camera/camera-rig';
import { QUIET, stage } from '../support/stage';

export const TUNING = QUIET.config.camera;

/** A real rig, watching a real world. */
export function film(world = stage(), chosen = {}) {
  const rig = new CameraRig(TUNING);
  const settings = { ...defaultSettings({ prefersReducedMotion: false }), ...chosen };
  const { motor } = world.players[0];
  const view = viewRun(world);
  let realSeconds = 0;
  const run = (seconds, { hertz = 60, mode = 'play' } = {}) => {
    for (let frame = 0; frame < Math.max(1, Math.round(seconds * hertz)); frame++) {
      realSeconds += 1 / hertz;
      const playerPosition = new Vector3(motor.x, motor.y, motor.z);
      rig.update({
        world: view,
        settings,
        mode,
        playerPosition,
        realSeconds,
        playDeltaSeconds: 1 / hertz,
        realDeltaSeconds: 1 / hertz,
      });
      world.events.length = 0;
    }
  };
  const facing = () => rig.lens.getWorldDirection(new Vector3());
  world.events.length = 0;
  return {
    world,
    rig,
    motor,
    run,
    eye: rig.lens.position,
    pitch: () => -degreesOf(Math.asin(facing().y)),
    heading: () => Math.atan2(facing().x, facing().z),
    distance: () => rig.lens.position.distanceTo(new Vector3(motor.x, motor.y + TUNING.pivotHeight, motor.z)),
    onScreen: (x, y, z) => new Vector3(x, y, z).project(rig.lens),
  };
}
