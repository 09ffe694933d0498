import { type Point3, ReusedPoint } from '../../core/vectors';
import { CrowdSearch } from '../crowd/crowd-grid';
import { ENTITY_CAPACITY } from '../ecs/component';

/** Asks for the nearest enemy in range and in sight of `origin`, other than those spared. */
export class TargetSearch {
  readonly origin: Point3 = new ReusedPoint();
  range = 0;
  readonly candidates = new CrowdSearch();
  /** From the origin to each candidate. */
  readonly gaps = new Float64Array(this.candidates.found.length);
  readonly aimPoint: Point3 = new ReusedPoint();
  /** Serials to pass over, for a shot whose victims' entity ids may have been reused. */
  private readonly sparedSerials: number[] = [];
  private sparedSerialCount = 0;
  private readonly sparedInRound = new Int32Array(ENTITY_CAPACITY);
  private round = 1;

  spareNobody(): void {
    this.round++;
    this.sparedSerialCount = 0;
  }

  spare(enemy: number): void {
    this.sparedInRound[enemy] = this.round;
  }

  spareSerial(serial: number): void {
    this.sparedSerials[this.sparedSerialCount++] = serial;
  }

  isSpared(enemy: number, serial: number): boolean {
    for (let i = 0; i < this.sparedSerialCount; i++) if (this.sparedSerials[i] === serial) return true;
    return this.sparedInRound[enemy] === this.round;
  }
}
