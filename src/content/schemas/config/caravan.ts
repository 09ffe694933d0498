import { z } from 'zod';
import { amount, whole } from '../../fields';

export const caravanSchema = z.strictObject({
  firstGuineaAt: whole(1, 1e6, 'The Box Office that pays one Guinea. Four times as much pays twice as many.'),
  mostGuineas: whole(1, 100_000, 'The most that one run pays.'),
  parade: z
    .strictObject({
      radius: amount(5, 60, 'Of the circle that it drives round, in u.'),
      spacing: amount(1, 20, 'From one wagon to the next, in u.'),
      scale: amount(0.2, 5, 'A multiplier on the size of every wagon.'),
    })
    .describe('The wagons that the player owns, behind the title.'),
});
