import { z } from 'zod';
import { type Defined, identity, namesIn, offering, owner, text } from '../fields';
import { paintSchema } from './model';

/** Another look for a Performer. It changes no rule. */
export const costumeSchema = z.strictObject({
  ...identity,
  performer: owner('performers', 'Who wears it.'),
  paints: z
    .record(
      offering(
        ({ performer }, find) => namesIn(find('models', find('performers', performer)?.model)?.paints),
        text(24, "The name of a paint of the Performer's model."),
      ),
      paintSchema,
    )
    .describe("Each replaces the model's paint of that name."),
});

export type Costume = Defined<typeof costumeSchema>;
