import type { Content } from '../../content/catalog';
import type { WeaponLook } from '../../content/schemas/weapon-look';
import type { PlayerView } from '../../sim/read';

/** A weapon's look at one level. */
export interface LookAtLevel extends WeaponLook {
  /** Enlarges what is not a hitbox. */
  readonly growth: number;
  readonly link: NonNullable<WeaponLook['link']>;
}

const STREAK = [{ style: 'streak', width: 0.3, endWidth: 0.4, seconds: 0.2, opacity: 1, isFlash: false }] as const;
const PLAIN_LINK = { strike: STREAK, jump: STREAK };

/** Each promotion that has been reached replaces the parts that it names. */
export function lookAtLevel(look: WeaponLook, level: number): LookAtLevel {
  const reached = look.promotions.filter(({ fromLevel }) => fromLevel <= level);
  const promoted = reached
    .toSorted((a, b) => a.fromLevel - b.fromLevel)
    .reduce<WeaponLook>((before, promotion) => Object.assign({}, before, promotion), look);
  return { ...promoted, link: promoted.link ?? PLAIN_LINK, growth: 1 + look.growthPerLevel * (level - 1) };
}

/** Every weapon's look at every level, worked out once. */
export class WeaponLooks {
  private readonly looks: readonly (readonly LookAtLevel[])[];

  constructor(private readonly content: Content) {
    const levels = { length: content.config.progression.maxWeaponLevel };
    this.looks = content.arms.list.map(({ look }) =>
      Array.from(levels, (_, index) => lookAtLevel(content['weapon-looks'].get(look), index + 1)),
    );
  }

  /** `weapon` is an index into `content.arms`. */
  at(weapon: number, level: number): LookAtLevel {
    const looks = this.looks[weapon];
    return looks[Math.min(level, looks.length) - 1];
  }

  /** At the level at which it is held, or at the first if its shots have outlasted it. */
  held({ stats: { weapons } }: PlayerView, id: string): LookAtLevel {
    let level = 1;
    for (let slot = 0; slot < weapons.length; slot++) if (weapons[slot].weapon.id === id) level = weapons[slot].level;
    return this.at(this.content.arms.indexOf(id), level);
  }
}
