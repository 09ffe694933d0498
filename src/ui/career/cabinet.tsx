import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { bestToward } from '../../save/career/feats';
import type { FoundKind } from '../../save/career/measure-run';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { Figures } from '../pieces/figures';
import { Icon } from '../pieces/icon';
import { Medallion, useRarityTint } from '../pieces/medallion';
import { Rubric } from '../pieces/panel';
import { Scroll } from './book';
import './cabinet.css';
import { describeWorkings, type Exhibit } from './exhibits';
import { FeatCard } from './feat-card';
import { useCareer } from './locks';

const TOKEN_CLASSES: Partial<Record<FoundKind, string>> = {
  weapons: 'token-weapon',
  talents: 'token-talent',
  items: 'token-item',
};

const MOST_CAPTIONED = 20;

/** A feat names its prize, so that is no secret, before or after the feat. */
function titleOf({ name, isFound, lock, isUnlocked, kind }: Exhibit): string {
  return isFound || lock || isUnlocked || kind === 'performers' ? name : 'Not yet seen';
}

export function Badge({ exhibit: { kind, icon, rarity, isFound, lock } }: { exhibit: Exhibit }): VNode {
  return (
    <span
      class={`badge badge-${kind} ${TOKEN_CLASSES[kind] ?? ''} ${isFound ? '' : 'badge-unfound'}`}
      data-rarity={rarity}
      style={useRarityTint(rarity)}
    >
      <Medallion icon={icon} />
      {lock && <Icon name={ICONS.locked} />}
    </span>
  );
}

function Placard({ exhibit }: { exhibit: Exhibit }): VNode {
  const { content } = useServices();
  const { rarities } = content.config.progression;
  const { rules, figures } = describeWorkings(content, exhibit);
  const career = useCareer();
  const { isFound, lock, isUnlocked, rarity } = exhibit;
  return (
    <Scroll label="About it" class="placard">
      <Badge exhibit={exhibit} />
      <h3>{titleOf(exhibit)}</h3>
      {rarity && <Rubric>{rarities[rarity].name}</Rubric>}
      {isUnlocked && !isFound && <b>Unlocked</b>}
      {(isFound || !lock) && <p>{isFound ? exhibit.blurb : exhibit.hint}</p>}
      {isFound && rules.map((rule) => <b key={rule}>{rule}</b>)}
      {isFound && <Figures figures={[...figures, ...exhibit.figures]} />}
      {lock && <Rubric>To unlock</Rubric>}
      {lock && <FeatCard feat={lock} amount={bestToward(lock, career)} />}
    </Scroll>
  );
}

/** Shelves of things, and a placard for the one that has the focus. */
export function Cabinet({ exhibits }: { exhibits: readonly Exhibit[] }): VNode {
  const [shown, setShown] = useState(0);
  const isRoomy = exhibits.length <= MOST_CAPTIONED;
  return (
    <div class="cabinet">
      <div class={`shelves ${isRoomy ? 'shelves-roomy' : ''}`} data-scroll>
        {exhibits.map((exhibit, index) => (
          <button
            key={`${exhibit.kind}/${exhibit.id}`}
            type="button"
            aria-label={`${titleOf(exhibit)}${exhibit.lock ? ', locked' : exhibit.isUnlocked ? ', unlocked' : ''}`}
            aria-current={index === shown}
            onFocus={() => setShown(index)}
            onClick={() => setShown(index)}
          >
            <Badge exhibit={exhibit} />
            {isRoomy && titleOf(exhibit)}
          </button>
        ))}
      </div>
      {exhibits.length > 0 && <Placard exhibit={exhibits[shown]} />}
    </div>
  );
}
