// What a player has picked, and the numbers that follow from it.
import type { Rarity } from '../../content/stats';

/** A tick that has not come, and may not. */
export const NEVER = -1;

/** A level of a Talent, or an upgrade, as it was picked. */
export interface Picked {
  id: string;
  rarity: Rarity;
}

export interface HeldWeapon {
  id: string;
  /** Its level is one more than the length of this. */
  upgrades: readonly Picked[];
  cooldownSeconds: number;
  /** The heading from the Performer to its first orbiter; the others are evenly spaced. */
  orbitAngle: number;
  /** What it has turned into, and when. */
  showstopper: string | null;
  turnedTick: number;
}

export interface HeldBoon {
  id: string;
  stacks: number;
  /** Multiplies what each stack gives. */
  strength: number;
  grantedTick: number;
  /** NEVER for one that lasts the run. */
  endTick: number;
}

export interface Build {
  weapons: readonly HeldWeapon[];
  /** One entry for each level of each Talent. */
  talents: readonly Picked[];
  /** One entry for each copy. */
  items: readonly string[];
  boons: readonly HeldBoon[];
  /** Those in force, which count as perks. */
  houseRules: readonly string[];
}

export type Card =
  | { type: 'weapon'; id: string }
  | { type: 'item'; id: string }
  | { type: 'upgrade' | 'talent'; id: string; rarity: Rarity }
  | { type: 'tickets' | 'heal' };

export function createBuild(): Build {
  return { weapons: [], talents: [], items: [], boons: [], houseRules: [] };
}

export function createHeldWeapon(id: string): HeldWeapon {
  return { id, upgrades: [], cooldownSeconds: 0, orbitAngle: 0, showstopper: null, turnedTick: NEVER };
}

export function talentLevel(build: Build, id: string): number {
  return build.talents.filter((picked) => picked.id === id).length;
}
