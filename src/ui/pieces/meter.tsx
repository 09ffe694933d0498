import type { VNode } from 'preact';
import './meter.css';

export interface MeterProps {
  label: string;
  /** From 0 to 1. */
  share: number;
  class: string;
  /** A pale bar lingers where the fill has just been. */
  showsLoss?: boolean;
}

/** A candy-striped bar. The fill slides, so changing it lays nothing out. --fill is its colour. */
export function Meter({ label, share, class: extraClass, showsLoss }: MeterProps): VNode {
  const style = { translate: `${((share - 1) * 100).toFixed(2)}%` };
  return (
    <span class={`meter ${extraClass}`} role="progressbar" aria-label={label} aria-valuenow={Math.round(share * 100)}>
      {showsLoss && <i class="meter-loss" style={style} />}
      <i class="meter-fill" style={style} />
    </span>
  );
}
