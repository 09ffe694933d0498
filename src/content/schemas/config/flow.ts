import { z } from 'zod';
import { amount, type Defined, mention, text, whole } from '../../fields';

export const flowSchema = z.strictObject({
  hitStop: z
    .strictObject({
      seconds: amount(0, 0.5, 'How long play freezes.'),
      headlinerSeconds: amount(0, 1, "How long it freezes for a Headliner's fall, however recent the last freeze."),
      restSeconds: amount(0, 30, 'The least time of play between two freezes.'),
      avalancheBodies: whole(1, 1000, 'An avalanche of this many bodies or more freezes play too.'),
      heavyShare: amount(0.01, 1, "A hit is heavy if it takes this share of its victim's max health."),
    })
    .describe('The freeze after a heavy hit on the Performer, a heavy crit on a specialist, or the kill of one.'),
  defeatBeatSeconds: amount(0, 10, "How long the Performer's collapse is watched before the end screen."),
  victoryBeatSeconds: amount(0, 10, 'How long the bow is watched before the end screen.'),
  skippedBeatSeconds: amount(0, 10, 'The same, for a player who skips ceremonies.'),
  title: z
    .strictObject({
      act: mention('acts', 'Whose tent and crowd stand behind the title.'),
      seed: text(60, 'Chooses its arena.'),
      spectators: whole(0, 2000, 'How many mill about.'),
      innerRadius: amount(0, 40, 'They keep this far from the middle of the ring, in u.'),
      outerRadius: amount(1, 60, 'And within this far, in u.'),
      strollShare: amount(0, 1, 'The share of their full speed at which they stroll.'),
    })
    .describe('The scene behind the title and the Performer select.'),
});

export type FlowTuning = Defined<typeof flowSchema>;
