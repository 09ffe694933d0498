import type { VNode } from 'preact';
import { useSetting, useUi } from '../context';
import { ICONS } from '../icons';
import { ControlGlyph } from '../pieces/glyph';
import { Icon } from '../pieces/icon';
import './messages.css';

export function Prompt(): VNode | null {
  const prompt = useUi((state) => state.prompt);
  const gesture = useSetting('interactMode') === 'hold' ? 'Hold' : 'Press';
  if (!prompt) return null;
  const { name, icon, verb, terms, price, shortfall, progress } = prompt;
  return (
    <div key={name} class={`prompt ${shortfall > 0 ? 'prompt-refused' : ''}`}>
      <span class="prompt-ring" role="progressbar" aria-label={gesture} aria-valuenow={Math.round(progress * 100)}>
        <svg class="prompt-arc" viewBox="-10 -10 20 20">
          <circle r="8.3" />
          <circle r="8.3" pathLength={1} stroke-dasharray={`${progress} 1`} />
        </svg>
        <Icon name={icon} />
      </span>
      <span class="prompt-words">
        <b>{name}</b>
        {terms && <i class="prompt-terms">{terms}</i>}
        {shortfall > 0 ? (
          <span>
            You need {shortfall} more {shortfall === 1 ? 'Ticket' : 'Tickets'}
          </span>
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
