import type { VNode } from 'preact';
import { Sign, type SignName } from './sign';

export interface ActionProps {
  label: string;
  onPress: () => void;
  sign?: SignName;
  /** `bare` shows the sign alone, and keeps the label for the tooltip and screen readers. */
  look?: 'primary' | 'plain' | 'danger' | 'bare';
  hint?: string;
  isDisabled?: boolean;
  /** For a switch. */
  isOn?: boolean;
}

/** Backstage's button. */
export function Action({ label, onPress, sign, look = 'plain', hint, isDisabled, isOn }: ActionProps): VNode {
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
      {sign && <Sign name={sign} />}
      {!isBare && label}
    </button>
  );
}
