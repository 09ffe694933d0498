import type { VNode } from 'preact';
import { MEASURES } from '../../content/measures';
import type { Feat } from '../../content/schemas/feat';
import { UNLOCKABLE_KINDS, type UnlockableKind, type Unlocker } from '../../content/unlocks';
import { countGuineasLeft } from '../../save/career/caravan';
import { bestToward, hasEarned, unlocksSomething } from '../../save/career/feats';
import { useServices } from '../context';
import { formatClock, formatCount, formatGuineas } from '../format';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';
import { Medallion } from '../pieces/medallion';
import { Meter } from '../pieces/meter';
import { useCareer } from './use-save';
import './feat-card.css';

/** For kinds that a name alone would not give away. */
const NOUNS: Partial<Record<UnlockableKind, string>> = {
  venues: 'Venue',
  headliners: 'Headliner',
  'house-rules': 'House rule',
  challenges: 'Challenge',
  costumes: 'Costume',
};

/** How to get it, in one line. */
export function describeUnlocker(unlocker: Unlocker): string {
  if ('goal' in unlocker) return unlocker.secretHint ?? unlocker.blurb;
  return `Buy it in the Caravan, for ${formatGuineas(unlocker.price)}.`;
}

export function Prizes({ of, isOpen }: { of: Unlocker; isOpen: boolean }): VNode {
  const { content } = useServices();
  return (
    <p class="feat-prizes">
      {isOpen && unlocksSomething(of) && <b aria-hidden="true">Unlocked</b>}
      {UNLOCKABLE_KINDS.flatMap((kind) =>
        of.unlocks[kind].map((id) => {
          const { name, icon } = content[kind].get(id);
          return (
            <span key={`${kind}/${id}`}>
              <Icon name={isOpen ? icon : ICONS.locked} />
              <span class="screen-reader-only">Unlocks</span> {kind in NOUNS ? `${NOUNS[kind]}: ${name}` : name}
            </span>
          );
        }),
      )}
    </p>
  );
}

interface ProgressProps {
  label: string;
  amount: number;
  goal: number;
  format?: (value: number) => string;
}

export function ProgressLine({ label, amount, goal, format = formatCount }: ProgressProps): VNode {
  return (
    <p class="feat-progress">
      <Meter label={label} class="feat-meter" share={Math.min(1, amount / goal)} />
      {format(Math.min(amount, goal))} of {format(goal)}
    </p>
  );
}

/** `amount` is the progress toward the goal; undefined once the feat is earned. */
export function FeatCard({ feat, amount }: { feat: Feat; amount: number | undefined }): VNode {
  const { measure, atLeast } = feat.goal;
  const format = MEASURES[measure].isClock ? formatClock : formatCount;
  const isEarned = amount === undefined;
  const isHidden = !isEarned && feat.secretHint !== undefined;
  return (
    <div class={`feat ${isEarned ? 'feat-earned' : ''}`}>
      <Medallion icon={isHidden ? ICONS.unknown : feat.icon} />
      <div>
        <p class="feat-name">
          {isHidden ? 'A secret' : feat.name}
          {isEarned && <span class="screen-reader-only">, earned</span>}
        </p>
        <p class="feat-blurb">{isHidden ? feat.secretHint : feat.blurb}</p>
        {!isEarned && !isHidden && atLeast > 1 && (
          <ProgressLine label={feat.name} amount={amount} goal={atLeast} format={format} />
        )}
        {!isHidden && <Prizes of={feat} isOpen={isEarned} />}
      </div>
    </div>
  );
}

/** A feat as the career stands with it, or a wagon that is still to be bought. */
export function UnlockerCard({ unlocker }: { unlocker: Unlocker }): VNode {
  const career = useCareer();
  if ('goal' in unlocker)
    return (
      <FeatCard feat={unlocker} amount={hasEarned(career, unlocker.id) ? undefined : bestToward(unlocker, career)} />
    );
  return (
    <div class="feat">
      <Medallion icon={unlocker.icon} />
      <div>
        <p class="feat-name">{unlocker.name}</p>
        <p class="feat-blurb">{describeUnlocker(unlocker)}</p>
        <ProgressLine label={unlocker.name} amount={countGuineasLeft(career)} goal={unlocker.price} />
      </div>
    </div>
  );
}
