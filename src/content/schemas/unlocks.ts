import { z } from 'zod';
import { mention } from '../fields';

const listOf = (kind: string, help: string): z.ZodDefault<z.ZodArray<z.ZodString>> =>
  z.array(mention(kind, 'Which.')).max(4).default([]).describe(help);

/** What a feat or a wagon opens, by kind. */
export const unlocksSchema = z
  .strictObject({
    performers: listOf('performers', 'Performers it opens.'),
    weapons: listOf('weapons', 'Weapons it adds to the cards.'),
    items: listOf('items', 'Items it adds to the chests.'),
    tiers: listOf('tiers', 'Tiers it opens, with all below them.'),
    venues: listOf('venues', 'Venues it adds to the posters.'),
    headliners: listOf('headliners', 'Headliners it adds to the posters.'),
    'house-rules': listOf('house-rules', 'House rules it adds to the posters.'),
    challenges: listOf('challenges', 'Challenges it opens.'),
    costumes: listOf('costumes', 'Costumes it opens.'),
  })
  .prefault({})
  .describe('Whatever any feat or wagon names here is locked until the player has one that does.');
