import type { VNode } from 'preact';
import './edges.css';
import { radians } from '../../core/maths';
import { useUi } from '../context';
import { Medallion } from '../pieces/medallion';
import { type EdgePointer, type PointerName, PRESSURE_SIDES } from '../view-data';
import { isBannerAbove } from './banner-place';
import { isHealthLow } from './vitals';

const BANNER_HALF_WIDTH_DEGREES = 55;
const POINTER_LABELS: Record<PointerName, string> = {
  headlinerPointer: 'The way to the Headliner',
  doorPointer: 'The way to the Stage Door',
  zonePointer: 'The way back into the light',
  trialPointer: 'The way to your Sideshow',
  showtimePointer: 'A Showtime comes from here',
  surgePointer: 'A surge comes from here',
};

interface EdgeArrowProps extends EdgePointer {
  label: string;
  class: string;
  style?: Record<string, string>;
}

/** Placed on an ellipse, which avoids the HUD in the corners. */
export function EdgeArrow({ label, icon, angleDegrees, distance, class: extraClass, style }: EdgeArrowProps): VNode {
  const angle = radians(angleDegrees);
  return (
    <span
      class={`pointer ${extraClass}`}
      style={{ ...style, '--across': Math.sin(angle).toFixed(3), '--down': (-Math.cos(angle)).toFixed(3) }}
      role="img"
      aria-label={label}
    >
      <i style={{ rotate: `${angleDegrees}deg` }} />
      <Medallion icon={icon} />
      {distance !== null && <b>{distance} m</b>}
    </span>
  );
}

function Pointer({ of }: { of: PointerName }): VNode | null {
  const pointer = useUi((state) => state[of]);
  const hasBannerAbove = useUi(isBannerAbove);
  if (!pointer) return null;
  const isUnderBanner = hasBannerAbove && Math.abs(pointer.angleDegrees) < BANNER_HALF_WIDTH_DEGREES;
  const classes = `pointer-${of} ${pointer.distance === null ? 'pointer-warning' : ''} ${isUnderBanner ? 'pointer-aside' : ''}`;
  return <EdgeArrow {...pointer} label={POINTER_LABELS[of]} class={classes} />;
}

export function EdgePointers(): VNode {
  return (
    <div class="pointers">
      <Pointer of="headlinerPointer" />
      <Pointer of="doorPointer" />
      <Pointer of="zonePointer" />
      <Pointer of="trialPointer" />
      <Pointer of="showtimePointer" />
      <Pointer of="surgePointer" />
    </div>
  );
}

/** A glow at each edge beyond which the crowd presses. */
export function Pressure(): VNode {
  const levels = useUi((state) => state.pressure);
  return (
    <>
      {PRESSURE_SIDES.map((side, index) => (
        <i key={side} class={`pressure pressure-${side} fades`} style={{ opacity: levels[index] }} />
      ))}
    </>
  );
}

export function HurtVignette(): VNode {
  const hurt = useUi((state) => state.hurt);
  return (
    <>
      {useUi(isHealthLow) && <div class="vignette vignette-low" />}
      <div class={`vignette vignette-hurt fades ${hurt > 0 ? '' : 'vignette-healed'}`} style={{ opacity: hurt }} />
    </>
  );
}
