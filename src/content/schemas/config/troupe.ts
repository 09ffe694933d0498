import { z } from 'zod';
import { amount, type Defined, ref, whole } from '../../fields';

const sizeSchema = z.strictObject({
  crowdMultiplier: amount(1, 4, 'On the spawn rate, the cap and every wave.'),
  healthMultiplier: amount(0.25, 4, "On the crowd's health."),
  damageMultiplier: amount(0.25, 4, "On every enemy's damage."),
  bossHealthMultiplier: amount(1, 8, 'On the health of elites and Headliners.'),
  xpShare: amount(0.1, 1, 'Each player gets this share of the XP that any of them gathers.'),
  applauseShare: amount(0.1, 1, 'The shared meter gains this share of what a trick earns.'),
});

const safeSeconds = amount(0, 3, 'Nobody can touch either of them for this long.');
const strike = ref('strikes', "What it does to those round them. Its damage grows with the crowd's health.");

export const troupeSchema = z.strictObject({
  sizes: z.array(sizeSchema).length(3).describe('With two, three and four players, not counting any who are away.'),
  fall: z
    .strictObject({
      bearers: whole(3, 12, 'How many of the crowd carry a fallen player.'),
      bearer: ref('enemies', 'Who comes out of the floor to make up their number.'),
      speedShare: amount(0, 0.8, 'They go at this share of running speed.'),
      struggleShare: amount(0, 0.95, 'How much say the fallen player has in the way that they go.'),
      farthest: amount(4, 60, 'Once this far from the nearest partner they go round and round, in u.'),
      freeingRadius: amount(1, 10, 'A partner who is this near is freeing them, in u.'),
      freeingSeconds: amount(0.25, 20, 'It takes one partner this long. Sliding, it goes twice as fast.'),
      secondsPerFall: amount(0, 20, 'Added for each time that they have been freed before.'),
      healthShare: amount(0.05, 1, 'They get up with this share of their health.'),
      guardSeconds: amount(0, 10, 'Nothing hurts them for this long afterwards.'),
      strike,
    })
    .describe('A fallen player is carried off until a partner frees them.'),
  absence: z
    .strictObject({
      hurtSeconds: amount(0, 10, 'Whoever was hurt within this long cannot leave the stage at once.'),
      lingerSeconds: amount(0, 10, 'They leave after this long instead.'),
      leastSeconds: amount(0, 10, 'Nobody is back sooner than this.'),
      safeSeconds: amount(0, 3, 'Nobody can touch them for this long as they come back.'),
      rejoinSeconds: amount(0, 600, 'After this long they come back beside a partner, and not where they left.'),
      waitSeconds: amount(0, 600, 'With all the others down, play waits for them until they have been away this long.'),
    })
    .describe('A player who is late, hidden or cut off leaves the stage.'),
  newcomer: z
    .strictObject({
      ticketShare: amount(0, 1, 'They start with this share of what the poorest player has earned.'),
      guardSeconds: amount(0, 10, 'Nothing hurts them for this long.'),
      leastShareForWin: amount(0, 1, 'A win counts for whoever was there for this share of the run.'),
    })
    .describe('Joining in the middle of a run.'),
  boost: z
    .strictObject({
      reach: amount(0.5, 3, 'From middle to middle, in u.'),
      height: amount(1, 15, 'Of the throw with Jump held, in u.'),
      safeSeconds,
      strike,
    })
    .describe("Coming down on a partner's shoulders."),
  whirl: z
    .strictObject({
      reach: amount(0.5, 5, 'From middle to middle, in u.'),
      speed: amount(5, 28, 'At which both are swung away, in u/s.'),
      safeSeconds,
      strike,
    })
    .describe('Two slides that meet.'),
  trickRestSeconds: amount(1, 30, "Between one player's partner tricks."),
  doorSeconds: amount(0, 60, "From the first player's taking a door until it takes everybody."),
  stallRange: amount(4, 60, 'The stall stays open to a player who is this near, in u.'),
  pingSeconds: amount(1, 30, 'How long a ping shows.'),
});

export type TroupeSize = Defined<typeof sizeSchema>;
