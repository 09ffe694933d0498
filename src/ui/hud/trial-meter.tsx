import type { VNode } from 'preact';
import { useUi } from '../context';
import { Icon } from '../pieces/icon';
import { Meter } from '../pieces/meter';
import './trial-meter.css';

export function TrialMeter(): VNode | null {
  const trial = useUi((state) => state.trial);
  if (!trial) return null;
  return (
    <div class="hint trial">
      <Icon name={trial.icon} />
      <b>{trial.goal}</b>
      <Meter label={trial.name} share={trial.share} class="trial-meter" />
    </div>
  );
}
