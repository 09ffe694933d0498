import { z } from 'zod';
import { amount, colour, type Defined, identity, text, whole } from '../../fields';
import { RARITIES } from '../../stats';

const weight = amount(0, 1000, 'How often, against the others.');
const cardFace = { name: identity.name, blurb: identity.blurb, icon: identity.icon };

export const progressionSchema = z.strictObject({
  firstLevelXp: whole(1, 10_000, 'XP to leave level 1.'),
  xpStep: whole(0, 10_000, 'Added for each level.'),
  xpCurve: amount(0, 1000, 'Times the square of the levels past the third, added on top.'),
  weaponSlots: whole(1, 4, 'Weapons held at once.'),
  maxWeaponLevel: whole(1, 20, 'A weapon starts at level 1 and gains one with each upgrade.'),
  talentSlots: whole(1, 8, 'Talents held at once.'),
  cardsPerOffer: whole(1, 4, 'Cards shown at a level-up.'),
  cardWeights: z.strictObject({ weapon: weight, upgrade: weight, talent: weight }),
  rarities: z.record(
    z.enum(RARITIES),
    z.strictObject({
      name: text(20, 'Shown on cards.'),
      colour: colour('Of its cards.'),
      weight,
      valueMultiplier: amount(0.1, 10, "On a card's gains."),
      maxCopies: whole(1, 99, 'No more are found of an item of this rarity.'),
      isRevealed: z.boolean().describe('The first copy of such an item stops play to be shown. Any other is a toast.'),
    }),
  ),
  luckShiftPerPoint: amount(0, 0.1, 'Each point of luck makes every rarity this much likelier than the one below.'),
  repeatWeight: amount(
    1,
    100,
    'Within a rarity, an item that is held is this many times as likely to be drawn.',
  ).default(1),
  diminishingShare: amount(0.1, 1, 'Each copy of a diminishing item gives this share of the one before.'),
  rerolls: whole(0, 99, 'How often in a run the cards can be dealt again.'),
  skips: whole(0, 99, 'How often in a run the cards can be traded for Tickets.'),
  skipTickets: whole(0, 1000, 'What a skip pays, in Tickets.'),
  banishes: whole(0, 99, 'How many cards can be put out of a run for good.'),
  procChancePerLuck: amount(0, 0.1, "Each point of luck raises a trigger's chance by this share of itself."),
  strikeGrowthPerLevel: amount(0, 1, "Each level past the first adds this share to a triggered strike's damage."),
  maxFiringsPerRule: whole(1, 32, 'One trigger rule fires at most this often in a tick.'),
  maxFiringsPerTick: whole(1, 128, 'All the rules that enemies set off fire at most this often in a tick, together.'),
  consolations: z
    .strictObject({
      tickets: z.strictObject({ ...cardFace, amount: whole(1, 1000, 'In Tickets.') }),
      heal: z.strictObject({ ...cardFace, share: amount(0.01, 1, 'Of max health.') }),
    })
    .describe('Offered when the cards run out.'),
});

export type ProgressionTuning = Defined<typeof progressionSchema>;
