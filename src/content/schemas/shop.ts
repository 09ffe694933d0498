import { z } from 'zod';
import { amount, chance, type Defined, whole } from '../fields';
import { RARITIES } from '../stats';

const price = (help: string): z.ZodNumber => whole(1, 10_000, `${help} In Tickets, in the first Act.`);

export const shopSchema = z
  .strictObject({
    type: z.literal('shop'),
    weapons: whole(0, 2, 'How many are on sale. Once the slots are full, upgrades take their place.'),
    items: whole(0, 2, 'How many are on sale.'),
    luck: amount(0, 1000, "Added to the Performer's luck for the stock."),
    weaponPrice: price('Of a new weapon.'),
    rarityPrices: z.record(z.enum(RARITIES), price('Of one.')).describe('Of an item or an upgrade.'),
    curseChance: chance(
      'That the last item is a cursed one. A Performer who holds a curse is offered a trade instead.',
    ).default(0),
    cursePriceShare: amount(
      0.05,
      1,
      "A cursed item, or a trade for one, costs this share of its rarity's price.",
    ).default(0.5),
    rerollPrice: price('Of one more reroll for level-ups.'),
    restockPrice: price('Of a whole new stock.'),
    repeatMarkup: amount(0, 10, 'Each reroll or new stock bought adds this share of its price to the next.'),
    actMarkup: amount(0, 10, 'Each Act after the first adds this share to every price.'),
  })
  .describe('Opens a shop, as often as the Performer comes back.');

export type Shop = Defined<typeof shopSchema>;
