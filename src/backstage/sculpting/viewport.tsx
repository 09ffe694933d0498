import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Box3, Vector2 } from 'three';
import { withValueAt } from '../../content/json-values';
import type { Model } from '../../content/schemas/model';
import { clamp, degreesOf } from '../../core/maths';
import { errorMessage } from '../text';
import { Button } from '../widgets/button';
import { followDrag } from '../widgets/drag';
import { useSize } from '../widgets/hooks';
import { type Gesture, Gizmo, type Tool } from './gizmo';
import { fieldOf, partAt } from './model-edits';
import { listCopies, ModelScene, type Orbit, type Picked } from './model-scene';
import type { Placing } from './transforms';

export interface ViewportProps {
  model: Model;
  look: number;
  tool: Tool;
  picked: Picked | undefined;
  /** Without it the model can only be looked at. */
  edit?: {
    pick: (picked: Picked | undefined) => void;
    /** `isNudge`: by a key, so that several in a row are one undo step. */
    place: (picked: Picked, placing: Placing, isNudge: boolean) => void;
    onKeyDown: (event: KeyboardEvent) => void;
  };
}

const FIRST_ORBIT: Orbit = { yaw: 0.45, pitch: 0.2, zoom: 1 };
const RADIANS_PER_PIXEL = 0.01;
const STEEPEST_PITCH = 1.5;
const ZOOM = { least: 0.4, most: 6, perWheelPixel: 0.0015, step: 1.25 };
const AXIS_NAMES = ['Sideways', 'Up and down', 'To and fro'];
/** The direction, as `Gizmo.nudge` takes it, and the sign. The fourth is all three at once. */
const NUDGES: Partial<Record<string, [direction: number, sign: number]>> = {
  ArrowRight: [0, 1],
  ArrowLeft: [0, -1],
  ArrowUp: [1, 1],
  ArrowDown: [1, -1],
  PageDown: [2, 1],
  PageUp: [2, -1],
  '+': [3, 1],
  '=': [3, 1],
  '-': [3, -1],
};

