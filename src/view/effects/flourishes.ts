import { Vector3 } from 'three';
import type { Content } from '../../content/catalog';
import { groundHeightAt } from '../../sim/arena/arena';
import type { Decals } from './batches/decals';
import type { Sprites } from './batches/sprites';
import type { Strokes } from './batches/strokes';
import type { Conditions } from './conditions';
import { Cue } from './cue';
import { recipeOf, type SprayRecipe } from './spray-recipe';

/** Plays a flourish from the catalog by handing each of its parts to the batch that draws it. */
export class Flourishes {
  private readonly recipes: readonly SprayRecipe[][];
  private readonly shaftTop = new Cue();
  private readonly shaftFoot = new Vector3();

  constructor(
    private readonly catalog: Content['flourishes'],
    private readonly conditions: Conditions,
    private readonly sprites: Sprites,
    private readonly decals: Decals,
    private readonly strokes: Strokes,
  ) {
    this.recipes = catalog.list.map(({ sprays }) => sprays.map(recipeOf));
  }

  /** Takes undefined so that an optional part of a look needs no test at each use. */
  play(id: string | undefined, cue: Cue): void {
    if (id === undefined) return;
    const index = this.catalog.indexOf(id);
    const sprays = this.recipes[index];
    const { decals, shafts } = this.catalog.list[index];
    if (this.sprites.batch.hasRoom(cue.priority)) {
      for (let i = 0; i < sprays.length; i++) this.sprites.spray(sprays[i], cue);
    }
    for (let i = 0; i < decals.length; i++) this.decals.draw(decals[i], cue);
    for (let i = 0; i < shafts.length; i++) {
      const { position } = cue;
      const foot = this.shaftFoot.copy(position).setY(groundHeightAt(this.conditions.arena, position.x, position.z));
      const top = this.shaftTop.at(position, cue.priority);
      top.position.y += shafts[i].height * cue.scale;
      top.colour = cue.colour;
      top.scale = cue.scale;
      top.opacity = cue.opacity;
      top.delaySeconds = cue.delaySeconds;
      this.strokes.draw(shafts[i], top, foot);
    }
  }
}
