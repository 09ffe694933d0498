import type { VNode } from 'preact';
import './messages.css';
import { BillLine, RuleTerms } from '../bill/bill';
import { useSetting, useUi } from '../context';
import { ICONS } from '../icons';
import { ControlGlyph, ControlText } from '../pieces/glyph';
import { Icon } from '../pieces/icon';
import { Meter } from '../pieces/meter';

export function Hint(): VNode {
  const hint = useUi((state) => state.hint);
  return (
    <div role="status">
      {hint && (
        <p key={hint.id} class="hint">
          <Icon name={hint.icon} />
          <span>
            <ControlText text={hint.text} />
          </span>
        </p>
      )}
    </div>
  );
}

export function Caption(): VNode | null {
  const text = useUi((state) => state.caption?.text);
  const isWanted = useSetting('showCaptions');
  if (!isWanted || !text) return null;
  return (
    <p class="caption">
      <Icon name={ICONS.sound} /> {text}
    </p>
  );
}

export function FrameCounter(): VNode | null {
  const rate = useUi((state) => state.frameRate);
  const isWanted = useSetting('showFrameCounter');
  if (!isWanted || !rate) return null;
  return (
    <p class="frame-counter" translate={false}>
      {rate.perSecond} fps, slowest {rate.worstMilliseconds} ms
    </p>
  );
}

export function Prompt(): VNode | null {
  const prompt = useUi((state) => state.prompt);
  const gesture = useSetting('interactMode') === 'hold' ? 'Hold' : 'Press';
  if (!prompt) return null;
  const { name, icon, verb, terms, bill, price, shortfall, progress } = prompt;
  return (
    <div key={name} class={`prompt ${shortfall > 0 ? 'prompt-refused' : ''}`}>
      <span class="prompt-ring" role="progressbar" aria-label={name} aria-valuenow={Math.round(progress * 100)}>
        <svg class="prompt-arc" viewBox="-10 -10 20 20">
          <circle r="8.3" />
          <circle r="8.3" pathLength={1} stroke-dasharray={`${progress} 1`} />
        </svg>
        <Icon name={icon} />
      </span>
      <span class="prompt-words">
        <b>{name}</b>
        {terms && <i class="prompt-terms">{terms}</i>}
        {bill && (
          <span class="prompt-bill">
            <BillLine bill={{ ...bill, houseRule: null }} />
            {bill.houseRule !== null && <RuleTerms id={bill.houseRule} />}
          </span>
        )}
        {shortfall > 0 ? (
          <span>
            You need {shortfall} more {shortfall === 1 ? 'Ticket' : 'Tickets'}
          </span>
        ) : verb === null ? (
          <span>Climb the crowd to reach it</span>
        ) : (
          <span>
            {gesture} <ControlGlyph control="interact" /> to {verb.toLowerCase()}
          </span>
        )}
      </span>
      {price > 0 && (
        <b class="prompt-price">
          <Icon name={ICONS.tickets} /> {price}
        </b>
      )}
    </div>
  );
}

/** At the side: it can stay for minutes, and the middle is where marks are read. */
export function TrialMeter(): VNode | null {
  const trial = useUi((state) => state.trial);
  if (!trial) return null;
  return (
    <div class="hint sideshow">
      <Icon name={trial.icon} />
      <b>{trial.goal}</b>
      <Meter label={trial.name} share={trial.share} class="trial-meter" />
    </div>
  );
}