/** The model, with handles on the picked part. A drag is shown as it goes, and stored when it ends. */
export function Viewport({ model: stored, look, tool, picked, edit }: ViewportProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSize(holder);
  const [scene, setScene] = useState<ModelScene>();
  const [failure, setFailure] = useState<string>();
  const [orbit, setOrbit] = useState(FIRST_ORBIT);
  const [dragged, setDragged] = useState<Model>();
  // It only grows, and never during a drag, so that the picture holds still while parts move.
  const framed = useRef(new Box3()).current;
  const model = dragged ?? stored;
  useLayoutEffect(() => {
    try {
      const made = new ModelScene(canvas.current!);
      setScene(made);
      return () => made.dispose();
    } catch (error) {
      setFailure(errorMessage(error));
    }
  }, []);
  useMemo(() => scene?.setModel(model, look, picked), [scene, model, look, picked?.joint, picked?.part]);
  const isReady = scene !== undefined && size.height > 0;
  if (isReady) scene.aim(dragged ? framed : framed.union(scene.bounds), orbit, size.width / size.height);
  useEffect(() => {
    if (isReady) scene.render(size.width, size.height);
  }, [scene, size, orbit, model, look, picked]);

  const gizmoOf = (of: Model, place: Picked): Gizmo => {
    const copies = listCopies(of, place);
    return new Gizmo(copies[place.copy] ?? copies[0], scene!.camera, size);
  };
  const pixelOf = ({ clientX, clientY }: PointerEvent): Vector2 => {
    const { left, top } = holder.current!.getBoundingClientRect();
    return new Vector2(clientX - left, clientY - top);
  };
  const turnBy = (from: Orbit, right: number, down: number): void =>
    setOrbit({
      ...from,
      yaw: from.yaw - right * RADIANS_PER_PIXEL,
      pitch: clamp(from.pitch + down * RADIANS_PER_PIXEL, -STEEPEST_PITCH, STEEPEST_PITCH),
    });
  const zoomBy = (factor: number): void =>
    setOrbit((now) => ({ ...now, zoom: clamp(now.zoom * factor, ZOOM.least, ZOOM.most) }));
  const drag = (press: PointerEvent, place: Picked, gesture: Gesture): void => {
    press.stopPropagation();
    let placing: Placing;
    followDrag(press, {
      move(_right, _down, event) {
        placing = gesture(pixelOf(press), pixelOf(event));
        setDragged(withValueAt(stored, fieldOf(place), { ...partAt(stored, place), ...placing }) as Model);
      },
      end(how) {
        if (how === 'released') edit!.place(place, placing, false);
        setDragged(undefined);
      },
    });
  };
  const press = (event: PointerEvent): void => {
    const { x, y } = pixelOf(event);
    const hit = edit && scene?.pick(stored, new Vector2((2 * x) / size.width - 1, 1 - (2 * y) / size.height));
    if (hit) {
      edit.pick(hit);
      return drag(event, hit, gizmoOf(stored, hit).gestureOf(tool));
    }
    followDrag(event, {
      move: (right, down) => turnBy(orbit, right, down),
      end: (how) => how === 'clicked' && edit?.pick(undefined),
    });
  };
  const pressKey = (event: KeyboardEvent): void => {
    const nudge = NUDGES[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!nudge) return edit?.onKeyDown(event);
    event.preventDefault();
    const [direction, sign] = nudge;
    const isOverall = direction === 3;
    if (edit && picked) {
      const steps = sign * (event.shiftKey && !isOverall ? 5 : 1);
      edit.place(
        picked,
        gizmoOf(stored, picked).nudge(isOverall ? 'scale' : tool, direction, steps, stored.height),
        true,
      );
    } else if (direction > 1) zoomBy(ZOOM.step ** sign);
    else turnBy(orbit, direction === 0 ? 26 * sign : 0, direction === 1 ? -26 * sign : 0);
  };
  const handles = isReady && picked ? gizmoOf(model, picked).listHandles(tool) : [];
  const lookFrom = (name: string, yaw: number, pitch = 0): VNode => (
    <Button label={name} onPress={() => setOrbit({ ...orbit, yaw, pitch })} />
  );
  if (failure) return <p class="bs-note bs-error">The model cannot be drawn in this browser: {failure}</p>;
  return (
    <div class="bs-viewport">
      <div
        ref={holder}
        role="application"
        tabIndex={0}
        aria-label="The model. Square brackets pick a part, and the arrow keys, Page Up and Page Down apply the tool to it."
        onPointerDown={press}
        onKeyDown={pressKey}
        onWheel={(event) => {
          event.preventDefault();
          zoomBy(Math.exp(-event.deltaY * ZOOM.perWheelPixel));
        }}
      >
        <canvas ref={canvas} />
        <svg aria-hidden="true">
          {handles.map(({ axis, points, gesture }) => {
            const line = points.map(({ x, y }) => `${x},${y}`).join(' ');
            const [from, tip] = points;
            const degrees = degreesOf(tip.clone().sub(from).angle());
            return (
              <g key={axis} class={`bs-gizmo bs-axis-${axis}`} onPointerDown={(event) => drag(event, picked!, gesture)}>
                <title>{AXIS_NAMES[axis]}</title>
                <polyline class={tool === 'turn' ? 'bs-gizmo-reach' : 'bs-gizmo-edge'} points={line} />
                <polyline points={line} />
                {tool !== 'turn' && (
                  <path
                    d={tool === 'move' ? 'M-6-9 13 0-6 9z' : 'M-8-8h16v16h-16z'}
                    transform={`translate(${tip.x} ${tip.y}) rotate(${degrees})`}
                  />
                )}
              </g>
            );
          })}
        </svg>
      </div>
      <small class="bs-keys">[ ] pick a part · 1 2 3 pick a tool · arrows, Page Up and Down use it · + − resize</small>
      <div class="bs-segments" role="group" aria-label="Look from">
        {lookFrom('Front', 0)}
        {lookFrom('Side', Math.PI / 2)}
        {lookFrom('Back', Math.PI)}
        {lookFrom('Above', 0, STEEPEST_PITCH)}
        <Button
          label="All of it"
          onPress={() => {
            framed.makeEmpty();
            setOrbit({ ...FIRST_ORBIT });
          }}
        />
      </div>
    </div>
  );
}
