import type { VNode } from 'preact';
import type { Content } from '../../content/catalog';
import { MEASURES } from '../../content/measures';
import type { Feat } from '../../content/schemas/feat';
import { UNLOCKABLE_KINDS } from '../../content/unlocks';
import { unlocksSomething } from '../../save/career/feats';
import { useServices } from '../context';
import { formatClock, formatCount } from '../format';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';
import { Medallion } from '../pieces/medallion';
import { Meter } from '../pieces/meter';
import type { Named } from '../view-data';
import './feat-card.css';

function listUnlocked(content: Content, { unlocks }: Feat): Named[] {
  return UNLOCKABLE_KINDS.flatMap((kind) =>
    unlocks[kind].flatMap((id) => (content[kind].has(id) ? content[kind].get(id) : [])),
  );
}

/** `amount` is the progress toward the goal; undefined once the feat is earned. */
export function FeatCard({ feat, amount }: { feat: Feat; amount: number | undefined }): VNode {
  const { content } = useServices();
  const { measure, atLeast } = feat.goal;
  const format = MEASURES[measure].isClock ? formatClock : formatCount;
  const isEarned = amount === undefined;
  return (
    <div class={`feat ${isEarned ? 'feat-earned' : ''}`}>
      <Medallion icon={feat.icon} />
      <div>
        <p class="feat-name">
          {feat.name}
          {isEarned && <span class="screen-reader-only">, earned</span>}
        </p>
        <p class="feat-blurb">{feat.blurb}</p>
        {!isEarned && atLeast > 1 && (
          <p class="feat-progress">
            <Meter label={feat.name} class="feat-meter" share={amount / atLeast} />
            {format(amount)} of {format(atLeast)}
          </p>
        )}
        <p class="feat-prizes">
          {isEarned && unlocksSomething(feat) && <b aria-hidden="true">Unlocked</b>}
          {listUnlocked(content, feat).map(({ name, icon }) => (
            <span key={name}>
              <Icon name={isEarned ? icon : ICONS.locked} />
              <span class="screen-reader-only">Unlocks</span> {name}
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}
