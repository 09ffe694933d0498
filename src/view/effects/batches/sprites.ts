import { Vector3 } from 'three';
import { TAU } from '../../../core/maths';
import type { Shading } from '../../shading/shading';
import { type Atlas, SPRITE_CELLS } from '../atlas/atlas';
import type { Conditions } from '../conditions';
import type { Cue } from '../cue';
import { Batch } from '../pools/batch';
import { CAPS, RENDER_ORDER } from '../pools/caps';
import { NO_ROOM } from '../pools/instance-pool';
import { putColour, putVector } from '../pools/rows';
import type { SprayRecipe } from '../spray-recipe';
import { createSpriteMaterial, SPRITE_ATTRIBUTES } from './sprite-material';

const SHORTEST_LIFE_SHARE = 0.6;
const ROLLS_PER_SPRITE = 11;

/** Confetti, sparks, smoke and every other thrown picture. Each is written once and then flies on the GPU. */
export class Sprites {
  readonly batch: Batch;
  private readonly outward = new Vector3();

  constructor(
    shading: Shading,
    atlas: Atlas,
    private readonly conditions: Conditions,
  ) {
    this.batch = new Batch({
      capacity: CAPS.sprites,
      attributes: SPRITE_ATTRIBUTES,
      material: createSpriteMaterial(shading, atlas, conditions),
      renderOrder: RENDER_ORDER.sprites,
    });
  }

  spray(spray: SprayRecipe, cue: Cue): void {
    const { batch, conditions, outward } = this;
    const { dice } = conditions;
    const { faces } = dice;
    const { values } = batch;
    const opacity = spray.opacity * cue.opacity * (spray.isFlash ? conditions.flashes : 1);
    if (opacity <= 0) return;
    const wanted = Math.max(Math.min(1, spray.count), spray.count * conditions.density);
    const count = Math.floor((wanted * cue.share * batch.percentToThrow(cue.priority)) / 100 + faces[dice.roll(1)]);
    const fullSize = spray.size * cue.scale ** spray.sizeFollowsScale;
    // The square root makes the height of a throw grow in step with the scale.
    const fullLift = spray.lift * Math.sqrt(cue.scale);
    // What is thinned is also gone sooner.
    const fullLife = spray.seconds * (SHORTEST_LIFE_SHARE + (1 - SHORTEST_LIFE_SHARE) * cue.share);
    const firstTurn = faces[dice.roll(1)];

    for (let i = 0; i < count; i++) {
      let roll = dice.roll(ROLLS_PER_SPRITE);
      const birth = conditions.now + cue.delaySeconds + spray.delaySeconds * faces[roll++];
      const life = fullLife * (1 - spray.variety * faces[roll++]);
      const at = batch.claim(cue.priority);
      if (at === NO_ROOM) return;
      batch.keepUntil(birth + life);

      // Evenly round the circle, so that a few sprites never clump on one side.
      const bearing = TAU * (firstTurn + (i + faces[roll++]) / count);
      const rise = spray.aim === 'ring' ? 0 : 2 * faces[roll++] - 1;
      const level = Math.sqrt(1 - rise * rise);
      outward.x = Math.sin(bearing) * level;
      outward.y = rise;
      outward.z = Math.cos(bearing) * level;
      const offset = spray.scatter * cue.scale * Math.sqrt(faces[roll++]);
      values[at] = cue.position.x + outward.x * offset;
      values[at + 1] = cue.position.y + outward.y * offset * 0.5 + spray.height * cue.scale;
      values[at + 2] = cue.position.z + outward.z * offset;
      values[at + 3] = birth;

      if (spray.aim === 'forward') outward.multiplyScalar(spray.spread).add(cue.direction).normalize();
      const speed = spray.speed * cue.scale * (1 - spray.variety * faces[roll++]);
      values[at + 4] = outward.x * speed;
      values[at + 5] = outward.y * speed + fullLift * (1 - spray.variety * faces[roll++]);
      values[at + 6] = outward.z * speed;
      values[at + 7] = life;

      const choice = Math.floor(spray.colours.length * faces[roll++]);
      const colour = spray.colours.length > 0 ? spray.colours[choice] : cue.colour;
      putColour(values, at + 8, colour);
      values[at + 11] = opacity;
      putColour(values, at + 12, spray.endColour ?? colour);
      values[at + 15] = spray.cell;

      const size = fullSize * (1 - spray.variety * faces[roll++]);
      values[at + 16] = size;
      values[at + 17] = size * spray.growth;
      values[at + 18] = spray.gravity;
      values[at + 19] = spray.drag;
      values[at + 20] = spray.manner;
      values[at + 21] = spray.spin * (0.5 + 0.5 * faces[roll++]) * (i % 2 === 0 ? 1 : -1);
      values[at + 22] = TAU * faces[roll++];
    }
  }

  /** A light for this frame only; the cue's scale is its radius. */
  glow(cue: Cue): void {
    const at = this.batch.claim(cue.priority);
    if (at === NO_ROOM) return;
    const { values } = this.batch;
    values.fill(0, at, at + this.batch.stride);
    putVector(values, at, cue.position);
    values[at + 3] = this.conditions.now;
    values[at + 7] = 1;
    putColour(values, at + 8, cue.colour);
    values[at + 11] = cue.opacity;
    values[at + 15] = SPRITE_CELLS.glow;
    values[at + 16] = 2 * cue.scale;
  }
}
