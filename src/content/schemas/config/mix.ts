import { z } from 'zod';
import { amount, type Defined, whole } from '../../fields';

export const mixSchema = z.strictObject({
  maxVoices: whole(8, 32, 'Sounds at once, music included.'),
  limiterDb: amount(-24, -3, 'The level above which the mix is held down, in dBFS.'),
  din: z
    .strictObject({
      maxPriority: whole(0, 8, 'Sounds of this priority or less are the din: shots, hits, pops and gems.'),
      freeVoices: whole(1, 32, 'With more of them than this ringing, the next is quieter: their sum stays level.'),
      calmPerSecond: amount(1, 60, 'One of them that is played more often than this grows quieter and rarer.'),
    })
    .describe('Keeps a crush from burying the band and the warnings.'),
  musicLoudness: amount(-40, -12, 'Each piece is scaled until its band layer measures this, in LUFS.'),
  musicFadeSeconds: amount(0.05, 5, 'How long a piece takes to leave.'),
  layerFadeSeconds: amount(0.05, 8, 'How long a layer takes to join or leave.'),
  resultsRestSeconds: amount(0, 60, 'How long the band rests after a run, before the title music returns.'),
  muffleHz: amount(200, 8000, 'Menus cut the music above this.'),
  muffleDb: amount(0, 30, 'How far menus lower the music, in dB.'),
  fullVolumeDistance: amount(1, 50, 'A placed sound this near is at its full level, in u.'),
  silentDistance: amount(51, 400, 'A near sound this far away is not played, in u.'),
  farVolume: amount(0, 1, 'The least share of its level that a far sound keeps.'),
  maxPan: amount(0, 1, 'How far to one side a placed sound can go.'),
});

export type Mix = Defined<typeof mixSchema>;
