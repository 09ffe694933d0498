// Cards and items that the rules of an offer always pass over.
import type { Content } from '../catalog';
import { CONFIG_FOLDER } from '../paths';
import { type FieldPath, type Finding, neverMet } from '../problem';

const CARD_NAMES = { weapon: 'weapon', upgrade: 'upgrade', talent: 'Talent' } as const;
const NO_GAIN = 'It is never offered, because it gains nothing. Give it an amount above 0.';

function* checkTuning({ config: { progression }, items }: Content): Iterable<Finding> {
  const at = (path: FieldPath, message: string): Finding => neverMet(CONFIG_FOLDER, 'progression', path, message);
  for (const [type, name] of Object.entries(CARD_NAMES)) {
    if (progression.cardWeights[type as keyof typeof CARD_NAMES] === 0)
      yield at(['cardWeights', type], `No ${name} is ever offered at a level-up.`);
  }
  if (progression.weaponSlots === 1) yield at(['weaponSlots'], 'No weapon is ever offered: the first fills the slot.');
  if (progression.maxWeaponLevel === 1) yield at(['maxWeaponLevel'], 'No upgrade is ever offered.');
  for (const [rarity, { weight }] of Object.entries(progression.rarities)) {
    const count = items.list.filter((item) => item.rarity === rarity).length;
    if (weight === 0 && count > 0)
      yield at(['rarities', rarity, 'weight'], `No item of this rarity is ever drawn, and the game has ${count}.`);
  }
}

function* checkCards({ upgrades, talents }: Content): Iterable<Finding> {
  for (const { id, modifiers } of upgrades.list) {
    if (modifiers.every(({ amount }) => amount < 0)) yield neverMet('upgrades', id, ['modifiers'], NO_GAIN);
  }
  for (const { id, modifiers, conversions, triggers, rules } of talents.list) {
    if (triggers.length + rules.length === 0 && [...modifiers, ...conversions].every(({ amount }) => amount < 0))
      yield neverMet('talents', id, ['modifiers'], NO_GAIN);
  }
}

function* checkShowstoppers({ showstoppers, upgrades, config }: Content): Iterable<Finding> {
  const upgradable = new Set(upgrades.list.map(({ weapon }) => weapon));
  const firstOfPair = new Map<string, string>();
  for (const { id, weapon, talent } of showstoppers.list) {
    const rival = firstOfPair.get(`${weapon}/${talent}`);
    if (rival) yield neverMet('showstoppers', id, ['talent'], `This weapon and Talent always turn into "${rival}".`);
    else firstOfPair.set(`${weapon}/${talent}`, id);
    if (!upgradable.has(weapon) && config.progression.maxWeaponLevel > 1)
      yield neverMet('showstoppers', id, ['weapon'], `"${weapon}" has no upgrade, so it never reaches its top level.`);
  }
}

export function findNeverOffered(content: Content): Finding[] {
  return [...checkTuning(content), ...checkCards(content), ...checkShowstoppers(content)];
}
