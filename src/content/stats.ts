// The two scopes of stats. Every stat is a sum; percent stats are summed as points and applied once.

export interface StatInfo {
  readonly label: string;
  /** `whole` stats never take a fraction; `bonus` is percent on top of 100; `percent` stands alone. */
  readonly form: 'number' | 'whole' | 'bonus' | 'percent';
}

const SHARED_STATS = {
  attackSpeed: { label: 'Attack speed', form: 'bonus' },
  critChance: { label: 'Crit chance', form: 'percent' },
  critDamage: { label: 'Crit damage', form: 'bonus' },
  size: { label: 'Size', form: 'bonus' },
  count: { label: 'Count', form: 'whole' },
  projectileSpeed: { label: 'Projectile speed', form: 'bonus' },
  duration: { label: 'Duration', form: 'bonus' },
  bounce: { label: 'Bounces', form: 'whole' },
  chain: { label: 'Chains', form: 'whole' },
  pierce: { label: 'Pierce', form: 'whole' },
  knockback: { label: 'Knockback', form: 'bonus' },
} as const satisfies Record<string, StatInfo>;

export const PLAYER_STATS = {
  maxHealth: { label: 'Max health', form: 'whole' },
  regeneration: { label: 'Health a second', form: 'number' },
  armour: { label: 'Armour', form: 'whole' },
  dodge: { label: 'Dodge', form: 'percent' },
  speed: { label: 'Speed', form: 'bonus' },
  extraJumps: { label: 'Extra jumps', form: 'whole' },
  magnetRadius: { label: 'Magnet radius', form: 'number' },
  xpGain: { label: 'XP gain', form: 'bonus' },
  ticketGain: { label: 'Ticket gain', form: 'bonus' },
  luck: { label: 'Luck', form: 'whole' },
  lifesteal: { label: 'Lifesteal', form: 'percent' },
  damage: { label: 'Damage', form: 'bonus' },
  ...SHARED_STATS,
} as const satisfies Record<string, StatInfo>;

export const WEAPON_STATS = {
  damage: { label: 'Damage', form: 'whole' },
  reach: { label: 'Reach', form: 'bonus' },
  ...SHARED_STATS,
} as const satisfies Record<string, StatInfo>;

export type PlayerStat = keyof typeof PLAYER_STATS;
export type WeaponStat = keyof typeof WEAPON_STATS;
/** A stat of the player's that also counts for each weapon that supports it. */
export type SharedStat = keyof typeof SHARED_STATS;

export const PLAYER_STAT_IDS = Object.keys(PLAYER_STATS) as PlayerStat[];
export const WEAPON_STAT_IDS = Object.keys(WEAPON_STATS) as WeaponStat[];

export function unitOfStat({ form }: StatInfo): string {
  return form === 'bonus' || form === 'percent' ? '%' : '';
}

export function isSharedStat(stat: string): stat is SharedStat {
  return stat in SHARED_STATS;
}

export const RARITIES = ['common', 'uncommon', 'rare', 'epic', 'legendary'] as const;
export type Rarity = (typeof RARITIES)[number];
