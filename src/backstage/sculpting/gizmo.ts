// The handles round a picked part, in pixels, and what dragging each of them does.
import { type PerspectiveCamera, Vector2, Vector3 } from 'three';
import { radians, TAU } from '../../core/maths';
import type { Size } from '../widgets/hooks';
import { type Held, middleOf, moved, type Placing, stretched, turned } from './transforms';

export type Tool = 'move' | 'turn' | 'scale';

/** From where a press began to where the pointer is, in the picture's pixels. */
export type Gesture = (from: Vector2, to: Vector2) => Placing;

export interface GizmoHandle {
  axis: number;
  /** A line from the middle, or a ring. */
  points: Vector2[];
  gesture: Gesture;
}

const ARM_PIXELS = 64;
/** An arm that points this nearly at the eye cannot be dragged along. */
const SHORTEST_ARM_PIXELS = 14;
const RING_POINTS = 40;
/** Dragging this far up or to the right doubles a part's size. */
const DOUBLING_PIXELS = 110;
const RADIANS_PER_PIXEL = 0.012;
const KEY_STEPS = { heightShare: 0.01, degrees: 5, factor: 1.05 };

const AXES = [new Vector3(1, 0, 0), new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

export class Gizmo {
  readonly centre: Vector2;
  private readonly middle: Vector3;
  private readonly unitsPerPixel: number;
  /** The camera's right, up and backward. */
  private readonly view: Vector3[];

  constructor(
    private readonly held: Held,
    private readonly camera: PerspectiveCamera,
    private readonly size: Size,
  ) {
    this.middle = middleOf(held);
    this.centre = this.project(this.middle);
    this.view = AXES.map((axis) => axis.clone().applyQuaternion(camera.quaternion));
    const depth = camera.position.clone().sub(this.middle).dot(this.view[2]);
    this.unitsPerPixel = (2 * depth * Math.tan(radians(camera.fov / 2))) / size.height;
  }

  /** For a drag on the part itself. */
  gestureOf(tool: Tool): Gesture {
    const { held, view, unitsPerPixel } = this;
    return (from, to) => {
      const { x: right, y: down } = to.clone().sub(from);
      const across = (x: number, y: number): Vector3 => view[0].clone().multiplyScalar(x).addScaledVector(view[1], y);
      if (tool === 'move') return moved(held, across(right, -down).multiplyScalar(unitsPerPixel));
      if (tool === 'turn') return turned(held, across(down, right), Math.hypot(right, down) * RADIANS_PER_PIXEL);
      return stretched(held, undefined, 2 ** ((right - down) / DOUBLING_PIXELS));
    };
  }

  /** Moving and turning go by the model's axes, and scaling by the part's own. */
  listHandles(tool: Tool): GizmoHandle[] {
    const { held, centre } = this;
    const length = ARM_PIXELS * this.unitsPerPixel;
    return AXES.flatMap((modelAxis, axis): GizmoHandle[] => {
      if (tool === 'turn') return [this.ringOf(axis, length)];
      const way = tool === 'move' ? modelAxis : modelAxis.clone().transformDirection(held.placement);
      const tip = this.project(this.middle.clone().addScaledVector(way, length));
      const arm = tip.clone().sub(centre);
      const gesture: Gesture = (from, to) => {
        const arms = to.clone().sub(from).dot(arm) / arm.lengthSq();
        return tool === 'move'
          ? moved(held, way.clone().multiplyScalar(arms * length))
          : stretched(held, axis, 2 ** arms);
      };
      return arm.length() < SHORTEST_ARM_PIXELS ? [] : [{ axis, points: [centre, tip], gesture }];
    });
  }

  /** A key's steps go right (0), up (1) or toward the eye (2), along whichever axis lies nearest to that. */
  nudge(tool: Tool, direction: number, steps: number, modelHeight: number): Placing {
    const { held, view } = this;
    const nearest = (wanted: Vector3, axes: readonly Vector3[]): [index: number, way: Vector3] => {
      const shares = axes.map((axis) => axis.dot(wanted));
      const index = shares.map(Math.abs).indexOf(Math.max(...shares.map(Math.abs)));
      return [index, axes[index].clone().multiplyScalar(Math.sign(shares[index]))];
    };
    if (tool === 'move')
      return moved(held, nearest(view[direction], AXES)[1].multiplyScalar(steps * KEY_STEPS.heightShare * modelHeight));
    if (tool === 'turn') {
      // Right leans it to the right, up tips it away, and the third turns it on the spot.
      const about = [view[2].clone().negate(), view[0].clone().negate(), view[1]][direction];
      return turned(held, nearest(about, AXES)[1], radians(steps * KEY_STEPS.degrees));
    }
    const own = AXES.map((axis) => axis.clone().transformDirection(held.placement));
    return stretched(
      held,
      direction < AXES.length ? nearest(view[direction], own)[0] : undefined,
      KEY_STEPS.factor ** steps,
    );
  }

  private ringOf(axis: number, radius: number): GizmoHandle {
    const [first, second] = [AXES[(axis + 1) % 3], AXES[(axis + 2) % 3]];
    const pointAt = (angle: number): Vector3 =>
      this.middle
        .clone()
        .addScaledVector(first, radius * Math.cos(angle))
        .addScaledVector(second, radius * Math.sin(angle));
    const angles = Array.from({ length: RING_POINTS + 1 }, (_, step) => (TAU * step) / RING_POINTS);
    // Only the half that faces the eye can be taken hold of, unless the whole ring does.
    const isNear = (angle: number): boolean => pointAt(angle).sub(this.middle).dot(this.view[2]) > -0.35 * radius;
    const start = Math.max(
      0,
      angles.findIndex((angle, step) => step > 0 && isNear(angle) && !isNear(angles[step - 1])),
    );
    const shown = angles
      .map((angle) => angle + angles[start])
      .filter((angle, step) => isNear(angle) && (start === 0 || step < RING_POINTS));
    const points = shown.map((angle) => this.project(pointAt(angle)));
    // A drag counts along the ring's direction where it was taken, which also serves a ring that is seen edge on.
    const gesture: Gesture = (from, to) => {
      const gaps = points.map((point) => point.distanceTo(from));
      const angle = shown[gaps.indexOf(Math.min(...gaps))];
      const tangent = this.project(pointAt(angle + 0.1))
        .sub(this.project(pointAt(angle - 0.1)))
        .normalize();
      return turned(this.held, AXES[axis], to.clone().sub(from).dot(tangent) / ARM_PIXELS);
    };
    return { axis, points, gesture };
  }

  private project(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.camera);
    return new Vector2(((1 + x) * this.size.width) / 2, ((1 - y) * this.size.height) / 2);
  }
}
