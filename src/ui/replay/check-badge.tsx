import type { VNode } from 'preact';
import type { CheckProgress } from '../../save/replay/replay-check';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';
import { type ReadableStore, useStore } from '../use-store';
import { ProofBadge } from './race';

export interface CheckState extends CheckProgress {
  /** From 0 to 1. */
  share: number;
}

export function CheckBadge({ check }: { check: ReadableStore<CheckState> }): VNode {
  const verdict = useStore(check, (state) => state.verdict);
  const percent = useStore(check, ({ share }) => Math.floor(100 * share));
  if (verdict) return <ProofBadge isVerified={verdict.isVerified} />;
  return (
    <span class="proof-badge" translate={false}>
      <Icon name={ICONS.clock} /> Checking, {percent}%
    </span>
  );
}
