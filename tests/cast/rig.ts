// The real cast layer over a real simulation, with no renderer: the instance buffers are what would be drawn.
import { PerspectiveCamera, Vector3 } from 'three';
import { SECONDS_PER_TICK } from '../../src/core/time';
import { defaultSettings } from '../../src/settings/settings';
import { viewRun } from '../../src/sim/read';
import { CastLayer } from '../../src/view/cast/cast-layer';
import { Shading } from '../../src/view/shading/shading';
import { play, QUIET } from '../support/stage';

const shading = new Shading();
export const layer = new CastLayer(QUIET, shading);
Array.from(layer.build(new Set()));

export function watch(world, settings = {}) {
  layer.reset();
  const frame = {
    world: viewRun(world),
    camera: new PerspectiveCamera(62, 16 / 9, 0.3, 500),
    alpha: 1,
    playDeltaSeconds: SECONDS_PER_TICK,
    realDeltaSeconds: SECONDS_PER_TICK,
    realSeconds: 0,
    playerPosition: new Vector3(),
    settings: { ...defaultSettings({ prefersReducedMotion: false }), ...settings },
    quality: settings.quality ?? 'high',
    mode: 'play',
  };
  shading.uniforms.uHasShadowMap.value = frame.quality === 'high';
  const eyeOffset = new Vector3(0, 5, -11);
  const draw = () => {
    frame.camera.position.copy(frame.playerPosition.copy(world.players[0].motor)).add(eyeOffset);
    frame.camera.lookAt(frame.playerPosition);
    frame.camera.updateMatrixWorld();
    layer.update(frame);
  };
  return { frame, eyeOffset, draw, run: (ticks, command = {}) => play(world, ticks, command, draw) };
}

export const visibleMeshes = () => layer.root.children.filter((mesh) => mesh.visible);

/** Every instance in the meshes of this name, as its attributes. */
export function drawn(name) {
  return visibleMeshes()
    .filter((mesh) => mesh.name === name)
    .flatMap(({ geometry }) => {
      const perInstance = Object.entries(geometry.attributes).filter(([, { data }]) => data?.meshPerAttribute);
      return Array.from({ length: geometry.instanceCount }, (_, row) => ({
        triangles: geometry.index.count / 3,
        ...Object.fromEntries(
          perInstance.map(([key, from]) => [key, [0, 1, 2, 3].map((part) => from.getComponent(row, part))]),
        ),
      }));
    });
}
