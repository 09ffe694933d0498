import type { VNode } from 'preact';
import { useServices, useUi } from '../context';
import { WARE_STAMPS } from '../format';
import { ICONS } from '../icons';
import { CardPicture, ChangeRow } from '../pieces/card';
import { ShortcutGlyph } from '../pieces/glyph';
import { Icon } from '../pieces/icon';
import { useRarityTint } from '../pieces/medallion';
import { CARD_SHORTCUTS, takeFromTray } from '../tray-controls';
import type { TrayAction, TrayCard } from '../troupe-data';
import './tray.css';

interface EntryProps {
  type: 'button';
  tabIndex: number;
  'aria-current': boolean;
  onPointerDown: () => void;
  onPointerEnter: () => void;
}

/** On the press, not the click: that same press captures the mouse, and no click follows. */
function useEntry(place: number): EntryProps {
  const { store, actions } = useServices();
  return {
    type: 'button',
    tabIndex: -1,
    'aria-current': useUi((state) => state.trayFocus === place),
    onPointerEnter: () => store.setState({ trayFocus: place }),
    onPointerDown() {
      const cue = takeFromTray(store, place);
      if (cue) actions.playCue(cue);
    },
  };
}

function Price({ price }: { price: number }): VNode {
  return (
    <b class="tray-price">
      <Icon name={ICONS.tickets} /> {price}
    </b>
  );
}

/** Every card shows its first line, and the one in focus all of them. */
function CardEntry({ entry: { card, price, availability }, place }: { entry: TrayCard; place: number }): VNode {
  const { name, blurb, heading, level, rules = [], changes, kind, rarity, isCursed, upgradedStat } = card;
  const { rarities } = useServices().content.config.progression;
  const isNew = !upgradedStat && !rarity;
  const facts = [
    upgradedStat || isCursed ? heading : '',
    rarity && rarities[rarity].name,
    level === 1 ? 'New' : level && `Level ${level}`,
  ];
  return (
    <button
      {...useEntry(place)}
      class={`tray-card token-${kind}`}
      style={useRarityTint(rarity)}
      aria-disabled={availability !== 'on-sale'}
    >
      <CardPicture card={card} />
      <span class="tray-words">
        <span class="tray-name">
          <b>{name}</b>
          {WARE_STAMPS[availability] ?? (price !== undefined && <Price price={price} />)}
        </span>
        <small class={isCursed ? 'tray-cursed' : ''}>{facts.filter(Boolean).join(' · ')}</small>
        <span class="tray-lines">
          {isNew && <span>{blurb}</span>}
          {rules.map((rule) => (
            <span key={rule}>{rule}</span>
          ))}
          {changes.map((change) => (
            <ChangeRow key={change.label} change={change} />
          ))}
        </span>
      </span>
      {place < CARD_SHORTCUTS.length && <ShortcutGlyph shortcut={CARD_SHORTCUTS[place]} />}
    </button>
  );
}

function ActionEntry({
  entry: { shortcut, label, left, price, isOpen },
  place,
}: {
  entry: TrayAction;
  place: number;
}): VNode {
  return (
    <button {...useEntry(place)} class="tray-action" aria-disabled={!isOpen}>
      <ShortcutGlyph shortcut={shortcut} /> {label} {left !== undefined && <b>×{left}</b>}
      {price !== undefined && <Price price={price} />}
    </button>
  );
}

/** Cards and the stall, for a player whose show does not stop. */
export function TrayView(): VNode | null {
  const tray = useUi((state) => state.tray);
  const isBanishing = useUi((state) => state.trayMode === 'banishing');
  const isSent = useUi((state) => state.trayPick !== null);
  const hasPad = useUi((state) => state.glyphs.device === 'pad');
  if (!tray) return null;
  const { offerNumber, title, waiting, cards, actions } = tray;
  return (
    <section
      key={offerNumber}
      class={`tray ${isSent ? 'tray-sent' : ''} ${isBanishing ? 'tray-banishing' : ''}`}
      aria-label="Cards"
    >
      <header>
        <h2 aria-live="polite">{isBanishing ? 'Banish which?' : title}</h2>
        {waiting > 0 && <b class="tray-waiting">+{waiting} more</b>}
        <small>
          {hasPad ? (
            <>
              <ShortcutGlyph shortcut="trayPrevious" /> <ShortcutGlyph shortcut="trayNext" />{' '}
              <ShortcutGlyph shortcut="trayPick" />
            </>
          ) : (
            <>
              <Icon name={ICONS.mouse} /> Wheel, click
            </>
          )}
        </small>
      </header>
      {cards.map((entry, place) => (
        <CardEntry key={place} entry={entry} place={place} />
      ))}
      <footer>
        {actions.map((entry, index) => (
          <ActionEntry key={entry.shortcut} entry={entry} place={cards.length + index} />
        ))}
      </footer>
    </section>
  );
}
