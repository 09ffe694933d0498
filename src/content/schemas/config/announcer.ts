import { z } from 'zod';
import { amount, icon, text } from '../../fields';
import { FORMATIONS } from '../act';
import { TWISTS } from '../tier';

/** The moments at which a newcomer is taught something. When several are due, the earliest here goes first. */
export const HINT_MOMENTS = [
  'door',
  'cannon',
  'jump-off',
  'victory-lap',
  'headliner',
  'waves',
  'marks',
  'hold',
  'price',
  'treats',
  'light',
  'wading',
  'surf',
  'hanging-prize',
  'trapeze',
  'surge',
  'tower',
  'punish',
  'bounce',
  'trampoline',
  'applause',
  'move',
  'tray',
  'boost',
  'whirl',
  'ping',
  'weapons',
  'gems',
  'jump',
  'slide',
  'map',
] as const;
export type HintMoment = (typeof HINT_MOMENTS)[number];

const hintSchema = z.strictObject({
  icon,
  text: text(110, 'A control in braces, such as {jump}, is shown as whatever the player has bound to it.'),
});

const bannerSchema = z.strictObject({
  kicker: text(30, 'The small line above.'),
  title: text(24, 'On the ribbon.'),
  detail: text(60, 'The line below.'),
});

export const announcerSchema = z.strictObject({
  bannerSeconds: amount(1, 10, 'How long a banner stays.'),
  formations: z.record(z.enum(FORMATIONS), text(60, 'Announces a Showtime of this formation.')),
  ovation: bannerSchema.describe('Announces a Standing Ovation.'),
  victoryLap: bannerSchema.describe('Announces the victory lap, once the fall of the Headliner has been announced.'),
  twists: z.partialRecord(z.enum(TWISTS), bannerSchema).describe('Announces the twist of a tier or a house rule.'),
  toastSeconds: amount(1, 10, 'How long a toast stays if no other is waiting.'),
  hintQuietSeconds: amount(0, 30, 'For this long from the start of an Act, only the hint on moving is shown.'),
  hintSeconds: amount(1, 30, 'How long a hint stays if the player does not act on it.'),
  hintGapSeconds: amount(0, 30, 'The rest between one hint and the next.'),
  hints: z.record(z.enum(HINT_MOMENTS), hintSchema).describe('Each is shown once, ever.'),
  tips: z.array(text(110, 'One line of advice.')).min(1).describe('Shown while an Act loads.'),
});
