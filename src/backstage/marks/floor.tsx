import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { z } from 'zod';
import { isSameValue, valueAt, withValueAt } from '../../content/json-values';
import type { FieldPath } from '../../content/problem';
import { walkFields } from '../../content/references';
import type { Blow } from '../../content/schemas/attack';
import { clamp, degreesOf, radians } from '../../core/maths';
import { rangeOf } from '../forms/shape';
import { followDrag, pointIn, takeSliderKey } from '../widgets/drag';
import { useSize } from '../widgets/hooks';
import { cornersOf, type Handle, listHandles, listMarks, performerOf, type RangedBlow } from './floor-plan';

export interface FloorProps {
  blow: RangedBlow;
  schema: z.ZodType;
  attacker: { name: string; radius: number };
  /** Changes to one field are one undo step until `settle`. */
  set: (field: FieldPath, value: number) => void;
  settle: () => void;
}

const STEPS = { u: 0.1, '°': 1 };
const MARGIN_PIXELS = 46;
const PERFORMER_RADIUS = 0.45;
/** So that a small mark does not fill the floor, and has room to be dragged larger. In u. */
const LEAST_VIEW = 9;

function outlineOf({ hitbox }: Blow): string {
  if (hitbox.shape === 'lane') return `M0 ${-hitbox.width / 2}h${hitbox.length}v${hitbox.width}H0z`;
  const ring = (r: number): string => `M${-r} 0a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0z`;
  const { radius } = hitbox;
  if (hitbox.shape === 'circle') return ring(radius) + (hitbox.holeRadius > 0 ? ring(hitbox.holeRadius) : '');
  const [x, y] = [Math.cos, Math.sin].map((part) => radius * part(radians(hitbox.arcDegrees / 2)));
  return `M0 0L${x} ${-y}A${radius} ${radius} 0 ${Number(hitbox.arcDegrees > 180)} 1 ${x} ${y}z`;
}

function limitsOf(schema: z.ZodType, blow: Blow, field: FieldPath): { min: number; max: number } {
  let limits = { min: 0, max: 0 };
  walkFields(schema, blow, (inner, _, path) => {
    if (inner instanceof z.ZodNumber && isSameValue(path, field)) limits = rangeOf(inner);
  });
  const { hitbox } = blow;
  if (hitbox.shape !== 'circle' || field[0] !== 'hitbox') return limits;
  return field[1] === 'radius'
    ? { ...limits, min: Math.max(limits.min, hitbox.holeRadius + STEPS.u) }
    : { ...limits, max: Math.min(limits.max, hitbox.radius - STEPS.u) };
}

/** A blow's marks on a floor of 1 u squares. A drag is shown as it goes, and stored when it ends. */
export function Floor({ blow: stored, schema, attacker, set, settle }: FloorProps): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const size = useSize(holder);
  const [dragged, setDragged] = useState<RangedBlow>();
  const blow = dragged ?? stored;
  // The view follows only the stored blow, or a handle would slide from under the pointer.
  const shown = [
    { x: -attacker.radius, y: 0 },
    performerOf(stored),
    ...listHandles(stored).map(({ at }) => at),
    ...listMarks(stored).flatMap((mark) => cornersOf(stored, mark)),
  ];
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const [least, most] = [Math.min, Math.max].map((pick) => pick(...shown.map((point) => point[axis])));
    return { middle: (least + most) / 2, length: Math.max(LEAST_VIEW, most - least) };
  });
  const room = (pixels: number): number => Math.max(1, pixels - 2 * MARGIN_PIXELS);
  const pixel = Math.max(across.length / room(size.width), down.length / room(size.height));
  const [width, height] = [size.width * pixel, size.height * pixel];
  const view = { x: across.middle - width / 2, y: down.middle - height / 2, width, height };

  const fit = ({ field, unit }: Handle, value: number): number => {
    const { min, max } = limitsOf(schema, stored, field);
    return Number(clamp(Math.round(value / STEPS[unit]) * STEPS[unit], min, max).toFixed(2));
  };
  const grab = (handle: Handle, press: PointerEvent): void => {
    const before = Number(valueAt(stored, handle.field));
    const grabbedAt = handle.read(pointIn(svg.current!, press));
    let value = before;
    followDrag(press, {
      move(_right, _down, event) {
        value = fit(handle, before + handle.read(pointIn(svg.current!, event)) - grabbedAt);
        setDragged(withValueAt(stored, handle.field, value) as RangedBlow);
      },
      end(how) {
        settle();
        if (how === 'released' && value !== before) set(handle.field, value);
        settle();
        setDragged(undefined);
      },
    });
  };
  const handles = listHandles(blow);
  const performer = performerOf(blow);
  return (
    <div ref={holder} class="bs-floor">
      <svg ref={svg} viewBox={Object.values(view).join(' ')} role="group" aria-label="The mark on the floor">
        <pattern id="bs-floor-lines" width={1} height={1} patternUnits="userSpaceOnUse">
          <path d="M0 1V0H1" stroke-width={pixel * 1.5} />
        </pattern>
        <rect {...view} fill="url(#bs-floor-lines)" />
        {blow.range !== undefined && <circle class="bs-floor-range" r={blow.range} />}
        {listMarks(blow).map(({ x, y, angle, beat }) => (
          <path
            class={beat === 0 ? 'bs-floor-mark' : 'bs-floor-mark bs-later'}
            d={outlineOf(blow)}
            transform={`translate(${x} ${y}) rotate(${degreesOf(angle)})`}
            onPointerDown={(event) => grab(handles[0], event)}
          />
        ))}
        <circle class="bs-floor-attacker" r={Math.max(attacker.radius, 14 * pixel)} />
        <circle class="bs-floor-performer" cx={performer.x} r={Math.max(PERFORMER_RADIUS, 14 * pixel)} />
        {handles.map((handle) => {
          const value = Number(valueAt(blow, handle.field));
          const { min, max } = limitsOf(schema, blow, handle.field);
          const text = handle.unit === 'u' ? `${value} u` : `${value}°`;
          return (
            <g
              key={handle.label}
              class="bs-handle"
              transform={`translate(${handle.at.x} ${handle.at.y}) scale(${pixel})`}
              onPointerDown={(event) => grab(handle, event)}
            >
              <circle
                r={7}
                role="slider"
                tabindex={0}
                aria-label={`${handle.label} on the floor`}
                aria-valuemin={min}
                aria-valuemax={max}
                aria-valuenow={value}
                aria-valuetext={text}
                onBlur={settle}
                onKeyDown={(event) => {
                  const steps = takeSliderKey(event, 10);
                  if (steps !== 0) set(handle.field, fit(handle, value + steps * STEPS[handle.unit]));
                }}
              />
              <text y={handle.at.y > 0 ? 21 : -17}>{`${handle.label} ${text}`}</text>
            </g>
          );
        })}
      </svg>
      <small>
        <i class="bs-floor-attacker" /> {attacker.name} <i class="bs-floor-performer" /> Performer
      </small>
    </div>
  );
}
