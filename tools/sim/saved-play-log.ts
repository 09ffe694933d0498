// Carries the `play` block's samples through a save, so that a run which is played in parts is measured whole.
import { z } from 'zod';
import { createPlayLog, type PlayLog } from '../../src/bots/play-measures';

const count = z.int().min(0);
const size = z.number().min(0);

const logSchema: z.ZodType<PlayLog> = z.object({
  fromTick: count,
  samples: z.array(z.object({ tick: count, act: count, near: count, hasTower: z.boolean() })),
  hurt: z.object({ byCrowd: size, inAll: size, worstShare: size }),
  rides: count,
  pauses: count,
  screen: z.string(),
});

const savedSchema = z.object({ toTick: count, log: logSchema });

export function savePlayLog(log: PlayLog, tick: number): z.output<typeof savedSchema> {
  return { toTick: tick, log: structuredClone(log) };
}

/** A log that does not end at this tick is of another moment, such as the one before a return to the checkpoint. */
export function resumePlayLog(saved: unknown, tick: number): PlayLog {
  const { data } = savedSchema.safeParse(saved);
  return data?.toTick === tick ? data.log : createPlayLog(tick);
}
