import type { VNode } from 'preact';
import { RARITIES } from '../../content/stats';
import { PRICE_LABEL } from '../../text/describe-rule';
import type { StatChange } from '../../text/stat-changes';
import { useServices } from '../context';
import { ICONS, STAT_ICONS } from '../icons';
import type { CardView } from '../view-data';
import { Icon } from './icon';
import { Medallion, useRarityTint } from './medallion';
import { Picture } from './picture';
import './card.css';

/** An upgrade shows its weapon, with a badge for what it changes. */
export function CardPicture({ card }: { card: CardView }): VNode {
  return (
    <span class="card-art">
      <Picture of={card} />
      {card.upgradedStat && (
        <span class="card-stat">
          <Icon name={STAT_ICONS[card.upgradedStat]} />
        </span>
      )}
    </span>
  );
}

export function ChangeRow({ change: { label, before, after, isGain } }: { change: StatChange }): VNode {
  return (
    <span class="value-row">
      <span class="row-label">{label}</span>
      {before && <span class="card-before">{before}</span>}
      {before && <span class="card-arrow" role="img" aria-label="becomes" />}
      <b class={`row-value card-after ${isGain ? '' : 'card-loss'}`}>{after}</b>
    </span>
  );
}

/** One offered choice. Its rarity shows as colour, as a word and as a count of stars. */
export function Card({ card }: { card: CardView }): VNode {
  const { name, blurb, heading, rarity, level, changes, kind, rules = [] } = card;
  const { rarities } = useServices().content.config.progression;
  const stars = rarity ? RARITIES.indexOf(rarity) + 1 : 0;
  return (
    <span
      class={`card card-${rarity ?? 'special'} ${card.isCursed ? 'card-cursed' : ''}`}
      style={useRarityTint(rarity)}
    >
      <span class="card-face">
        <span class="card-heading">
          <span>
            {card.isCursed && <Icon name={ICONS.curse} />} {heading}
          </span>
          {level !== undefined && level > 1 && <b>Level {level}</b>}
        </span>
        <span class={`card-picture token-${kind}`}>
          <CardPicture card={card} />
        </span>
        <span class="card-rarity">
          {Array.from({ length: stars }, (_, star) => (
            <Icon key={star} name={ICONS.star} />
          ))}
          <span>{rarity ? rarities[rarity].name : kind === 'weapon' ? 'Debut' : 'Gift'}</span>
        </span>
        <span class="card-name">{name}</span>
        <span class="card-blurb">{blurb}</span>
        <span class="card-changes">
          {rules.map((rule) => (
            <span key={rule} class={`card-rule ${rule.startsWith(PRICE_LABEL) ? 'card-price' : ''}`}>
              {rule}
            </span>
          ))}
          {changes.map((change) => (
            <ChangeRow key={change.label} change={change} />
          ))}
        </span>
      </span>
      <span class="card-back">
        <Medallion icon={ICONS.sight} />
      </span>
    </span>
  );
}
