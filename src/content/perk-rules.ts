// The rules of play that a perk can change. Each is a sum over all that a player holds, and 0 leaves the rule alone.

export interface RuleInfo {
  /** The card's sentence, which forms also show. `#` stands for the amount, and `±` for the amount with its sign. */
  readonly says: string;
  /** A switch has no amount. A `whole` amount never takes a fraction. */
  readonly form: 'switch' | 'whole' | 'number';
  /** The sum stops at these. */
  readonly min: number;
  readonly max: number;
  /** For bots: roughly the share by which an amount of 1 makes a build stronger. */
  readonly worth: number;
}

const toggle = (says: string, worth: number): RuleInfo => ({ says, form: 'switch', min: 0, max: 1, worth });
const amount = (says: string, min: number, max: number, worth: number): RuleInfo => ({
  says,
  form: 'number',
  min,
  max,
  worth,
});
const count = (says: string, min: number, max: number, worth: number): RuleInfo => ({
  says,
  form: 'whole',
  min,
  max,
  worth,
});

/** A choice stops play, so one at every chest would double the pauses of a late run. */
export const CHESTS_PER_CHOICE = 4;

export const RULES = {
  // Moving.
  gravity: amount('±% gravity on you.', -70, 100, -0.001),
  glide: toggle('Hold Jump to float down.', 0.04),
  airKick: toggle('Slide in mid-air to dash. It counts as a slide.', 0.05),
  wallJump: toggle('Jump again off any wall that you push against.', 0.03),
  floorBounce: amount('Hold Jump to bounce off the floor, higher each time, up to # paces.', 0, 12, 0.008),
  wallRebound: toggle('Slides rebound off walls with more speed. Each rebound counts as a slide.', 0.03),
  slideFriction: amount('±% friction in a slide.', -90, 400, -0.0006),
  kickRest: amount('±% rest between slides.', -60, 400, -0.0015),
  stride: amount('You step straight onto anything up to # paces higher.', 0, 2, 0.02),
  barge: toggle('At a full run you bowl spectators over, as a slide does.', 0.2),

  // Tricks.
  headBounces: count('Head bounces in a row: ±.', -3, 12, 0.015),
  risingBounces: toggle('Each head bounce is higher than the last.', 0.04),
  grip: amount("±% to how fast the crowd's grip tightens in a surf.", -60, 300, -0.002),
  surfGlide: amount('A surf crosses bare floor for #\u00a0s longer.', 0, 4, 0.03),
  loneBearer: toggle('One spectator is enough to start a surf.', 0.03),
  headWalk: toggle('You run on the heads of spectators, who cannot touch you unless you dawdle there.', 0.4),
  avalancheKills: amount('±% kills needed to start an avalanche.', -90, 400, -0.001),

  // The crowd.
  aloftDamage: amount('±% damage to enemies who are in the air or on a pile.', -90, 1000, 0.002),
  lift: amount("#% of your weapons' hits throw a light enemy into the air.", 0, 100, 0.002),
  inwardKnockback: toggle('Your shoves and blasts pull in instead of pushing away.', -0.1),
  contagion: count('The dead pass their burn, slow and stun to # of their neighbours.', 0, 8, 0.04),
  overkill: amount("#% of a weapon's damage beyond a kill is added to the next weapon hit.", 0, 75, 0.003),
  execute: amount('A hit finishes anybody but a Headliner whom it leaves below #% health.', 0, 50, 0.008),

  // The light and the multiplier.
  lightRadius: amount('±% radius of your light.', -60, 100, 0.003),
  lightDamage: amount('±% damage to enemies in your light.', -90, 1000, 0.006),
  lightSlow: amount('Your light slows enemies by #%.', 0, 50, 0.008),
  farDamage: toggle('Your damage does not fade outside your light.', 0.25),
  multiplierBonus: amount('±% to what nearness and tricks add to the multiplier.', -100, 300, 0.003),
  multiplierDamage: amount('±% damage for each point of multiplier above 1.', 0, 200, 0.012),
  multiplierHurt: amount('Blows hurt you #% more for each point of multiplier above 1.', 0, 200, -0.01),
  lastingFlair: toggle('What tricks add to the multiplier never fades, but any blow drops all of it.', 0.08),

  // Applause.
  applauseGain: amount('±% Applause.', -100, 400, 0.0015),
  trickWear: amount('±% to how fast a repeated trick goes stale.', -90, 200, -0.0015),
  ovationSeconds: amount('Ovations last #\u00a0s longer.', 0, 6, 0.03),

  // Cards and chests.
  cards: count('Cards at a level-up: ±.', -3, 3, 0.15),
  cardRarity: count('Upgrades and Talents come at ± rarity.', 0, 4, 0.2),
  rerollRarity: count('Rerolled cards come at ± rarity.', 0, 4, 0.04),
  freeSkips: toggle('Skips are never used up.', 0.01),
  talentSlots: count('Talent slots: ±.', 0, 2, 0.12),
  soloShowstoppers: toggle('A weapon needs no partner Talent to become its Showstopper.', 0.2),
  chestChoices: count(`# more to choose from, in one of every ${CHESTS_PER_CHOICE} chests that you buy.`, 0, 3, 0.04),
  chestCopies: amount("#% chance that a chest's item comes twice, if it stacks.", 0, 100, 0.004),
  chestPrices: amount('±% price of chests.', -90, 400, -0.004),
  holdSpeed: amount('±% speed at opening, emptying and using things.', -75, 400, 0.0004),

  // Health.
  damageTaken: amount('±% damage from blows.', -75, 400, -0.007),
  healing: amount('±% to all healing.', -100, 400, 0.003),
  ticketShield: amount('Tickets pay for #% of each blow: 1 for each 1% of health saved.', 0, 75, 0.004),
  applauseShield: amount('Applause pays for #% of each blow: 2 for each 1% of health saved.', 0, 100, 0.003),
  deferredHurt: amount('#% of each blow seeps in slowly, and any trick cancels the rest.', 0, 60, 0.005),

  // Weapons.
  homing: amount('Straight shots veer at enemies within # paces.', 0, 12, 0.01),
  echo: amount('#% chance that a weapon goes off again at once.', 0, 60, 0.01),
  backVolley: amount('#% chance that whatever a weapon throws is also thrown backward.', 0, 100, 0.002),
  firstHitCrits: toggle("A weapon's hit on an unhurt enemy is always a crit.", 0.2),
  trickFire: toggle('Weapons fire only in the air, in a slide or in a surf.', -2),
} as const satisfies Record<string, RuleInfo>;

export type RuleId = keyof typeof RULES;
export const RULE_IDS = Object.keys(RULES) as RuleId[];

/** A rule's percent points as a multiplier. */
export const factorOf = (percent: number): number => 1 + percent / 100;
