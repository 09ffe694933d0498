import { type Color, Vector3 } from 'three';
import type { Content } from '../../../content/catalog';
import type { FeelTuning } from '../../../content/schemas/config/feel';
import { mayGather, PickupKind, PickupMotion } from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import { SPRITE_CELLS } from '../atlas/atlas';
import { FIRST_GEM } from '../batches/pickup-batch';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import { NO_ROOM, putColour, putVector } from '../pools/instance-pool';
import { type Presenter, readPlace } from './presenter';

/** A new drop swells to its size in this many ticks. */
const SWELL_TICKS = 7;
/** A merged gem grows by this share for each doubling past the largest size, up to the limit. */
const GROWTH_PER_DOUBLING = 0.07;
const MAX_GROWTH = 1.35;
/** A rushing pickup's tail is as long as this many ticks of its flight, up to the limit in u. */
const TAIL_TICKS = 3;
const LONGEST_TAIL = 1;
const MAX_SMEAR = 0.5;

/** Gems, Treats and Tickets. The simulation tosses and pulls them; this adds the swell, the smear and the tail. */
export class Pickups implements Presenter {
  private readonly emitter = new Emitter();
  private readonly rush = new Vector3();
  private readonly looks: FeelTuning['pickups'];
  private readonly gemValues: readonly number[];
  private readonly gemColours: readonly Color[];

  constructor(
    { config }: Content,
    private readonly effects: EffectBatches,
  ) {
    this.looks = config.feel.pickups;
    this.gemValues = config.pickups.gemValues;
    this.gemColours = this.looks.gems.map(({ colour }) => colourOf(colour));
  }

  show(frame: Frame): void {
    const { components, members, state } = frame.world;
    const { Body, Pickup } = components;
    const { emitter, rush } = this;
    const { pickups } = this.effects;
    const { values } = pickups;
    for (let i = 0; i < members.Pickup.length; i++) {
      const pickup = members.Pickup[i];
      if (!mayGather(frame.world, frame.world.player, pickup)) continue;
      const at = pickups.claim('essential');
      if (at === NO_ROOM) return;
      putVector(values, at, readPlace(frame, pickup, emitter.position));
      values[at + 7] = this.applyLook(frame, pickup);
      values[at + 3] =
        emitter.scale * Math.min(1, (state.tick - Body.bornTick[pickup] + frame.alpha + 1) / SWELL_TICKS);
      putColour(values, at + 4, emitter.colour);
      values[at + 8] = values[at + 9] = values[at + 10] = 0;
      values[at + 11] = Body.serial[pickup];
      if (Pickup.motion[pickup] !== PickupMotion.pulled || Pickup.pullSpeed[pickup] <= 0) continue;
      rush.x = Body.x[pickup] - Body.previousX[pickup];
      rush.y = Body.y[pickup] - Body.previousY[pickup];
      rush.z = Body.z[pickup] - Body.previousZ[pickup];
      const smear = Math.min(2, MAX_SMEAR / (rush.length() + 1e-6));
      values[at + 8] = rush.x * smear;
      values[at + 9] = rush.y * smear;
      values[at + 10] = rush.z * smear;
      emitter.position.y += 0.12 + 1.2 * emitter.scale;
      rush.multiplyScalar(-TAIL_TICKS).clampLength(0, LONGEST_TAIL);
      this.effects.strokes.show(this.looks.tail, emitter, rush.add(emitter.position));
    }
  }

  /** Sets the emitter's colour and radius, and returns the picture. */
  private applyLook({ world }: Frame, pickup: number): number {
    const { kind, value } = world.components.Pickup;
    const { emitter, looks, gemValues } = this;
    if (kind[pickup] !== PickupKind.gem) {
      const look = kind[pickup] === PickupKind.treat ? looks.treat : looks.ticket;
      emitter.colour = colourOf(look.colour);
      emitter.scale = look.radius;
      return SPRITE_CELLS[look.sprite];
    }
    let size = Math.min(gemValues.length, looks.gems.length) - 1;
    const surplus = value[pickup] / gemValues[size];
    while (size > 0 && gemValues[size] > value[pickup]) size--;
    emitter.colour = this.gemColours[size];
    emitter.scale = looks.gems[size].radius;
    if (surplus > 1) emitter.scale *= Math.min(MAX_GROWTH, 1 + GROWTH_PER_DOUBLING * Math.log2(surplus));
    return FIRST_GEM - size;
  }
}
