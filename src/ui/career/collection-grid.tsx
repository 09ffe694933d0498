import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { FoundKind } from '../../save/career/measure-run';
import { useServices } from '../context';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';
import { Medallion, useRarityTint } from '../pieces/medallion';
import { SectionHeading } from '../pieces/panel';
import { Picture } from '../pieces/picture';
import { ValueList } from '../pieces/value-list';
import { type CollectionEntry, describeEffects } from './collection-entries';
import { UnlockerCard } from './feat-card';
import { ScrollRegion } from './tabbed-screen';
import './collection-grid.css';

const TOKEN_CLASSES: Partial<Record<FoundKind, string>> = {
  weapons: 'token-weapon',
  showstoppers: 'token-weapon',
  talents: 'token-talent',
  items: 'token-item',
};

const MOST_CAPTIONED = 20;

/** Feats name what they unlock, so those names are never hidden. */
function titleOf({ name, isFound, lock, isUnlocked, kind }: CollectionEntry): string {
  return isFound || lock || isUnlocked || kind === 'performers' ? name : 'Not yet seen';
}

export function Badge({ entry }: { entry: CollectionEntry }): VNode {
  const { kind, icon, rarity, isFound, lock } = entry;
  return (
    <span
      class={`badge badge-${kind} ${TOKEN_CLASSES[kind] ?? ''} ${isFound ? '' : 'badge-unfound'}`}
      style={useRarityTint(rarity)}
    >
      {isFound && kind in TOKEN_CLASSES ? <Picture of={entry} /> : <Medallion icon={icon} />}
      {lock && <Icon name={ICONS.locked} />}
    </span>
  );
}

function EntryDetails({ entry }: { entry: CollectionEntry }): VNode {
  const { content } = useServices();
  const { rarities } = content.config.progression;
  const { rules, values } = describeEffects(content, entry);
  const { isFound, lock, isUnlocked, rarity } = entry;
  return (
    <ScrollRegion label="About it" class="entry-details">
      <Badge entry={entry} />
      <h3>{titleOf(entry)}</h3>
      {rarity && <SectionHeading>{rarities[rarity].name}</SectionHeading>}
      {isUnlocked && !isFound && <b>Unlocked</b>}
      {(isFound || !lock) && <p>{isFound ? entry.blurb : entry.hint}</p>}
      {isFound && rules.map((rule) => <b key={rule}>{rule}</b>)}
      {isFound && <ValueList values={[...values, ...entry.values]} />}
      {lock && <SectionHeading>To unlock</SectionHeading>}
      {lock && <UnlockerCard unlocker={lock} />}
    </ScrollRegion>
  );
}

/** Makes each entry a switch. */
interface Shelf {
  ids: readonly string[];
  toggle(id: string): void;
}

/** A grid of entries, with the details of the focused one. */
export function CollectionGrid({ entries, shelf }: { entries: readonly CollectionEntry[]; shelf?: Shelf }): VNode {
  const [shown, setShown] = useState(0);
  const isRoomy = entries.length <= MOST_CAPTIONED;
  return (
    <div class="collection-grid">
      <div class={`collection-tiles ${isRoomy ? 'collection-tiles-roomy' : ''}`} data-scroll>
        {entries.map((entry, index) => (
          <button
            key={`${entry.kind}/${entry.id}`}
            type="button"
            aria-label={`${titleOf(entry)}${entry.lock ? ', locked' : entry.isUnlocked ? ', unlocked' : ''}`}
            aria-current={index === shown}
            onFocus={() => setShown(index)}
            aria-pressed={shelf?.ids.includes(entry.id)}
            onMouseEnter={shelf && (() => setShown(index))}
            onClick={() => (shelf ? shelf.toggle(entry.id) : setShown(index))}
          >
            <Badge entry={entry} />
            {shelf?.ids.includes(entry.id) && <Icon name={ICONS.shelf} />}
            {isRoomy && titleOf(entry)}
          </button>
        ))}
      </div>
      {entries.length > 0 && <EntryDetails entry={entries.at(shown) ?? entries[0]} />}
    </div>
  );
}
