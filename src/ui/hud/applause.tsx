import type { VNode } from 'preact';
import { useUi } from '../context';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';
import { Meter } from '../pieces/meter';
import './applause.css';

export function Applause(): VNode {
  const { share, isOvation } = useUi((state) => state.applause);
  return (
    <div class={`applause ${isOvation ? 'applause-ovation' : ''}`}>
      <Meter label="Applause" class="applause-meter" share={share} />
      <span class="applause-label" aria-hidden="true">
        <Icon name={ICONS.applause} /> {isOvation ? 'Standing Ovation!' : 'Applause'}
      </span>
    </div>
  );
}

export function TrickCallView(): VNode | null {
  const call = useUi((state) => state.trickCall);
  if (!call) return null;
  return (
    <p key={call.key} class="trick-call">
      <Icon name={call.icon} />
      {call.text}
      {call.times > 1 && <b translate={false}>×{call.times}</b>}
    </p>
  );
}
