import { Color, type IUniform } from 'three';
import { type Arena, createFlatArena } from '../../sim/arena/arena';
import { Dice } from './dice';

/** What every effect depends on this frame. The layer writes it; the parts read it. */
export class Conditions {
  /** Seconds of play in this Act, shared with the shaders as `uNow`. */
  readonly clock: IUniform<number> = { value: 0 };
  deltaSeconds = 0;
  arena: Arena = createFlatArena(1);
  /** The player's setting, from 0 to 1. */
  flashes = 1;
  /** For the player's weapons: the setting, less as they multiply. */
  ownOpacity = 1;
  /** The shares of an impact's and of a pop's sprites that are thrown: less in a crush. */
  hitShare = 1;
  popShare = 1;
  /** The same, for trails. */
  shotShare = 1;
  /** From the Performer to the camera. */
  headingToEye = 0;
  /** The share of decoration that the quality preset wants. */
  density = 1;
  readonly dice = new Dice();
  private readonly colours = new Map<string, Color>();

  get now(): number {
    return this.clock.value;
  }

  reset(): void {
    this.clock.value = 0;
    this.dice.reset();
  }

  /** The linear form of a `#rrggbb`. Shared, so not to be changed. */
  colourOf(hex: string): Color {
    let colour = this.colours.get(hex);
    if (!colour) this.colours.set(hex, (colour = new Color(hex)));
    return colour;
  }

  /** How many beats of something that repeats fell in this frame. Neighbouring seeds are out of step. */
  beats(perSecond: number, seed: number): number {
    const beat = this.now * perSecond + seed * 0.382;
    return Math.floor(beat) - Math.floor(beat - this.deltaSeconds * perSecond);
  }
}
