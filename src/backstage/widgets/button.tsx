import type { VNode } from 'preact';
import { Glyph, type GlyphName } from './glyph';

export interface ButtonProps {
  label: string;
  onPress: () => void;
  glyph?: GlyphName;
  /** `bare` shows the glyph alone, and keeps the label for the tooltip and screen readers. */
  look?: 'primary' | 'plain' | 'danger' | 'bare';
  hint?: string;
  isDisabled?: boolean;
  /** For a switch. */
  isOn?: boolean;
}

export function Button({ label, onPress, glyph, look = 'plain', hint, isDisabled, isOn }: ButtonProps): VNode {
  const isBare = look === 'bare';
  return (
    <button
      type="button"
      class={`bs-button bs-button-${look}`}
      title={hint ?? (isBare ? label : undefined)}
      aria-label={isBare ? label : undefined}
      aria-pressed={isOn}
      disabled={isDisabled}
      onClick={() => onPress()}
    >
      {glyph && <Glyph name={glyph} />}
      {!isBare && label}
    </button>
  );
}
