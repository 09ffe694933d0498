// The entries of the collection, and their text.
import { performersInBillingOrder, defaultPerformer } from '../../content/billing';
import type { Content } from '../../content/catalog';
import type { IconColours } from '../../content/fields';
import { PLAYER_STATS, RARITIES, type Rarity } from '../../content/stats';
import { findUnlocker, listLocked, UNLOCKABLE_KINDS, type Unlocker } from '../../content/unlocks';
import { earnedIn } from '../../save/career/caravan';
import { foundKey, type FoundKind } from '../../save/career/measure-run';
import type { Career } from '../../save/career/progress';
import { type Build, createBuild, maxCopiesOf, resolveStats } from '../../sim/read';
import { describePerk } from '../../text/describe-rule';
import { formatModifier } from '../../text/format';
import { formatCount } from '../format';
import type { LabelledValue } from '../view-data';

export interface CollectionEntry {
  kind: FoundKind;
  id: string;
  name: string;
  blurb: string;
  icon: string;
  iconColours?: IconColours;
  rarity?: Rarity;
  isFound: boolean;
  /** The feat or wagon that would open it, while it is locked. */
  lock: Unlocker | undefined;
  /** A feat or a wagon has opened it. */
  isUnlocked: boolean;
  /** Where to look for it. */
  hint: string;
  values: LabelledValue[];
}

type Definition = Pick<CollectionEntry, 'id' | 'name' | 'blurb' | 'icon' | 'iconColours' | 'rarity'>;

function listDefinitions(content: Content, kind: FoundKind): readonly Definition[] {
  if (kind === 'performers') return performersInBillingOrder(content);
  if (kind === 'items')
    return content.items.list.toSorted((a, b) => RARITIES.indexOf(a.rarity) - RARITIES.indexOf(b.rarity));
  if (kind === 'talents')
    return content.talents.list.toSorted((a, b) => (a.performer ?? '').localeCompare(b.performer ?? ''));
  return content[kind].list;
}

function hintAt(content: Content, kind: FoundKind, id: string): string {
  const acts = content.config.run.acts.map((act) => content.acts.get(act));
  switch (kind) {
    case 'performers':
      return 'Waiting in the wings. Choose them for a run.';
    case 'weapons':
      return 'Offered at a level-up, while a weapon slot is free.';
    case 'showstoppers': {
      const { weapon, talent } = content.showstoppers.get(id);
      return `${content.weapons.get(weapon).name} and ${content.talents.get(talent).name}`;
    }
    case 'talents': {
      const { performer } = content.talents.get(id);
      return `Offered at a level-up${performer ? `, to the ${content.performers.get(performer).name} alone` : ''}.`;
    }
    case 'items':
      if (content.items.get(id).isCursed) return 'Cursed. Offered at the stall, and among a chest’s choices.';
      return 'Found in chests. The dearer the chest, the rarer the prize.';
    default: {
      // An Act names its cast in many fields, and any of them will do.
      const act = acts.find((each) => JSON.stringify(each).includes(`"${id}"`));
      return act ? `Has a seat for the ${act.name}.` : 'Comes only in somebody else’s company.';
    }
  }
}

function listCareerTotals({ totals }: Career, kind: FoundKind, id: string): LabelledValue[] {
  const total = (label: string, measure: string): LabelledValue => ({
    label,
    value: formatCount(totals[`${measure}/${id}`] ?? 0),
  });
  if (kind === 'performers') return [total('Runs', 'runs'), total('Curtain Calls', 'victories')];
  return kind === 'weapons' ? [total('Damage dealt, in all', 'damage')] : [];
}

/** What one copy or level does, in the words of its card. */
export function describeEffects(
  content: Content,
  { kind, id }: CollectionEntry,
): { values: LabelledValue[]; rules: string[] } {
  if (kind === 'enemies' || kind === 'elites' || kind === 'headliners') {
    const { health, speed } = content.bestiary.get(id);
    return {
      values: [
        { label: 'Health, at first', value: formatCount(health) },
        { label: 'Speed', value: String(speed) },
      ],
      rules: [],
    };
  }
  if (kind !== 'performers' && kind !== 'talents' && kind !== 'items') return { values: [], rules: [] };
  const build: Build = {
    ...createBuild(),
    items: kind === 'items' ? [id] : [],
    talents: kind === 'talents' ? [{ id, rarity: 'common' }] : [],
  };
  const owner = kind === 'talents' ? content.talents.get(id).performer : kind === 'performers' ? id : undefined;
  const stats = resolveStats(content, owner ?? defaultPerformer(content), build);
  const values: LabelledValue[] = content[kind]
    .get(id)
    .modifiers.map((modifier) => ({ label: PLAYER_STATS[modifier.stat].label, value: formatModifier(modifier) }));
  if (kind === 'items')
    values.push({ label: 'Stack limit', value: String(maxCopiesOf(content, content.items.get(id))) });
  return {
    values,
    rules: describePerk({ content, stats, level: 1 }, { kind, id }),
  };
}

export function listCollection(content: Content, career: Career, kind: FoundKind): CollectionEntry[] {
  const lockable = UNLOCKABLE_KINDS.find((each) => each === kind);
  const locked = lockable ? listLocked(content, lockable, earnedIn(career)) : [];
  return listDefinitions(content, kind).map(({ id, name, blurb, icon, iconColours, rarity }) => {
    const unlocker = lockable && findUnlocker(content, lockable, id);
    return {
      kind,
      id,
      name,
      blurb,
      icon,
      iconColours,
      rarity,
      isFound: career.found.includes(foundKey(kind, id)),
      lock: locked.includes(id) ? unlocker : undefined,
      isUnlocked: unlocker !== undefined && !locked.includes(id),
      hint: hintAt(content, kind, id),
      values: listCareerTotals(career, kind, id),
    };
  });
}
