import { Vector3 } from 'three';
import type { FeelTuning } from '../../../content/schemas/config/feel';
import type { GameEvent } from '../../../sim/read';
import { colourOf } from '../../colours';
import type { Frame } from '../../layer';
import { FIRST_GLYPH_CELL, GLYPHS } from '../atlas/atlas';
import { Badge } from '../batches/overlay';
import type { EffectBatches } from '../effect-batches';
import { DamageNumber, GLYPH_ADVANCE, NumberLayout } from './number-layout';
import type { Presenter } from './presenter';

/** In heights of a digit. */
const GLYPH_QUAD = 1.45;
const RISE = { first: 0.4, further: 1.1 };
const POP_SECONDS = 0.14;
/** No number stays within this box round the Performer's chest, in window heights. */
const PERFORMER_BOX = { across: 0.08, up: 0.12 };
/** In u. The number of a larger enemy stands beside it, and leaves its face and its windup in view. */
const WIDEST_COVERED_RADIUS = 1;
const SIDE_GAP = 1.4;
/** In halves of the window's height. The HUD lies beyond. */
const FARTHEST_UP = 0.72;
const FEWEST_SHARE = 0.4;
const MAX_GLYPHS = 12;

/** Writes a number's places in GLYPHS, last first, and returns how many. Past four digits it counts in K, then M. */
export function spellBackward({ amount, isCrit }: Pick<DamageNumber, 'amount' | 'isCrit'>, into: Uint8Array): number {
  let length = 0;
  let left = Math.max(1, Math.round(amount));
  if (isCrit) into[length++] = GLYPHS.indexOf('!');
  if (left >= 1e4) {
    into[length++] = GLYPHS.indexOf(left >= 1e7 ? 'M' : 'K');
    left = Math.floor(left / (left >= 1e7 ? 1e6 : 1e3));
  }
  for (; left > 0 && length < into.length; left = Math.floor(left / 10)) into[length++] = left % 10;
  return length;
}

export class DamageNumbers implements Presenter {
  private readonly layout: NumberLayout;
  private readonly hit = new DamageNumber();
  private readonly badge = new Badge();
  private readonly glyphs = new Uint8Array(MAX_GLYPHS);
  private readonly projected = new Vector3();

  constructor(
    private readonly tuning: FeelTuning['numbers'],
    private readonly effects: EffectBatches,
  ) {
    this.layout = new NumberLayout(tuning);
  }

  reset(): void {
    this.layout.count = 0;
  }

  onEvent(event: GameEvent, frame: Frame): void {
    if ((event.type !== 'enemy-hit' && event.type !== 'enemy-burned') || !frame.settings.showDamageNumbers) return;
    if (event.owner !== frame.world.player.index) return;
    const { hit } = this;
    const { components, content } = frame.world;
    const definition = content.bestiary.list[components.Enemy.kind[event.entity]];
    if (event.type === 'enemy-burned' && !definition.brain) return;
    hit.anchor.copy(event);
    hit.anchor.y += Math.min(definition.height / 2, 1);
    if (definition.radius > WIDEST_COVERED_RADIUS) {
      const cameraRight = this.projected.setFromMatrixColumn(frame.camera.matrixWorld, 0);
      hit.anchor.addScaledVector(cameraRight, definition.radius + SIDE_GAP);
    }
    hit.serial = event.serial;
    hit.amount = event.damage;
    hit.isCrit = event.isCrit;
    hit.isNotable = definition.brain !== undefined;
    hit.hitSeconds = this.effects.context.now;
    if (this.locate(hit, frame)) this.layout.addHit(hit);
  }

  show(frame: Frame): void {
    const { layout } = this;
    for (let i = layout.count - 1; i >= 0; i--) {
      if (!frame.settings.showDamageNumbers || !this.locate(layout.numbers[i], frame)) layout.remove(i);
    }
    layout.share = Math.max(FEWEST_SHARE, this.effects.context.hitShare);
    layout.prune(this.effects.context.now);
    for (let i = 0; i < layout.count; i++) this.write(layout.numbers[i]);
  }

  /** False when it is out of the picture, or in the way. */
  private locate(number: DamageNumber, frame: Frame): boolean {
    const { camera } = frame;
    const { x, y, z } = this.projected.copy(number.anchor).project(camera);
    const left = 1 - (this.effects.context.now - number.hitSeconds) / this.tuning.seconds;
    number.rise = this.tuning.height * (RISE.first + RISE.further * (1 - left * left * left));
    number.screenX = (x * camera.aspect) / 2;
    number.screenY = y / 2 + number.rise;
    return Math.abs(x) < 1 && Math.abs(y) < FARTHEST_UP && Math.abs(z) < 1 && !this.hidesPerformer(number, frame);
  }

  private hidesPerformer(number: DamageNumber, { camera, playerPosition }: Frame): boolean {
    const chest = this.projected.copy(playerPosition);
    chest.y += 1;
    const { x, y } = chest.project(camera);
    const across = Math.abs(number.screenX - (x * camera.aspect) / 2);
    return across < PERFORMER_BOX.across && Math.abs(number.screenY - y / 2) < PERFORMER_BOX.up;
  }

  private write(number: DamageNumber): void {
    const { badge, glyphs, tuning } = this;
    const { context, overlay } = this.effects;
    const seconds = context.now - number.hitSeconds;
    const left = 1 - seconds / tuning.seconds;
    const unpopped = Math.max(0, 1 - seconds / POP_SECONDS);
    const swell = (1 + 0.5 * unpopped * unpopped) * Math.min(1, 0.5 + 2.5 * left);
    const height = tuning.height * swell * (number.isCrit ? tuning.critScale : 1);
    const length = spellBackward(number, glyphs);
    badge.anchor.copy(number.anchor);
    badge.width = badge.height = height * GLYPH_QUAD;
    badge.colour = colourOf(number.isCrit ? tuning.critColour : tuning.colour);
    badge.opacity = Math.min(1, 5 * left);
    for (let i = 0; i < length; i++) {
      const along = (length - 1) / 2 - i;
      const narrowing = number.isCrit && i === 0 ? 0.2 : 0;
      badge.cell = FIRST_GLYPH_CELL + glyphs[i];
      badge.offsetX = (along - narrowing) * height * GLYPH_ADVANCE;
      badge.offsetY = number.rise + (number.isCrit ? 0.12 * along * height : 0);
      overlay.show(badge, 'essential');
    }
  }
}
