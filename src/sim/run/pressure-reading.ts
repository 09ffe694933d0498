import type { Cue } from '../../content/schemas/act';

/** How hard the audience is pressing: the Act's schedule, with Showtime, Encore and the tier on top. */
export class Pressure {
  perSecond = 0;
  cap = 0;
  mix: Cue['mix'] = [];
  healthMultiplier = 1;
  speedMultiplier = 1;
  spawnDepth = 0;
  tierHealthMultiplier = 1;
  damageMultiplier = 1;
  dropMultiplier = 1;
}
