import type { VNode } from 'preact';
import { useUi } from '../context';
import { formatScore } from '../format';
import './box-office.css';

/** Its rim shows where the bonus comes from. It jumps each time that it passes a whole number. */
function Multiplier(): VNode {
  const { value, nearnessShare, flairShare, isVictoryLap } = useUi((state) => state.multiplier);
  const isTaught = useUi((state) => state.hint?.id === 'light');
  return (
    <span
      class={`multiplier ${isVictoryLap ? 'multiplier-lap' : ''} ${isTaught ? 'multiplier-taught' : ''}`}
      style={{ '--nearness': nearnessShare, '--heat': nearnessShare + flairShare }}
      role="img"
      aria-label={`Multiplier ${value}`}
    >
      <i class="multiplier-rays" />
      <i class="multiplier-dial" />
      <b key={Math.floor(value)}>
        <small>×</small>
        {value.toFixed(1)}
      </b>
    </span>
  );
}

function Score(): VNode {
  return <b translate={false}>{formatScore(useUi((state) => state.boxOffice))}</b>;
}

export function BoxOffice(): VNode {
  return (
    <div class="box-office">
      <p class="box-office-score">
        <span>Box Office</span> <Score />
      </p>
      <Multiplier />
    </div>
  );
}
