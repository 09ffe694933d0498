import type { ComponentChildren, VNode } from 'preact';
import { Icon } from './icon';
import './button.css';

export interface ButtonProps {
  children: ComponentChildren;
  onPress: () => void;
  look?: 'primary' | 'plain' | 'quiet';
  icon?: string;
  /** Escape and the pad's east button press it. */
  isBack?: boolean;
  /** The Pause control presses it. */
  isPauseToggle?: boolean;
  isFirstFocus?: boolean;
  /** For one of a set of tabs or choices. */
  isSelected?: boolean;
  /** What a screen reader says, where the text is not enough. */
  label?: string;
}

/** A ticket stub. */
export function Button(props: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button button-${props.look ?? 'plain'}`}
      onClick={() => props.onPress()}
      aria-label={props.label}
      aria-pressed={props.isSelected}
      data-back={props.isBack || undefined}
      data-shortcut={props.isPauseToggle ? 'pause' : undefined}
      data-autofocus={props.isFirstFocus || undefined}
    >
      {props.icon && <Icon name={props.icon} />}
      <span>{props.children}</span>
    </button>
  );
}
