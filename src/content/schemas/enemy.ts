import { z } from 'zod';
import { amount, chance, type Defined, identity, onlyWhen, ref, whole } from '../fields';
import { brainSchema } from './brain';

/** Ordinary spectators, specialists, elites and Headliners are all this; only the folder and the data differ. */
export const enemySchema = z.strictObject({
  ...identity,
  model: ref('models', 'Its body.'),
  voice: ref('sounds', 'Its cry: as it winds up an attack, and as it falls.').optional(),
  radius: amount(0.2, 5, 'In u.'),
  height: amount(0.4, 14, 'In u.'),
  mass: amount(0.2, 1000, 'Divides every shove. A first spectator is 1.'),
  speed: amount(0, 20, 'In u/s.'),
  health: amount(1, 100_000_000, "Before the Act's multiplier, which Headliners ignore."),
  touchDamage: amount(0, 1000, 'Before armour.'),
  climbs: z.boolean().describe('It climbs walls and other spectators. If not, it finds the ramps.'),
  brain: brainSchema.optional().describe('Makes it a specialist, with marked attacks.'),
  sheds: z
    .strictObject({
      enemy: ref('enemies', 'Who falls off.'),
      count: whole(1, 2000, 'How many, over its whole health.'),
    })
    .optional()
    .describe('Enemies that fall off it as it is hurt.'),
  splits: z
    .strictObject({ enemy: ref('enemies', 'Who tumbles out.'), count: whole(1, 40, 'How many.') })
    .optional()
    .describe('Enemies that burst out of it as it dies.'),
  drops: z.strictObject({
    xp: whole(0, 100_000, 'Dropped as gems.'),
    ticketChance: chance('Drops Tickets.'),
    tickets: onlyWhen((drops) => drops.ticketChance !== 0, whole(1, 1000, 'How many, when it does.')),
    treatChance: chance('Drops a Treat.'),
    reward: ref('rewards', 'Left where it dies, free of charge.').optional(),
  }),
});

export const headlinerSchema = enemySchema.extend({ brain: brainSchema });

export type Enemy = Defined<typeof enemySchema>;
