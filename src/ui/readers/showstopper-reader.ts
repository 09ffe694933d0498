import type { Content } from '../../content/catalog';
import { type Card, dueShowstopper, type HeldWeapon, type PlayerView, type RunView } from '../../sim/read';
import type { StatChange } from '../../text/stat-changes';
import type { Holding, LabelledValue } from '../view-data';
import { isChoosing, type StoreUpdate, type UiFrame } from './reader';

const line = (label: string, after: string): StatChange => ({ label, before: '', after, isGain: true });

/** The card of the weapon that the chest on show has just turned. */
export function readShowstopper({ run }: UiFrame, ui: StoreUpdate): void {
  const { content, state, player } = run;
  const held = isChoosing(run, 'reward') && player.build.weapons.find(({ turnedTick }) => turnedTick === state.tick);
  if (!held || held.showstopper === null) return ui.set('showstopper', null);
  if (ui.shown.showstopper) return;
  const { name, blurb, icon, iconColours, weapon, talent } = content.showstoppers.get(held.showstopper);
  ui.set('showstopper', {
    name,
    blurb,
    icon,
    iconColours,
    kind: 'weapon',
    heading: 'Showstopper',
    rarity: 'legendary',
    level: undefined,
    changes: [line('Was', content.weapons.get(weapon).name), line('Partner', content.talents.get(talent).name)],
  });
}

export function showstopperStageOf(content: Content, player: PlayerView, held: HeldWeapon): Holding['showstopper'] {
  if (held.showstopper !== null) return 'turned';
  return dueShowstopper(content, player, held) && 'due';
}

/** The Talents with which a weapon can turn. */
export function listPartners({ showstoppers, talents }: Content, weaponId: string): LabelledValue[] {
  return showstoppers.list
    .filter(({ weapon }) => weapon === weaponId)
    .map(({ talent }) => ({ label: 'Partner', value: talents.get(talent).name }));
}

/** A new weapon's card names its partner, and a new Talent's names the held weapon that it would partner. */
export function listPartnerLines({ content, player: { build } }: RunView, card: Card): StatChange[] {
  if (card.type === 'weapon') return listPartners(content, card.id).map(({ label, value }) => line(label, value));
  if (card.type !== 'talent' || build.talents.some(({ id }) => id === card.id)) return [];
  return content.showstoppers.list
    .filter(({ weapon, talent }) => talent === card.id && build.weapons.some(({ id }) => id === weapon))
    .map(({ weapon }) => line('Partner of', content.weapons.get(weapon).name));
}
