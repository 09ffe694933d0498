import type { VNode } from 'preact';
import type { CheckResult } from '../editing/checker';
import { Dialog } from '../widgets/dialog';
import { Preview, type PreviewProps } from './preview';

export interface PlayingProps {
  /** Such as "with Cannon". */
  what: string;
  checked: CheckResult;
  stage: PreviewProps['stage'];
  close: () => void;
}

/** The game over the whole window, with the player's own controls. */
export function Playing({ what, checked, stage, close }: PlayingProps): VNode {
  return (
    <Dialog title={`Playing ${what}. Nothing is saved. Escape frees the mouse.`} close={close} class="bs-playing">
      <Preview checked={checked} scene="play" stage={stage} hasSound takesInput />
    </Dialog>
  );
}
