import { z } from 'zod';
import { amount, type Defined, identity, ref, whole } from '../fields';

const trampolineSchema = z.strictObject({
  type: z.literal('trampoline'),
  height: amount(2, 20, 'Of the first throw with Jump held, in u.'),
  keptShare: amount(
    0.1,
    0.9,
    "Until the Performer stands on firm ground, each throw has this share of the last one's height.",
  ),
  throws: whole(1, 8, 'After this many in a row it is spent, and lets the Performer stand.'),
});

const cannonSchema = z.strictObject({
  type: z.literal('cannon'),
  shortestRange: amount(8, 60, 'In u.'),
  longestRange: amount(10, 160, 'In u. The Performer chooses between the two.'),
  speed: amount(10, 80, 'Over the floor plan, in u/s.'),
  loftShare: amount(0.05, 0.5, 'The height of the arc as a share of its length, unless scenery needs more.'),
  fuseSeconds: amount(0.5, 6, 'It fires by itself this long after the Performer climbs in.'),
  reloadSeconds: amount(5, 300, 'It takes nobody for this long after a shot.'),
  restSeconds: amount(
    0,
    300,
    'It takes nobody for this long after a shot from any other, so that no tour of them is safe.',
  ).default(0),
  seatHeight: amount(0, 5, "Of the Performer's feet inside the barrel, in u."),
  seatForward: amount(0, 2, 'How far along its aim those feet are, in u.'),
  strike: ref('strikes', "What the landing does to the crowd. Its damage grows with the crowd's health."),
  safeSeconds: amount(0, 3, 'Nobody can touch the Performer for this long after the landing.'),
});

/** A launcher catches feet this far off its floor, or hands this far from its bar, in u. */
export const LAUNCHER_CATCH_HEIGHT = 1.5;

const trapezeSchema = z.strictObject({
  type: z.literal('trapeze'),
  barHeight: amount(2.5, 12, 'Above the floor, in u.'),
  ropeLength: amount(4, 16, 'In u.'),
  speed: amount(8, 40, 'Along the swing, in u/s.'),
  releaseDegrees: amount(15, 70, 'The Performer lets go when the ropes lean this far, if not sooner.'),
  reloadSeconds: amount(2, 300, 'It swings out of reach for this long after a catch.'),
});

/** Something that throws whoever runs into it. */
export const launcherSchema = z.strictObject({
  ...identity,
  model: ref('models', "Its body. A trapeze's has its origin at the middle of the bar."),
  radius: amount(0.8, 3, 'It takes whoever comes this near to its middle, in u.'),
  launch: z.discriminatedUnion('type', [trampolineSchema, cannonSchema, trapezeSchema]).describe('How it throws.'),
  sound: ref('sounds', 'Played as it throws.'),
  flourish: ref('flourishes', 'Played as it throws.'),
});

export type Launcher = Defined<typeof launcherSchema>;
export type Trampoline = Defined<typeof trampolineSchema>;
export type Cannon = Defined<typeof cannonSchema>;
export type Trapeze = Defined<typeof trapezeSchema>;
