// Which damage numbers are shown: one for each enemy, none on top of another, and never more than a few dozen.
import { Vector3 } from 'three';
import type { FeelTuning } from '../../../content/schemas/config/feel';

/** A hit, or the number that a run of hits on one enemy has become. */
export class DamageNumber {
  readonly anchor = new Vector3();
  serial = 0;
  amount = 0;
  isCrit = false;
  /** It is on an enemy with a brain. */
  isNotable = false;
  /** Its middle, in window heights from the window's. */
  screenX = 0;
  screenY = 0;
  /** How far above its anchor that is. */
  rise = 0;
  hitSeconds = 0;
}

/** From one glyph to the next, in heights of a digit. */
export const GLYPH_ADVANCE = 0.78;
const ORDINARY_SHARE = 0.75;
/** A new number needs this many times its own room, so that a slight drift does not remove it. */
const NEW_NUMBER_MARGIN = 1.5;

export class NumberLayout {
  /** Only the first `count` are shown, oldest first. */
  readonly numbers: DamageNumber[];
  count = 0;
  /** The share of the places that may be used: less in a crush. */
  share = 1;

  constructor(private readonly tuning: FeelTuning['numbers']) {
    this.numbers = Array.from({ length: tuning.maxShown }, () => new DamageNumber());
  }

  addHit(hit: DamageNumber): void {
    const number = this.findRun(hit) ?? this.open(hit);
    if (!number) return;
    number.anchor.copy(hit.anchor);
    number.amount += hit.amount;
    number.isCrit = hit.isCrit || (number.isCrit && number.hitSeconds === hit.hitSeconds);
    number.screenX = hit.screenX;
    number.screenY = hit.screenY;
    number.hitSeconds = hit.hitSeconds;
  }

  /** Forgets those whose time is up, and the lesser or older of any two that have come to overlap. */
  prune(nowSeconds: number): void {
    const { numbers } = this;
    for (let i = this.count - 1; i >= 0; i--) {
      if (nowSeconds - numbers[i].hitSeconds >= this.tuning.seconds) this.remove(i);
    }
    for (let i = this.count - 1; i >= 0; i--) if (this.isCovered(i)) this.remove(i);
  }

  remove(index: number): void {
    const { numbers } = this;
    const removed = numbers[index];
    this.count--;
    for (let i = index; i < this.count; i++) numbers[i] = numbers[i + 1];
    numbers[this.count] = removed;
  }

  private findRun(hit: DamageNumber): DamageNumber | undefined {
    for (let i = 0; i < this.count; i++) {
      const number = this.numbers[i];
      if (number.serial === hit.serial && hit.hitSeconds - number.hitSeconds <= this.tuning.mergeSeconds) return number;
    }
    return undefined;
  }

  /** A hit gives way to any equal or better number near it. When the places are full, it takes a lesser one's. */
  private open(hit: DamageNumber): DamageNumber | undefined {
    const { numbers, tuning } = this;
    let oldestLesser = -1;
    for (let i = this.count - 1; i >= 0; i--) {
      if (rankOf(numbers[i]) < rankOf(hit)) oldestLesser = i;
      else if (numbers[i].serial !== hit.serial && this.overlap(numbers[i], hit, true)) return undefined;
    }
    if (this.count >= tuning.maxShown * this.share * (rankOf(hit) > 0 ? 1 : ORDINARY_SHARE)) {
      if (oldestLesser < 0) return undefined;
      this.remove(oldestLesser);
    }
    const number = numbers[this.count++];
    number.serial = hit.serial;
    number.isNotable = hit.isNotable;
    number.isCrit = false;
    number.amount = 0;
    return number;
  }

  private isCovered(index: number): boolean {
    const number = this.numbers[index];
    for (let i = 0; i < this.count; i++) {
      const lead = rankOf(this.numbers[i]) - rankOf(number) || i - index;
      if (lead > 0 && this.overlap(this.numbers[i], number, false)) return true;
    }
    return false;
  }

  private overlap(a: DamageNumber, b: DamageNumber, isNew: boolean): boolean {
    const { height, critScale } = this.tuning;
    const room = isNew ? height * NEW_NUMBER_MARGIN : height;
    const heightA = a.isCrit ? room * critScale : room;
    const heightB = b.isCrit ? room * critScale : room;
    if (2 * Math.abs(a.screenY - b.screenY) >= heightA + heightB) return false;
    return 2 * Math.abs(a.screenX - b.screenX) < GLYPH_ADVANCE * (heightA * glyphsIn(a) + heightB * glyphsIn(b));
  }
}

function rankOf({ isCrit, isNotable }: DamageNumber): number {
  return isNotable ? 2 : Number(isCrit);
}

function glyphsIn({ amount, isCrit }: DamageNumber): number {
  return (amount < 100 ? 2 : amount < 1000 ? 3 : 4) + Number(isCrit);
}
