import { Color } from 'three';
import { type Spray, SPRITE_MOTIONS } from '../../content/schemas/flourish';
import { SPRITE_CELLS } from './atlas/atlas';
import { MANNER_FLAGS } from './batches/sprite-material';

/** A spray with its names looked up. Every one has the same fields, so reading a number from it allocates nothing. */
export interface SprayRecipe extends Omit<Spray, 'colours' | 'endColour'> {
  colours: Color[];
  endColour: Color | null;
  cell: number;
  manner: number;
}

export function recipeOf({ colours, endColour, ...rest }: Spray): SprayRecipe {
  const flags = (rest.ending === 'fade' ? MANNER_FLAGS.fades : 0) + (rest.homes ? MANNER_FLAGS.homes : 0);
  return {
    colours: colours.map((colour) => new Color(colour)),
    endColour: endColour === undefined ? null : new Color(endColour),
    cell: SPRITE_CELLS[rest.sprite],
    manner: SPRITE_MOTIONS.indexOf(rest.motion) + flags,
    ...rest,
  };
}
