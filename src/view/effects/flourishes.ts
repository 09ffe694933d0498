import { Vector3 } from 'three';
import type { Content } from '../../content/catalog';
import { groundHeightAt } from '../../sim/read';
import type { Decals } from './batches/decals';
import { recipeOf, type SprayRecipe, type Sprites } from './batches/sprites';
import type { Strokes } from './batches/strokes';
import type { EffectContext } from './effect-context';
import { Emitter } from './emitter';

/** Plays a flourish from the catalog by handing each of its parts to the batch that draws it. */
export class Flourishes {
  private readonly recipes: readonly SprayRecipe[][];
  private readonly shaftTop = new Emitter();
  private readonly shaftFoot = new Vector3();

  constructor(
    private readonly catalog: Content['flourishes'],
    private readonly context: EffectContext,
    private readonly sprites: Sprites,
    private readonly decals: Decals,
    private readonly strokes: Strokes,
  ) {
    this.recipes = catalog.list.map(({ sprays }) => sprays.map(recipeOf));
  }

  /** Takes undefined so that an optional part of a look needs no test at each use. */
  play(id: string | undefined, emitter: Emitter): void {
    if (id === undefined) return;
    const index = this.catalog.indexOf(id);
    const sprays = this.recipes[index];
    const { decals, shafts } = this.catalog.list[index];
    if (this.sprites.batch.hasRoom(emitter.priority)) {
      for (let i = 0; i < sprays.length; i++) this.sprites.spray(sprays[i], emitter);
    }
    for (let i = 0; i < decals.length; i++) this.decals.draw(decals[i], emitter);
    if (shafts.length === 0) return;
    const { strokes } = this.context.budgets;
    if (emitter.priority === 'decoration' && !strokes.takeTurn(strokes.share ** 2)) return;
    for (let i = 0; i < shafts.length; i++) {
      const { position } = emitter;
      const foot = this.shaftFoot.copy(position).setY(groundHeightAt(this.context.arena, position.x, position.z));
      const top = this.shaftTop.at(position, emitter.priority);
      top.position.y += shafts[i].height * emitter.scale;
      top.colour = emitter.colour;
      top.scale = emitter.scale;
      top.opacity = emitter.opacity;
      top.delaySeconds = emitter.delaySeconds;
      this.strokes.draw(shafts[i], top, foot);
    }
  }
}
