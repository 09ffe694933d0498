import type { VNode } from 'preact';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { ShortcutGlyph } from '../pieces/glyph';
import { Icon } from '../pieces/icon';
import type { Offer } from '../screen-data';
import '../pieces/button.css';
import './offer-actions.css';

interface OfferActionsProps {
  offer: Offer;
  /** The next card that is pressed will be banished. */
  isBanishing: boolean;
  onBanish: () => void;
}

/** Reroll, skip and banish, each with how many are left. */
export function OfferActions({ offer, isBanishing, onBanish }: OfferActionsProps): VNode {
  const { actions, content } = useServices();
  const { skipTickets } = content.config.progression;
  const buttons = [
    { verb: 'reroll', text: 'Reroll', hint: 'Deal other cards', isOpen: offer.canReroll },
    { verb: 'skip', text: 'Skip', hint: `Take ${skipTickets} Tickets instead`, isOpen: offer.left.skip > 0 },
    {
      verb: 'banish',
      text: isBanishing ? 'Cancel' : 'Banish',
      hint: isBanishing ? 'Keep them all' : 'Drop a card from this run',
      isOpen: offer.banishable.includes(true),
    },
  ] as const;
  return (
    <div class="offer-actions">
      {buttons.map(({ verb, text, hint, isOpen }) => (
        <div key={verb} class="offer-action">
          <button
            type="button"
            class="button button-plain"
            disabled={!isOpen || (isBanishing && verb !== 'banish')}
            aria-label={`${text}, ${offer.left[verb]} left`}
            aria-describedby={`hint-${verb}`}
            data-shortcut={verb}
            data-back={(isBanishing && verb === 'banish') || undefined}
            onClick={() => (verb === 'banish' ? onBanish() : actions.choose(0, verb))}
          >
            <Icon name={ICONS[verb]} />
            <span>{text}</span>
            <b>×{offer.left[verb]}</b>
          </button>
          <small>
            <ShortcutGlyph shortcut={verb} /> <span id={`hint-${verb}`}>{hint}</span>
          </small>
        </div>
      ))}
    </div>
  );
}
