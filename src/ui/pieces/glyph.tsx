import type { VNode } from 'preact';
import { useUi } from '../context';
import type { Control, Glyphs } from '../store';
import './pieces.css';

/** A key cap, or a pad's button. */
export function Glyph({ label, device = 'keyboard' }: { label: string; device?: Glyphs['device'] }): VNode {
  return <kbd class={`glyph glyph-${device}`}>{label}</kbd>;
}

/** Whatever the player has bound to a control, on the device last used. */
export function ControlGlyph({ control }: { control: Control }): VNode {
  const { device, labels } = useUi((state) => state.glyphs);
  return <Glyph label={labels[control]} device={device} />;
}
