import { z } from 'zod';
import { amount, colour, type Defined, ref, whole } from '../../fields';
import { decalSchema, SPRITES, strokeSchema } from '../flourish';

const flourish = (moment: string): z.ZodString => ref('flourishes', `Played ${moment}.`);
const sprite = z.enum(SPRITES).describe('Its picture.');
const pickup = { radius: amount(0.05, 2, 'In u.'), colour: colour('Its main colour.') };

const tint = (moment: string): z.ZodObject<{ colour: z.ZodString; brightness: z.ZodNumber }> =>
  z.strictObject({ colour: colour('Its hue.'), brightness: amount(0, 3, 'A multiplier.') }).describe(`For ${moment}.`);

export const feelSchema = z.strictObject({
  moments: z
    .strictObject({
      step: flourish('at each stride'),
      jump: flourish('on leaving the ground'),
      airJump: flourish('on a jump in mid-air'),
      land: flourish('on landing, larger after a longer fall'),
      slide: flourish("on a slide's kick, aimed backward"),
      slideWake: flourish('all along a slide, aimed backward'),
      rush: flourish('all along a flight at speed, aimed backward'),
      skittles: flourish('when a slide bowls somebody over'),
      headBounce: flourish('on a head bounce, smaller as the chain is spent'),
      surfStart: flourish('as the crowd lifts a surfer'),
      surfWake: flourish('all along a surf, aimed backward'),
      surfJump: flourish('on a jump off a surf'),
      dragged: flourish('as hands drag a surfer in'),
      surgeWarning: flourish('where a patch of the crowd crouches'),
      surge: flourish('as it charges, aimed its way'),
      towerRising: flourish('where a tower begins'),
      ladderRising: flourish('where one begins under a hanging prize'),
      towerDust: flourish('again and again at the foot of a tower that is rising or about to fall'),
      avalanche: flourish("as a pile's foot is shot out, aimed the way that it falls"),
      collapse: flourish('where an avalanche or a tower comes down'),
      closeCall: flourish('on a last-moment dodge'),
      ovation: flourish('as a Standing Ovation begins'),
      ovationShower: flourish('all through a Standing Ovation'),
      clap: flourish('over the heads of those who clap'),
      hurt: flourish('when the Performer is hurt, smaller for a lighter hurt'),
      dodge: flourish('on a dodge'),
      guard: flourish('again and again while nothing can hurt the Performer'),
      heal: flourish('on a heal'),
      defeat: flourish('when the Performer falls'),
      crit: flourish("on a crit, besides the weapon's impact"),
      burning: flourish('again and again on a burning enemy'),
      slowed: flourish('again and again on a slowed enemy'),
      stunned: flourish('again and again over a stunned enemy'),
      showstopper: flourish('as a weapon turns into its Showstopper'),
      pop: flourish('when an ordinary enemy dies, at the scale of its radius'),
      bigPop: flourish('when an enemy with a brain dies, at the scale of its radius'),
      spawnWarning: flourish('where an enemy is about to come up, at the scale of its radius'),
      emerge: flourish('as an enemy comes through the floor, at the scale of its radius'),
      gem: flourish('on collecting XP'),
      ticket: flourish('on gaining Tickets'),
      levelUp: flourish('on a new level'),
      cardPicked: flourish('as play resumes after a card'),
      instalment: flourish('for each Ticket that a deposit pays'),
      chest: flourish('when a chest opens'),
      holdCompleted: flourish('when any other hold completes'),
      sideshowWon: flourish('when a Sideshow gives its prize'),
      sideshowLost: flourish('when a Sideshow is lost, or gives a booby prize'),
      headlinerEntrance: flourish('as a Headliner arrives, at the scale of its radius'),
      headlinerDefeat: flourish('as a Headliner falls'),
      doorOpen: flourish('as the Stage Door opens'),
      curtainCall: flourish('each second of the Curtain Call'),
    })
    .describe('The flourish for each thing that can happen.'),
  foes: z
    .strictObject({
      split: flourish('as an enemy bursts into others, at the scale of its radius'),
      theft: flourish('as a thief takes Tickets'),
      escape: flourish('as a thief gets away'),
      eliteEntrance: flourish('as an elite arrives, at the scale of its radius'),
      eliteDefeat: flourish('as an elite falls, at the scale of its radius'),
      punishable: flourish('over the head of an enemy in the pause after its attack'),
      shieldGlints: flourish('round an enemy that holds a shield'),
      shieldColour: colour('Of a shield, and of those under it.'),
      eliteColour: colour("Of an elite's bar, and of its ring if it has no affix."),
    })
    .describe('What shows the state of an enemy with a brain.'),
  warnings: z
    .strictObject({
      arrow: strokeSchema.describe('One arm of the arrows that show the way of a surge, or of a tower about to fall.'),
      showtimeArrow: strokeSchema.describe('The same, from the side that a Showtime comes from.'),
      showtimeLight: strokeSchema.describe('One of the lights that play on that side.'),
    })
    .describe('What the crowd is about to do.'),
  lights: z
    .strictObject({
      cues: z
        .strictObject({
          showtime: tint('a Showtime'),
          entrance: tint("a Headliner's entrance"),
          ovation: tint('an Ovation'),
        })
        .describe('Tints on the scenery. The cast keeps its colours.'),
      ring: z
        .strictObject({
          colour: colour('With no multiplier.'),
          brightness: amount(0, 2, 'With no multiplier.'),
          warmColour: colour('At the highest multiplier.'),
          warmBrightness: amount(0, 2, 'At the highest multiplier.'),
        })
        .describe("The edge of the Performer's light, on the ground."),
    })
    .describe('How the run changes the light.'),
  troupe: z
    .strictObject({
      colours: z.array(colour("A player's colour.")).length(4).describe('Of names, rings and pings, by seat.'),
      partnerOpacity: amount(0, 1, "Of a partner's weapons and procs, against one's own."),
      partnerVolume: amount(0, 1, "Of a partner's weapons, against one's own."),
      trick: ref('flourishes', "Played at a partner trick, in a player's colour."),
      freed: ref('flourishes', 'Played as a fallen player is freed.'),
      trapdoor: ref('flourishes', 'Played as a player leaves the stage or comes on.'),
    })
    .describe('How partners look and sound.'),
  surfHands: ref('models', 'Raised by each body that bears a surfer. It plays idle, and work as it grips.'),
  performerScale: amount(1, 1.6, 'The Performer is drawn this much larger than the body that is hit.'),
  plainAttack: ref('attack-looks', 'For an attack that names no look.'),
  strideLength: amount(0.3, 10, 'The run between puffs of dust, in u.'),
  restraint: z
    .strictObject({
      calmLoad: amount(1, 1000, 'With up to this many shots and recent hits about, nothing fades or thins.'),
      faintestShare: amount(0.1, 1, 'However many there are, they keep this share of their opacity.'),
      calmShots: amount(1, 1000, 'With up to this many shots in the air, each has its whole trail.'),
      calmPops: amount(1, 1000, 'With up to this many recent deaths, each throws all its confetti.'),
    })
    .describe("How the player's own effects give way as they multiply."),
  coverage: z
    .strictObject({
      sprites: amount(0.001, 1, 'Sparks and smoke. Past it, fewer are thrown.'),
      pops: amount(0.001, 1, 'The same for deaths, which no weapon can then crowd out.'),
      strokes: amount(0.001, 1, 'Trails, beams and bolts. Past it, they are thinner.'),
      shots: amount(0.001, 1, 'Shots and orbiters. Past it, they are smaller.'),
      decals: amount(0.001, 1, 'What blasts paint on the ground. Past it, only some of them do.'),
      patches: amount(0.001, 1, 'Patches. Past it, they thin to an outline and a film.'),
    })
    .describe("The share of the picture that each sort of the players' own effects may take."),
  largest: z
    .strictObject({
      shotRadius: amount(0.2, 20, 'Of a shot or an orbiter. One that hits wider has a ring on the ground.'),
      propLength: amount(1, 40, 'Of what a swing brings down.'),
      spriteWidth: amount(0.2, 30, 'A larger blast throws its sprites farther, but no larger than this.'),
      strokeWidth: amount(0.1, 30, 'Of a trail, a beam or a bolt.'),
      stainRadius: amount(0.5, 40, 'Of a scorch, a splat or cracks.'),
    })
    .describe("The players' own effects are drawn no larger than this, however large their hitboxes. In u."),
  cannonAim: z
    .strictObject({
      arc: strokeSchema.describe('One dash of the path.'),
      target: decalSchema.describe('Where it ends.'),
      beacon: strokeSchema.describe('Stands on that place, which scenery may hide.'),
    })
    .describe('Shown from inside a human cannon.'),
  aimColour: colour('Of the mark on the enemy that looking has singled out.'),
  healthBarColour: colour('Of the bar over a hurt specialist.'),
  numbers: z
    .strictObject({
      seconds: amount(0.2, 3, 'How long one lasts after its last hit.'),
      mergeSeconds: amount(0, 3, 'A further hit on the same enemy within this time adds to its number.'),
      maxShown: whole(1, 64, 'The most at once. A quarter of the places are kept for crits and enemies with a brain.'),
      height: amount(0.01, 0.1, "Of a digit, as a share of the window's height."),
      critScale: amount(1, 3, 'How much larger a crit is.'),
      colour: colour('Of an ordinary hit.'),
      critColour: colour('Of a crit.'),
    })
    .describe('Damage numbers.'),
  pickups: z
    .strictObject({
      gems: z
        .array(z.strictObject(pickup))
        .min(1)
        .max(6)
        .describe('For each size of gem, smallest first. Merged gems grow past the last.'),
      treat: z.strictObject({ sprite, ...pickup }).describe('A Treat.'),
      ticket: z.strictObject({ sprite, ...pickup }).describe('Dropped Tickets.'),
      tail: strokeSchema.describe("Behind one that is rushing to the Performer. Widths are in the pickup's radii."),
    })
    .describe('What lies about to be collected.'),
});

export type FeelTuning = Defined<typeof feelSchema>;
export type Moment = keyof FeelTuning['moments'];
