import type { Decal } from '../../../content/schemas/flourish';
import { isOver } from '../../../sim/read';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import type { WeaponLooks } from '../weapon-looks';
import { type Presenter, readPlace } from './presenter';

const PLAIN_PATCH: readonly Decal[] = [{ shape: 'slick', radius: 1, seconds: 1, opacity: 0.7, isFlash: false }];

/** Damaging floor patches. They are redrawn on each frame, so they last exactly as long as their entities. */
export class Patches implements Presenter {
  private readonly emitter = new Emitter();

  constructor(
    private readonly effects: EffectBatches,
    private readonly weaponLooks: WeaponLooks,
  ) {}

  show(frame: Frame): void {
    if (isOver(frame.world)) return;
    const { emitter } = this;
    const { context, decals, flourishes } = this.effects;
    const { content, components, members } = frame.world;
    const { Body, Projectile } = components;
    for (let i = 0; i < members.Projectile.length; i++) {
      const patch = members.Projectile[i];
      if (content.arms.list[Projectile.weapon[patch]].delivery.type !== 'patch') continue;
      const look = this.weaponLooks.at(Projectile.weapon[patch], Projectile.level[patch]);
      const serial = Body.serial[patch];
      const age = 1 - (Projectile.ticksLeft[patch] - frame.alpha) / Projectile.lifeTicks[patch];
      emitter.at(readPlace(frame, patch, emitter.position));
      emitter.colour = context.colourOf(look.colours[serial % look.colours.length]);
      emitter.opacity = context.ownOpacity;
      emitter.scale = Body.radius[patch];
      emitter.share = context.shotShare;
      const painted = look.patch?.decals ?? PLAIN_PATCH;
      for (let each = 0; each < painted.length; each++) decals.showAged(painted[each], emitter, age, serial % 97);
      const sheds = look.patch?.sheds;
      if (!sheds) continue;
      for (let pulses = context.pulses(sheds.perSecond, serial); pulses > 0; pulses--) {
        flourishes.play(sheds.flourish, emitter);
      }
    }
  }
}
