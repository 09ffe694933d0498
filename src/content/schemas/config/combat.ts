import { z } from 'zod';
import { amount, type Defined } from '../../fields';
import { playerModifierSchema } from '../modifier';

export const combatSchema = z.strictObject({
  baseStats: z.array(playerModifierSchema).describe('What every Performer starts with. Other stats start at 0.'),
  maxDodgePercent: amount(0, 95, 'Dodge stops here.'),
  maxLifestealSharePerSecond: amount(0, 1, 'Lifesteal heals at most this share of max health a second.'),
  minIntervalSeconds: amount(0.02, 1, 'No weapon fires faster.'),
  aimAssistDegrees: amount(0, 90, "An enemy with a brain this close to the camera's heading is shot first."),
  touchReach: amount(0, 2, 'Hands reach this far beyond a body, in u.'),
  touchBonusPerBody: amount(0, 1, 'Each other toucher adds this share of damage.'),
  maxTouchMultiplier: amount(1, 10, 'Touch damage is never multiplied by more.'),
  touchInvulnerabilitySeconds: amount(0.05, 5, 'Safety from touch after a touch.'),
  maxBlowShare: amount(0.05, 1, 'No blow or touch takes more than this share of max health.'),
  attackLeashMultiplier: amount(1, 3, 'An attacker goes back to chasing beyond its range times this.'),
  attackPatienceSeconds: amount(0.1, 60, 'An attack that cannot get in range for this long gives way to the next.'),
  sightHysteresis: amount(1, 3, 'A Performer once seen stays seen up to the sight range times this.'),
  markHeight: amount(0.3, 10, 'A marked attack hurts up to this far above the floor, in u.'),
});

export type CombatTuning = Defined<typeof combatSchema>;
