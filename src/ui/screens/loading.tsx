import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import './loading.css';
import { actsOf, listHouseRules } from '../../sim/read';
import { BillLine, ChallengeLine, RuleTerms } from '../bill/bill';
import { useServices, useUi } from '../context';
import { ENDLESS_KICKER, formatActNumber } from '../format';
import { ICONS } from '../icons';
import { Valance } from '../pieces/drapes';
import { Icon } from '../pieces/icon';
import { Marquee, Ribbon } from '../pieces/marquee';
import { Meter } from '../pieces/meter';
import { Logo } from './logo';

function describeWait(actIndex: number): string {
  return actIndex === 0 ? formatActNumber(0) : `Intermission, then ${formatActNumber(actIndex)}`;
}

/** Every motion here is a transform or a fade, which goes on while the page's own thread is busy. */
function LoadingDetails(): VNode {
  const { content } = useServices();
  const { share, label, actIndex, mode, challenge, bill } = useUi((state) => state.loading);
  const { tips } = content.config.announcer;
  const [tip] = useState(() => tips[Math.floor(Math.random() * tips.length)]);
  const act = actIndex === null ? undefined : actsOf(content, { mode, challenge })[actIndex];
  return (
    <div class="loading-details">
      {act && actIndex !== null ? (
        <header class="loading-act">
          <Ribbon>{mode === 'sold-out' ? ENDLESS_KICKER : describeWait(actIndex)}</Ribbon>
          <Marquee pairs={30}>
            <h1>{act.name}</h1>
            <p>{act.blurb}</p>
          </Marquee>
        </header>
      ) : (
        <Logo />
      )}
      {act && bill && (
        <p class="loading-bill">
          {mode !== 'sold-out' && <BillLine bill={{ ...bill, houseRule: null }} />}
          {challenge !== undefined && <ChallengeLine id={challenge} />}
          {listHouseRules(content, { mode, challenge }, bill).map(({ id }) => (
            <RuleTerms key={id} id={id} />
          ))}
        </p>
      )}
      <div class="loading-juggle" aria-hidden="true">
        {[0, 1, 2].map((ball) => (
          <span key={ball} style={{ '--ball': ball }}>
            <i />
          </span>
        ))}
      </div>
      <Meter label="Loading" class="loading-meter" share={share} />
      <p class="loading-label" role="status">
        {label}
      </p>
      {act && (
        <p class="hint">
          <Icon name={ICONS.star} />
          {tip}
        </p>
      )}
    </div>
  );
}

/** Always there, so that the curtain can be seen to open on whatever has loaded. */
export function LoadingScreen(): VNode {
  const isLoading = useUi((state) => state.screen === 'loading');
  return (
    <div class="screen loading" inert={!isLoading}>
      <div class="curtain curtain-left" />
      <div class="curtain curtain-right" />
      <Valance />
      {isLoading && <LoadingDetails />}
    </div>
  );
}
