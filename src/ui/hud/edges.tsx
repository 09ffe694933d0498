import type { VNode } from 'preact';
import { radians } from '../../core/maths';
import { useUi } from '../context';
import { Medallion } from '../pieces/medallion';
import { isHealthLow } from './vitals';
import './edges.css';

const BANNER_HALF_WIDTH_DEGREES = 55;

/** Placed on an ellipse, which avoids the HUD in the corners. */
function Pointer({ of, label }: { of: 'headlinerPointer' | 'doorPointer'; label: string }): VNode | null {
  const pointer = useUi((state) => state[of]);
  const hasBannerAbove = useUi((state) => state.banner !== null && state.banner.tone !== 'entrance');
  if (!pointer) return null;
  const isUnderBanner = hasBannerAbove && Math.abs(pointer.angleDegrees) < BANNER_HALF_WIDTH_DEGREES;
  const angle = radians(pointer.angleDegrees);
  const across = `calc(${Math.sin(angle).toFixed(3)} * var(--reach-x))`;
  const down = `calc(${(-Math.cos(angle)).toFixed(3)} * var(--reach-y))`;
  return (
    <span
      class={`pointer pointer-${of} ${isUnderBanner ? 'pointer-aside' : ''}`}
      style={{ translate: `${across} ${down}` }}
      role="img"
      aria-label={label}
    >
      <i style={{ rotate: `${pointer.angleDegrees}deg` }} />
      <Medallion icon={pointer.icon} />
      <b>{pointer.distance} m</b>
    </span>
  );
}

export function EdgePointers(): VNode {
  return (
    <div class="pointers">
      <Pointer of="headlinerPointer" label="The way to the Headliner" />
      <Pointer of="doorPointer" label="The way to the Stage Door" />
    </div>
  );
}

export function HurtVignette(): VNode {
  const hurt = useUi((state) => state.hurt);
  return (
    <>
      {useUi(isHealthLow) && <div class="vignette vignette-low" />}
      {hurt && <div key={hurt.key} class="vignette vignette-hurt fades" style={{ '--strength': hurt.strength }} />}
    </>
  );
}
