import type { Decal } from '../../../content/schemas/flourish';
import { isOver } from '../../../sim/state';
import type { Frame } from '../../layer';
import { Cue } from '../cue';
import type { Kit } from '../kit';
import type { Armoury } from './armoury';
import { type Presenter, readPlace } from './presenter';

const PLAIN_PATCH: readonly Decal[] = [{ shape: 'slick', radius: 1, seconds: 1, opacity: 0.7, isFlash: false }];

/** What lies on the floor and hurts: drawn afresh each frame, so that it lasts exactly as long as it does. */
export class Patches implements Presenter {
  private readonly cue = new Cue();

  constructor(
    private readonly kit: Kit,
    private readonly armoury: Armoury,
  ) {}

  show(frame: Frame): void {
    if (isOver(frame.world)) return;
    const { cue } = this;
    const { conditions, decals, flourishes } = this.kit;
    const { content, components, members } = frame.world;
    const { Body, Projectile } = components;
    for (let i = 0; i < members.Projectile.length; i++) {
      const patch = members.Projectile[i];
      if (content.arms.list[Projectile.weapon[patch]].delivery.type !== 'patch') continue;
      const look = this.armoury.at(Projectile.weapon[patch], Projectile.level[patch]);
      const serial = Body.serial[patch];
      const age = 1 - (Projectile.ticksLeft[patch] - frame.alpha) / Projectile.lifeTicks[patch];
      cue.at(readPlace(frame, patch, cue.position));
      cue.colour = conditions.colourOf(look.colours[serial % look.colours.length]);
      cue.opacity = conditions.ownOpacity;
      cue.scale = Body.radius[patch];
      cue.share = conditions.shotShare;
      const painted = look.patch?.decals ?? PLAIN_PATCH;
      for (let each = 0; each < painted.length; each++) decals.showAged(painted[each], cue, age, serial % 97);
      const sheds = look.patch?.sheds;
      if (!sheds) continue;
      for (let beats = conditions.beats(sheds.perSecond, serial); beats > 0; beats--) {
        flourishes.play(sheds.flourish, cue);
      }
    }
  }
}
