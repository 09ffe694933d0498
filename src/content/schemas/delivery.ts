import { z } from 'zod';
import { amount, type Defined, onlyWhen, whole } from '../fields';
import { canHave, MAX_FANS } from '../weapon-needs';

const forVolleys = (field: z.ZodNumber): z.ZodNumber =>
  onlyWhen((_, arm) => canHave('count', arm.count !== 1, arm), field);

const spreadDegrees = (things: string): z.ZodNumber =>
  forVolleys(amount(0, 180, `The angle between neighbouring ${things} of one volley.`));

const pulseSeconds = amount(0.1, 5, 'How often it hits.');

const swingHitboxSchema = z.discriminatedUnion('shape', [
  z.strictObject({ shape: z.literal('box'), width: amount(0.2, 20, 'In u.') }).describe('As long as the range.'),
  z
    .strictObject({ shape: z.literal('arc'), arcDegrees: amount(5, 360, 'Its whole opening.') })
    .describe('Its radius is the range.'),
]);

export const deliverySchema = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('shot'),
      speed: amount(1, 120, 'Flight speed, in u/s.'),
      radius: amount(0.05, 3, 'Radius of a shot, in u.'),
      lifeSeconds: amount(0.1, 10, 'How long a shot flies.'),
      spreadDegrees: spreadDegrees('shots'),
      pierce: whole(0, 10, 'How many enemies a shot passes through.').default(0),
      bounces: whole(0, 10, 'How often a shot ricochets to a new enemy or off a wall.').default(0),
      bounceRange: onlyWhen(
        (shot, arm) => canHave('bounce', shot.bounces !== 0, arm),
        amount(0, 30, 'How far a ricochet looks for its next enemy, in u.').default(8),
      ),
    })
    .describe('Flies straight.'),
  z
    .strictObject({
      type: z.literal('lob'),
      speed: amount(1, 120, 'Speed over the ground, in u/s.'),
      radius: amount(0.05, 3, 'Radius of a shell, in u.'),
      gravity: amount(1, 120, 'Pull on a shell, in u/s each second. More gives a higher arc.'),
      scatter: forVolleys(amount(0, 10, 'How far from the target further shells land, in u.')),
    })
    .describe('Arcs to the target and bursts on whatever it meets.'),
  z.strictObject({ type: z.literal('beam') }).describe('Strikes at once; each further beam takes another target.'),
  z
    .strictObject({
      type: z.literal('orbit'),
      radius: amount(0.1, 4, 'Radius of each orbiter, in u. The range is the radius of the orbit.'),
      turnsPerSecond: amount(0.05, 4, 'How fast they circle.'),
      auraShare: amount(0, 1, 'The share of the damage dealt to everything inside the orbit.'),
      seconds: onlyWhen(
        (_, arm) => arm.intervalSeconds === undefined,
        amount(0.2, 30, "How long a strike's orbiters stay. A weapon's never leave.").default(2),
      ),
    })
    .describe('Circles the Performer. The interval counts for each enemy separately.'),
  z
    .strictObject({
      type: z.literal('swing'),
      hitbox: swingHitboxSchema,
      height: amount(0.5, 12, "How far it reaches above and below the Performer's hands, in u."),
      windupSeconds: amount(0, 3, 'Before it hurts. It follows the aim meanwhile.'),
      activeSeconds: amount(0.02, 2, 'While it hurts. Further swings follow one another at this pace.'),
      recoverySeconds: amount(0, 3, 'After it. Attack speed shortens all three.'),
      spreadDegrees: spreadDegrees('swings'),
      isHeavy: z.boolean().default(false).describe('When it connects, the picture freezes for an instant.'),
    })
    .describe('Winds up, then hits everybody in its hitbox once.'),
  z
    .strictObject({
      type: z.literal('boomerang'),
      speed: amount(4, 60, 'Its average speed, in u/s.'),
      radius: amount(0.1, 4, 'In u.'),
      spreadDegrees: spreadDegrees('throws'),
    })
    .describe('Flies through everybody to the end of its range, and curves back to the Performer.'),
  z
    .strictObject({
      type: z.literal('stampede'),
      speed: amount(1, 60, 'In u/s.'),
      radius: amount(0.1, 4, 'Radius of each runner, in u.'),
      lifeSeconds: amount(0.1, 10, 'How long they run.'),
      runUp: amount(0, 20, 'How far behind the Performer they start, in u.'),
    })
    .describe('Runs abreast along the ground, over ledges and through everybody.'),
  z
    .strictObject({
      type: z.literal('decoy'),
      distance: amount(0, 30, 'How far it trots toward the target, in u.'),
      speed: amount(1, 60, 'In u/s.'),
      seconds: amount(0.2, 20, 'How long it lasts.'),
      lureRadius: amount(1, 20, 'Enemies without a brain go for it from this far, in u.'),
      radius: amount(0.2, 15, 'It hits everybody this near as it ends, in u.'),
      spreadDegrees: spreadDegrees('decoys'),
    })
    .describe('Draws the crowd to itself, then bursts.'),
  z
    .strictObject({
      type: z.literal('patch'),
      radius: amount(0.2, 15, 'In u.'),
      seconds: amount(0.2, 20, 'How long it lies there.'),
      pulseSeconds,
    })
    .describe('Lies on the floor, and hits everybody on it again and again.'),
  z
    .strictObject({ type: z.literal('burst'), radius: amount(0.2, 30, 'In u.') })
    .describe('Hits everybody round a place at once.'),
  z
    .strictObject({
      type: z.literal('wall'),
      distance: amount(1, 20, 'How far from the Performer it stands, in u.'),
      width: amount(1, 20, 'In u.'),
      height: amount(0.5, 12, 'The crowd spills over it once it has piled this high, in u.'),
      speed: amount(0, 20, 'How fast it pushes on, in u/s.'),
      seconds: amount(0.2, 20, 'How long it stands.'),
      pulseSeconds,
      heaviestMass: amount(0.1, 1000, 'Anybody heavier walks through it.'),
      spreadDegrees: spreadDegrees('walls'),
      encloses: z.boolean().default(false).describe('The walls stand that far from the target instead, and close in.'),
    })
    .describe('Holds the crowd back, and hits whoever is pressed against it.'),
  z
    .strictObject({
      type: z.literal('vortex'),
      distance: amount(0, 20, 'It keeps this far from the Performer, on the side where it was sent, in u.'),
      speed: amount(1, 60, 'In u/s.'),
      seconds: amount(0.2, 20, 'How long it spins.'),
      pullRadius: amount(1, 20, 'It drags enemies in from this far, in u.'),
      pullSpeed: amount(1, 18, 'In u/s, for an enemy of mass 1.'),
      radius: amount(0.2, 15, 'It hits everybody this near, in u.'),
      pulseSeconds,
      spreadDegrees: spreadDegrees('vortices'),
    })
    .describe('Winds the crowd into a heap, and drags it along.'),
  z
    .strictObject({
      type: z.literal('stack'),
      distance: amount(0, 20, 'How far from the Performer its foot is, in u.'),
      pieces: whole(1, 12, 'How many it is high. Each carries one of the crowd, and reach adds more.'),
      gatherRadius: amount(1, 12, 'It takes them from this near its foot, in u.'),
      riseSeconds: amount(0.1, 5, 'How long it takes to build.'),
      fallSeconds: amount(0.2, 3, 'How long it takes to fall.'),
      radius: amount(0.2, 6, 'Each piece hits everybody this near as it lands, in u.'),
      spreadDegrees: spreadDegrees('stacks'),
    })
    .describe('Stacks enemies into a column, which falls away from the Performer like a tree.'),
  z
    .strictObject({
      type: z.literal('catapult'),
      triggerRadius: amount(0.5, 6, 'It throws those who are this near it, in u.'),
      waitSeconds: amount(0.2, 20, 'With nobody on it, it goes off after this long, and throws ballast.'),
      loads: whole(1, 12, 'How many it throws. Each comes down on an enemy in range of the Performer.'),
      flightSeconds: amount(0.3, 2, 'How long they are in the air.'),
      radius: amount(0.2, 8, 'Each hits everybody this near as it lands, in u.'),
      rebounds: whole(0, 3, 'How often a landing throws up somebody else.').default(0),
    })
    .describe('Lies in wait, and throws those who step on it at the rest.'),
  z
    .strictObject({
      type: z.literal('wire'),
      radius: amount(0.1, 3, 'It hits everybody this near the line, in u.'),
      seconds: amount(0.2, 20, 'How long it stays up.'),
      pulseSeconds,
      spreadDegrees: spreadDegrees('wires'),
    })
    .describe('A line from the Performer to a post at the end of the range. It sweeps as the Performer runs.'),
  z
    .strictObject({
      type: z.literal('wave'),
      innerRadius: amount(0.5, 20, 'Where it turns back, in u.'),
      seconds: amount(0.3, 6, 'For the way in and the way out together.'),
    })
    .describe(
      'A ring that closes from the range and opens again. Each way it hits everybody, in the way that it goes.',
    ),
  z
    .strictObject({
      type: z.literal('recruit'),
      most: whole(1, MAX_FANS, 'Nobody is turned while the Performer has this many fans.'),
      seconds: amount(1, 60, 'How long a fan stays.'),
      wearSeconds: amount(0, 5, 'What each enemy that it hits takes from that time.'),
      speed: amount(1, 20, 'In u/s.'),
      leash: amount(2, 20, 'Fans fight within this distance of the Performer, in u.'),
      radius: amount(0.2, 4, 'A fan hits everybody this near, in u.'),
      pulseSeconds,
    })
    .describe('Turns members of the crowd into fans, who fight beside the Performer.'),
]);

export type Delivery = Defined<typeof deliverySchema>;
export type DeliveryOf<Type extends Delivery['type']> = Extract<Delivery, { type: Type }>;
