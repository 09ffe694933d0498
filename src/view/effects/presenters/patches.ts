import type { Decal } from '../../../content/schemas/flourish';
import { isOver } from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import { GROUND_FORESHORTENING, unitDecal } from '../batches/decals';
import { MERGING_SHAPES, PATCH_LAYERS } from '../batches/patch-material';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import type { WeaponLooks } from '../weapon-looks';
import { type Presenter, readPlace } from './presenter';

const LAYERS = Object.values(PATCH_LAYERS);
const PLAIN_PATCH: readonly Decal[] = [unitDecal('slick', 0.7)];

/** Damaging floor patches. They are redrawn on each frame, so they last exactly as long as their entities. */
export class Patches implements Presenter {
  private readonly emitter = new Emitter();

  constructor(
    private readonly effects: EffectBatches,
    private readonly weaponLooks: WeaponLooks,
  ) {}

  show(frame: Frame): void {
    if (isOver(frame.world)) return;
    const { content, components, members } = frame.world;
    for (const layer of LAYERS) {
      for (let i = 0; i < members.Projectile.length; i++) {
        const patch = members.Projectile[i];
        if (content.arms.list[components.Projectile.weapon[patch]].delivery.type !== 'patch') continue;
        this.showLayer(frame, patch, layer);
      }
    }
  }

  private showLayer(frame: Frame, patch: number, layer: number): void {
    const { emitter } = this;
    const { context, decals, patches, flourishes } = this.effects;
    const { Body, Projectile } = frame.world.components;
    const look = this.weaponLooks.at(Projectile.weapon[patch], Projectile.level[patch]);
    const serial = Body.serial[patch];
    const age = 1 - (Projectile.ticksLeft[patch] - frame.alpha) / Projectile.lifeTicks[patch];
    emitter.at(readPlace(frame, patch, emitter.position));
    // One colour, or the seams between patches would show.
    emitter.colour = colourOf(look.colours[0]);
    emitter.opacity = context.opacityOf(Projectile.owner[patch]);
    emitter.scale = Body.radius[patch];
    emitter.share = context.shotShare;
    const painted = look.patch?.decals ?? PLAIN_PATCH;
    for (let each = 0; each < painted.length; each++) {
      if (MERGING_SHAPES.has(painted[each].shape)) patches.showAged(painted[each], emitter, age, layer);
      else if (layer === PATCH_LAYERS.filling) decals.showAged(painted[each], emitter, age, serial % 97);
    }
    if (layer !== PATCH_LAYERS.filling) return;
    const area = Math.PI * emitter.scale ** 2 * GROUND_FORESHORTENING;
    context.budgets.patches.ask(context.screen.shareOf(emitter.position, area), context.deltaSeconds);
    const sheds = look.patch?.sheds;
    if (!sheds) return;
    emitter.colour = colourOf(look.colours[serial % look.colours.length]);
    for (let pulses = context.pulses(sheds.perSecond, serial); pulses > 0; pulses--) {
      flourishes.play(sheds.flourish, emitter);
    }
  }
}
