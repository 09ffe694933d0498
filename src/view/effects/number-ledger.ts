// Which damage numbers are shown: one for each enemy, none on top of another, and never more than a few dozen.
import { Vector3 } from 'three';
import type { FeelTuning } from '../../content/schemas/config/feel';

/** A hit, or the number that a run of hits on one enemy has become. */
export class DamageNumber {
  readonly anchor = new Vector3();
  entity = 0;
  serial = 0;
  amount = 0;
  isCrit = false;
  /** It is on an enemy with a brain. */
  isNotable = false;
  /** Where its anchor is in the window, in window heights. */
  screenX = 0;
  screenY = 0;
  hitSeconds = 0;
}

const ORDINARY_SHARE = 0.75;
/** The room that a number needs, in heights of a digit. */
const ROOM = { across: 2.3, up: 1.15 };

export class NumberLedger {
  /** Only the first `count` are shown. */
  readonly numbers: DamageNumber[];
  count = 0;

  constructor(private readonly tuning: FeelTuning['numbers']) {
    this.numbers = Array.from({ length: tuning.maxShown }, () => new DamageNumber());
  }

  note(hit: DamageNumber): void {
    for (let i = 0; i < this.count; i++) {
      const number = this.numbers[i];
      if (number.serial !== hit.serial || hit.hitSeconds - number.hitSeconds > this.tuning.mergeSeconds) continue;
      number.amount += hit.amount;
      number.isCrit = hit.isCrit || (number.isCrit && number.hitSeconds === hit.hitSeconds);
      number.hitSeconds = hit.hitSeconds;
      return;
    }
    const number = this.findPlace(hit);
    if (!number) return;
    number.anchor.copy(hit.anchor);
    number.entity = hit.entity;
    number.serial = hit.serial;
    number.amount = hit.amount;
    number.isCrit = hit.isCrit;
    number.isNotable = hit.isNotable;
    number.screenX = hit.screenX;
    number.screenY = hit.screenY;
    number.hitSeconds = hit.hitSeconds;
  }

  /** Forgets those whose time is up. The rest keep their order. */
  expire(nowSeconds: number): void {
    const { numbers } = this;
    let kept = 0;
    for (let i = 0; i < this.count; i++) {
      const number = numbers[i];
      if (nowSeconds - number.hitSeconds >= this.tuning.seconds) continue;
      numbers[i] = numbers[kept];
      numbers[kept++] = number;
    }
    this.count = kept;
  }

  /** A hit takes the place of a lesser one in its way, and gives way to any other. */
  private findPlace(hit: DamageNumber): DamageNumber | undefined {
    const { numbers, tuning } = this;
    let lesser: DamageNumber | undefined;
    let lesserInTheWay: DamageNumber | undefined;
    for (let i = 0; i < this.count; i++) {
      const other = numbers[i];
      const isLesser = rankOf(other) < rankOf(hit);
      if (isLesser) lesser ??= other;
      if (other.serial !== hit.serial && !this.overlap(other, hit)) continue;
      if (!isLesser && other.serial !== hit.serial) return undefined;
      lesserInTheWay = other;
    }
    if (lesserInTheWay) return lesserInTheWay;
    const limit = rankOf(hit) > 0 ? tuning.maxShown : tuning.maxShown * ORDINARY_SHARE;
    return this.count < limit ? numbers[this.count++] : lesser;
  }

  private overlap(a: DamageNumber, b: DamageNumber): boolean {
    const { height, critScale } = this.tuning;
    const size = height * (a.isCrit || b.isCrit ? critScale : 1);
    return Math.abs(a.screenX - b.screenX) < ROOM.across * size && Math.abs(a.screenY - b.screenY) < ROOM.up * size;
  }
}

function rankOf({ isCrit, isNotable }: DamageNumber): number {
  return isNotable ? 2 : Number(isCrit);
}
