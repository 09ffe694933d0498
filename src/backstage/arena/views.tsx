import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CELL_SIZE } from '../../core/ground-grid';
import { clamp } from '../../core/maths';
import type { Point2 } from '../../core/vectors';
import { groundPictureOf } from '../../ui/map/ground-picture';
import { useFrames } from '../../ui/use-frames';
import { Button } from '../widgets/button';
import { Painter } from './painter';
import { pickAt, type Picked, type Projection, type ViewState } from './picking';
import type { Sandbox } from './sandbox';
import { useCanvas } from './use-canvas';

export interface ViewProps {
  scene: ViewState;
  pick: (picked: Picked | undefined) => void;
}

const WHOLE = { x: 0, z: 0, zoom: 1 };
const MOST_ZOOM = 40;
const ZOOM_STEP = 1.6;
const ZOOM_PER_WHEEL_PIXEL = 0.0025;
const RADIANS_PER_PIXEL = 0.006;

/** The inputs that require a repaint, apart from the camera. */
function inputsOf({ info, overlays, picked, live }: ViewState): unknown[] {
  const { state, players, members } = live?.world ?? {};
  const motor = players?.[0].motor;
  return [info, overlays, picked, live, state?.tick, motor?.x, motor?.z, members?.Enemy.length];
}

/** The arena from straight above. It moves to `focus` whenever that is another one. */
export function Plan({ scene, pick, focus }: ViewProps & { focus: Point2 | undefined }): VNode {
  const [view, setView] = useState(WHOLE);
  const { arena } = scene.info;
  const { canvas, size, repaint } = useCanvas({
    drag: (right, down) =>
      setView((now) => ({
        ...now,
        x: clamp(now.x - right / scale, -arena.radius, arena.radius),
        z: clamp(now.z - down / scale, -arena.radius, arena.radius),
      })),
    click(x, y) {
      const at = { x: view.x + (x - size.width / 2) / scale, z: view.z + (y - size.height / 2) / scale };
      pick(
        pickAt(scene, project, x, y) ?? (Math.hypot(at.x, at.z) < arena.radius ? { type: 'ground', at } : undefined),
      );
    },
  });
  const wholeScale = Math.min(size.width, size.height) / (2 * (arena.radius + CELL_SIZE));
  const scale = wholeScale * view.zoom;
  const project: Projection = ({ x, z }) => ({
    x: size.width / 2 + (x - view.x) * scale,
    y: size.height / 2 + (z - view.z) * scale,
    scale,
  });
  /** Zooms about the point at this pixel offset from the centre. */
  const zoomBy = (factor: number, right = 0, down = 0): void =>
    setView(({ x, z, zoom: was }) => {
      const zoom = clamp(was * factor, 1, MOST_ZOOM);
      const shift = (1 / was - 1 / zoom) / wholeScale;
      return zoom === 1 ? WHOLE : { x: x + right * shift, z: z + down * shift, zoom };
    });
  useEffect(() => focus && setView(({ zoom }) => ({ x: focus.x, z: focus.z, zoom: Math.max(zoom, 4) })), [focus]);

  useFrames(() =>
    repaint([view, ...inputsOf(scene)], (ctx) => {
      const half = (arena.cellsPerSide * CELL_SIZE) / 2;
      const corner = project({ x: -half, y: 0, z: -half })!;
      ctx.imageSmoothingEnabled = view.zoom < 2;
      ctx.drawImage(groundPictureOf(arena), corner.x, corner.y, 2 * half * scale, 2 * half * scale);
      const painter = new Painter(ctx, project);
      painter.paintOverlays(scene, true);
      if (scene.live) painter.paintBodies(scene.live.world);
      painter.paintPicked(scene);
      painter.paintLabels();
    }),
  );
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    zoomBy(
      Math.exp(-event.deltaY * ZOOM_PER_WHEEL_PIXEL),
      event.offsetX - size.width / 2,
      event.offsetY - size.height / 2,
    );
  };
  return (
    <>
      <canvas
        ref={canvas}
        tabIndex={0}
        role="img"
        aria-label="The plan of the arena. Arrow keys move it."
        onWheel={onWheel}
      />
      <div class="bs-row bs-view-zoom">
        <Button look="bare" glyph="add" label="Zoom in" onPress={() => zoomBy(ZOOM_STEP)} />
        <Button look="bare" glyph="less" label="Zoom out" onPress={() => zoomBy(1 / ZOOM_STEP)} />
        <Button look="bare" glyph="fit" label="Show the whole arena" onPress={() => setView(WHOLE)} />
      </div>
    </>
  );
}

/** A canvas on top of the game's, so that the game's renderer needs no debug drawing. */
export function GameOverlay({ scene, pick, sandbox }: ViewProps & { sandbox: Sandbox }): VNode {
  const { canvas, size, repaint } = useCanvas({
    drag: (right, down) => sandbox.turnCamera(-right * RADIANS_PER_PIXEL, down * RADIANS_PER_PIXEL),
    click: (x, y) => pick(pickAt(scene, sandbox.projectionOnto(size.width, size.height), x, y)),
  });
  useEffect(() => {
    sandbox.onFrame = () => {
      const project = sandbox.projectionOnto(size.width, size.height);
      const { x, y, z } = sandbox.world.players[0].motor;
      // Where a point beside the Performer falls tells whether the camera has moved.
      const mark = project({ x: x + 1, y, z });
      repaint([mark?.x, mark?.y, ...inputsOf(scene)], (ctx) => {
        const painter = new Painter(ctx, project);
        painter.paintOverlays(scene, false);
        painter.paintPicked(scene);
        painter.paintLabels();
      });
    };
    return () => (sandbox.onFrame = undefined);
  });
  return <canvas ref={canvas} tabIndex={0} role="img" aria-label="Overlays on the game. Arrow keys turn the camera." />;
}
