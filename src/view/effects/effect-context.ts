import type { IUniform } from 'three';
import type { FeelTuning } from '../../content/schemas/config/feel';
import { type ArenaView, createFlatArena } from '../../sim/read';
import { CoverageBudget } from './coverage-budget';
import { RandomTable } from './random-table';
import { ScreenSpace } from './screen-space';

/** Values that all effects read. The layer writes them on each frame. */
export class EffectContext {
  /** Seconds of play in this Act, shared with the shaders as `uNow`. */
  readonly clock: IUniform<number> = { value: 0 };
  deltaSeconds = 0;
  arena: ArenaView = createFlatArena(1);
  /** The player's setting, from 0 to 1. */
  flashes = 1;
  /** For the player's weapons: the setting, less as they multiply. */
  ownOpacity = 1;
  /** The player who is watching. */
  localSeat = 0;
  /** The shares of an impact's and of a pop's sprites that are thrown: less in a crush. */
  hitShare = 1;
  popShare = 1;
  /** The same, for trails. */
  shotShare = 1;
  /** From the Performer to the camera. */
  headingToEye = 0;
  /** The share of decoration that the quality preset wants. */
  density = 1;
  readonly randoms = new RandomTable();
  readonly screen = new ScreenSpace();
  /** For decoration, which is the players' own effects. What is essential is drawn in full. */
  readonly budgets: Record<keyof FeelTuning['coverage'], CoverageBudget>;
  readonly allBudgets: readonly CoverageBudget[];
  readonly largest: FeelTuning['largest'];
  private readonly partnerOpacity: number;

  constructor({ coverage, largest, troupe }: FeelTuning) {
    this.partnerOpacity = troupe.partnerOpacity;
    this.budgets = {
      sprites: new CoverageBudget(coverage.sprites),
      pops: new CoverageBudget(coverage.pops),
      strokes: new CoverageBudget(coverage.strokes),
      shots: new CoverageBudget(coverage.shots),
      decals: new CoverageBudget(coverage.decals),
      patches: new CoverageBudget(coverage.patches),
    };
    this.allBudgets = Object.values(this.budgets);
    this.largest = largest;
  }

  get now(): number {
    return this.clock.value;
  }

  reset(): void {
    this.clock.value = 0;
    this.randoms.reset();
    for (const budget of this.allBudgets) budget.reset();
  }

  /** For the weapons of the player in this seat. */
  opacityOf(seat: number): number {
    return this.ownOpacity * (seat === this.localSeat ? 1 : this.partnerOpacity);
  }

  /** How many pulses of a steady rate fall in this frame. Neighbouring seeds are out of step. */
  pulses(perSecond: number, seed: number): number {
    const beat = this.now * perSecond + seed * 0.382;
    return Math.floor(beat) - Math.floor(beat - this.deltaSeconds * perSecond);
  }
}
