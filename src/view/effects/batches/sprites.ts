import { Color, Vector3 } from 'three';
import { type Spray, SPRITE_MOTIONS } from '../../../content/schemas/flourish';
import { TAU } from '../../../core/maths';
import type { Shading } from '../../shading/shading';
import { type Atlas, SPRITE_CELLS } from '../atlas/atlas';
import type { EffectContext } from '../effect-context';
import type { Emitter } from '../emitter';
import { CAPS, RENDER_ORDER } from '../pools/caps';
import { EffectBatch } from '../pools/effect-batch';
import { NO_ROOM, putColour, putVector } from '../pools/instance-pool';
import { createSpriteMaterial, MOTION_FLAGS, SPRITE_ATTRIBUTES } from './sprite-material';

/** A spray with its names looked up. Every one has the same fields, so reading a number from it allocates nothing. */
export interface SprayRecipe extends Omit<Spray, 'colours' | 'endColour'> {
  colours: Color[];
  endColour: Color | null;
  cell: number;
  motionFlags: number;
}

export function recipeOf({ colours, endColour, ...rest }: Spray): SprayRecipe {
  const flags = (rest.ending === 'fade' ? MOTION_FLAGS.fades : 0) + (rest.homes ? MOTION_FLAGS.homes : 0);
  return {
    colours: colours.map((colour) => new Color(colour)),
    endColour: endColour === undefined ? null : new Color(endColour),
    cell: SPRITE_CELLS[rest.sprite],
    motionFlags: SPRITE_MOTIONS.indexOf(rest.motion) + flags,
    ...rest,
  };
}

const SHORTEST_LIFE_SHARE = 0.6;
/** Of its square, on average over the atlas and over its life. */
const PAINTED_SHARE = 0.25;
/** What is gone sooner than this is thinned less, so that a hit or a death still shows when its smoke does not. */
const BRIEF_SECONDS = 0.35;
const ROLLS_PER_SPRITE = 11;

/** Confetti, sparks, smoke and every other thrown picture. Each is written once and then flies on the GPU. */
export class Sprites {
  readonly batch: EffectBatch;
  private readonly outward = new Vector3();

  constructor(
    shading: Shading,
    atlas: Atlas,
    private readonly context: EffectContext,
  ) {
    this.batch = new EffectBatch({
      capacity: CAPS.sprites,
      attributes: SPRITE_ATTRIBUTES,
      material: createSpriteMaterial(shading, atlas, context),
      renderOrder: RENDER_ORDER.sprites,
    });
  }

  spray(spray: SprayRecipe, emitter: Emitter): void {
    const { batch, context, outward } = this;
    const { randoms } = context;
    const rolls = randoms.values;
    const { values } = batch;
    let opacity = spray.opacity * emitter.opacity * (spray.isFlash ? context.flashes : 1);
    if (opacity <= 0) return;
    let wanted = Math.max(Math.min(1, spray.count), spray.count * context.density) * emitter.share;
    let fullSize = spray.size * emitter.scale ** spray.sizeFollowsScale;
    // The square root makes the height of a throw grow in step with the scale.
    const fullLift = spray.lift * Math.sqrt(emitter.scale);
    // What is thinned is also gone sooner.
    const fullLife = spray.seconds * (SHORTEST_LIFE_SHARE + (1 - SHORTEST_LIFE_SHARE) * emitter.share);
    if (emitter.priority === 'decoration') {
      const { screen, largest } = context;
      const budget = context.budgets[emitter.spriteBudget];
      const swell = Math.max(1, spray.growth);
      fullSize = Math.min(fullSize, Math.max(spray.size, largest.spriteWidth / swell));
      budget.ask(screen.shareOf(emitter.position, wanted * PAINTED_SHARE * (fullSize * swell) ** 2), fullLife);
      wanted *= budget.share ** Math.min(1, Math.sqrt(spray.seconds / BRIEF_SECONDS));
      opacity *= screen.opacityAt(emitter.position);
    }
    const count = Math.floor((wanted * batch.percentToThrow(emitter.priority)) / 100 + rolls[randoms.take(1)]);
    const firstTurn = rolls[randoms.take(1)];

    for (let i = 0; i < count; i++) {
      let roll = randoms.take(ROLLS_PER_SPRITE);
      const birth = context.now + emitter.delaySeconds + spray.delaySeconds * rolls[roll++];
      const life = fullLife * (1 - spray.variety * rolls[roll++]);
      const at = batch.claim(emitter.priority);
      if (at === NO_ROOM) return;
      batch.keepUntil(birth + life);

      // Evenly round the circle, so that a few sprites never clump on one side.
      const bearing = TAU * (firstTurn + (i + rolls[roll++]) / count);
      const rise = spray.aim === 'ring' ? 0 : 2 * rolls[roll++] - 1;
      const level = Math.sqrt(1 - rise * rise);
      outward.x = Math.sin(bearing) * level;
      outward.y = rise;
      outward.z = Math.cos(bearing) * level;
      const offset = spray.scatter * emitter.scale * Math.sqrt(rolls[roll++]);
      values[at] = emitter.position.x + outward.x * offset;
      values[at + 1] = emitter.position.y + outward.y * offset * 0.5 + spray.height * emitter.scale;
      values[at + 2] = emitter.position.z + outward.z * offset;
      values[at + 3] = birth;

      if (spray.aim === 'forward') outward.multiplyScalar(spray.spread).add(emitter.direction).normalize();
      const speed = spray.speed * emitter.scale * (1 - spray.variety * rolls[roll++]);
      values[at + 4] = outward.x * speed;
      values[at + 5] = outward.y * speed + fullLift * (1 - spray.variety * rolls[roll++]);
      values[at + 6] = outward.z * speed;
      values[at + 7] = life;

      const choice = Math.floor(spray.colours.length * rolls[roll++]);
      const colour = spray.colours.length > 0 ? spray.colours[choice] : emitter.colour;
      putColour(values, at + 8, colour);
      values[at + 11] = opacity;
      putColour(values, at + 12, spray.endColour ?? colour);
      values[at + 15] = spray.cell;

      const size = fullSize * (1 - spray.variety * rolls[roll++]);
      values[at + 16] = size;
      values[at + 17] = size * spray.growth;
      values[at + 18] = spray.gravity;
      values[at + 19] = spray.drag;
      values[at + 20] = spray.motionFlags;
      values[at + 21] = spray.spin * (0.5 + 0.5 * rolls[roll++]) * (i % 2 === 0 ? 1 : -1);
      values[at + 22] = TAU * rolls[roll++];
    }
  }

  /** A light for this frame only. The emitter's scale is its radius. */
  glow(emitter: Emitter): void {
    const at = this.batch.claim(emitter.priority);
    if (at === NO_ROOM) return;
    const { values } = this.batch;
    values.fill(0, at, at + this.batch.stride);
    putVector(values, at, emitter.position);
    values[at + 3] = this.context.now;
    values[at + 7] = 1;
    putColour(values, at + 8, emitter.colour);
    values[at + 11] = emitter.opacity;
    values[at + 15] = SPRITE_CELLS.glow;
    values[at + 16] = 2 * emitter.scale;
  }
}
