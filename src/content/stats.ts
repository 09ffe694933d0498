// The two scopes of stats. Every stat is a sum; percent stats are summed as points and applied once.

export interface StatInfo {
  readonly label: string;
  /** `whole` stats never take a fraction; `bonus` is percent on top of 100; `percent` stands alone. */
  readonly form: 'number' | 'whole' | 'bonus' | 'percent';
  /** The sum stops here, above and below zero. It is far beyond any shipped build, and keeps a pack's numbers finite. */
  readonly limit: number;
}

const SHARED_STATS = {
  attackSpeed: { label: 'Attack speed', form: 'bonus', limit: 10_000 },
  critChance: { label: 'Crit chance', form: 'percent', limit: 10_000 },
  critDamage: { label: 'Crit damage', form: 'bonus', limit: 10_000 },
  size: { label: 'Size', form: 'bonus', limit: 1000 },
  count: { label: 'Count', form: 'whole', limit: 100 },
  projectileSpeed: { label: 'Projectile speed', form: 'bonus', limit: 1000 },
  duration: { label: 'Duration', form: 'bonus', limit: 1000 },
  bounce: { label: 'Bounces', form: 'whole', limit: 100 },
  chain: { label: 'Chains', form: 'whole', limit: 100 },
  pierce: { label: 'Pierce', form: 'whole', limit: 100 },
  knockback: { label: 'Knockback', form: 'bonus', limit: 1000 },
} as const satisfies Record<string, StatInfo>;

export const PLAYER_STATS = {
  maxHealth: { label: 'Max health', form: 'whole', limit: 1_000_000 },
  regeneration: { label: 'Health a second', form: 'number', limit: 100_000 },
  armour: { label: 'Armour', form: 'whole', limit: 100_000 },
  dodge: { label: 'Dodge', form: 'percent', limit: 1000 },
  speed: { label: 'Speed', form: 'bonus', limit: 1000 },
  extraJumps: { label: 'Extra jumps', form: 'whole', limit: 1000 },
  magnetRadius: { label: 'Magnet radius', form: 'number', limit: 1000 },
  xpGain: { label: 'XP gain', form: 'bonus', limit: 10_000 },
  ticketGain: { label: 'Ticket gain', form: 'bonus', limit: 10_000 },
  luck: { label: 'Luck', form: 'whole', limit: 10_000 },
  lifesteal: { label: 'Lifesteal', form: 'percent', limit: 1000 },
  damage: { label: 'Damage', form: 'bonus', limit: 100_000 },
  ...SHARED_STATS,
} as const satisfies Record<string, StatInfo>;

export const WEAPON_STATS = {
  damage: { label: 'Damage', form: 'whole', limit: 100_000 },
  reach: { label: 'Reach', form: 'bonus', limit: 1000 },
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
