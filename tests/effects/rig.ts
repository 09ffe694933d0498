// The real effects layer over a real simulation, with no renderer: the pools are what would be drawn.
import { PerspectiveCamera, Vector3 } from 'three';
import { SECONDS_PER_TICK } from '../../src/core/time';
import { defaultSettings } from '../../src/settings/settings';
import { viewRun } from '../../src/sim/read';
import { EffectsLayer } from '../../src/view/effects/effects-layer';
import { Shading } from '../../src/view/shading/shading';
import { play } from '../support/stage';

export function watch(world, changes = {}) {
  const layer = new EffectsLayer(world.content, new Shading());
  const camera = new PerspectiveCamera(62, 16 / 9, 0.3, 500);
  const frame = {
    world: viewRun(world),
    camera,
    alpha: 1,
    playDeltaSeconds: SECONDS_PER_TICK,
    realDeltaSeconds: SECONDS_PER_TICK,
    realSeconds: 0,
    playerPosition: new Vector3(),
    settings: { ...defaultSettings({ prefersReducedMotion: false }), ...changes },
    quality: 'high',
    mode: 'play',
  };
  const draw = () => {
    frame.playerPosition.copy(world.players[0].motor);
    camera.position.set(0, 7, -12).add(frame.playerPosition);
    camera.lookAt(frame.playerPosition);
    camera.updateMatrixWorld();
    layer.update(frame);
    world.events.length = 0;
  };
  const run = (ticks, command = {}, afterFrame = () => {}) =>
    play(world, ticks, command, () => {
      draw();
      afterFrame();
    });
  return { layer, effects: layer.effects, frame, draw, run };
}

/** Each live instance of a batch, as its attributes by name. */
export function rowsOf(batch): Record<string, number[]>[] {
  const attributes = Object.entries(batch.mesh.geometry.attributes).filter(
    ([, { data }]) => data?.array === batch.values,
  );
  return Array.from({ length: batch.count }, (_, row) =>
    Object.fromEntries(
      attributes.map(([name, { offset }]) => {
        const at = row * batch.stride + offset;
        return [name, Array.from(batch.values.subarray(at, at + 4))];
      }),
    ),
  );
}

export function costOf(layer) {
  const cost = { drawCalls: 0, triangles: 0 };
  layer.root.traverseVisible(({ geometry }) => {
    if (!geometry) return;
    cost.drawCalls++;
    cost.triangles += (geometry.instanceCount * geometry.index.count) / 3;
  });
  return cost;
}
