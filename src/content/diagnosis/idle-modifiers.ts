// Modifiers that are well formed, and that the rest of the content leaves without effect.
import type { Content } from '../catalog';
import type { FieldPath, Finding } from '../problem';
import type { Conversion } from '../schemas/perk';
import type { Weapon } from '../schemas/weapon';
import { isSharedStat, type PlayerStat, type WeaponStat } from '../stats';

interface Modifier<Stat> {
  stat: Stat;
  amount: number;
}

/** One list of a file, and where it stands. */
interface Listed<Entry> {
  folder: string;
  id: string;
  path: FieldPath;
  list: readonly Entry[];
}

function findIdleIn<Entry>(
  lists: readonly Listed<Entry>[],
  whyIdle: (entry: Entry, from: Listed<Entry>) => string | undefined,
): Finding[] {
  return lists.flatMap((from) =>
    from.list.flatMap((entry, index): Finding[] => {
      const why = whyIdle(entry, from);
      const { folder, id, path } = from;
      return why
        ? [{ concern: 'no-effect', folder, id, path: [...path, index], message: `It does nothing: ${why}.` }]
        : [];
    }),
  );
}

function whyCancelled({ stat }: Modifier<string>, { list }: Listed<Modifier<string>>): string | undefined {
  const sum = list.reduce((total, other) => total + (other.stat === stat ? other.amount : 0), 0);
  return sum === 0 ? `the amounts of "${stat}" here add up to 0` : undefined;
}

function whyIdleOnWeapon(
  { stat, amount }: Modifier<WeaponStat>,
  weapon: Weapon,
  { config }: Content,
): string | undefined {
  if (stat === 'critDamage' && !weapon.supports.includes('critChance'))
    return `"${weapon.id}" does not support "critChance", so it never crits`;
  if (stat === 'attackSpeed' && amount > 0 && weapon.intervalSeconds <= config.combat.minIntervalSeconds)
    return `"${weapon.id}" already fires as fast as minIntervalSeconds of config/combat.json allows`;
  return undefined;
}

function whyIdleOnPerformer(stat: PlayerStat, { arms, config: { combat, progression } }: Content): string | undefined {
  if (isSharedStat(stat) && !arms.list.some(({ supports }) => supports.includes(stat)))
    return `no weapon supports "${stat}"`;
  if (stat === 'dodge' && combat.maxDodgePercent === 0) return 'maxDodgePercent of config/combat.json is 0';
  if (stat === 'lifesteal' && combat.maxLifestealSharePerSecond === 0)
    return 'maxLifestealSharePerSecond of config/combat.json is 0';
  if (stat === 'luck' && progression.luckShiftPerPoint === 0 && progression.procChancePerLuck === 0)
    return 'config/progression.json gives luck no effect';
  return undefined;
}

export function findIdleModifiers(content: Content): Finding[] {
  const perkFolders = ['talents', 'items', 'boons'] as const;
  const upgrades = content.upgrades.list.map(({ id, modifiers }) => ({
    folder: 'upgrades',
    id,
    path: ['modifiers'],
    list: modifiers,
  }));
  const modifiers = [...perkFolders, 'performers' as const].flatMap((folder) =>
    content[folder].list.map(({ id, modifiers: list }) => ({ folder, id, path: ['modifiers'], list })),
  );
  const conversions: Listed<Conversion>[] = [
    ...perkFolders.flatMap((folder) =>
      content[folder].list.map(({ id, conversions: list }) => ({ folder, id, path: ['conversions'], list })),
    ),
    ...content.performers.list.map(({ id, passive }) => ({
      folder: 'performers',
      id,
      path: ['passive', 'conversions'],
      list: passive?.conversions ?? [],
    })),
  ];
  const gains = [...content.config.combat.baseStats, ...modifiers.flatMap(({ list }) => list)];
  const given = new Set(gains.filter(({ amount }) => amount > 0).map(({ stat }) => stat));
  const weaponOf = (upgrade: string): Weapon => content.weapons.get(content.upgrades.get(upgrade).weapon);
  return [
    ...findIdleIn(
      upgrades,
      (each, from) => whyCancelled(each, from) ?? whyIdleOnWeapon(each, weaponOf(from.id), content),
    ),
    ...findIdleIn(modifiers, (each, from) => whyCancelled(each, from) ?? whyIdleOnPerformer(each.stat, content)),
    ...findIdleIn(conversions, ({ stat, of }) =>
      given.has(of) ? whyIdleOnPerformer(stat, content) : `nothing gives any "${of}"`,
    ),
  ];
}
