import { z } from 'zod';
import { amount, chance, type Defined, ref, text, whole } from '../../fields';
import { TWISTS } from '../tier';
import { TRICKS } from './tricks';

const INTERFACE_CUES = ['focus', 'confirm', 'back', 'deny', 'card-flip', 'reveal', 'pause'] as const;
export type InterfaceCue = (typeof INTERFACE_CUES)[number];

/** The simulation's events that may be given sounds here. Weapons, attacks and rewards also name their own. */
export const CUED_EVENTS = [
  'player-jumped',
  'player-landed',
  'player-slid',
  'player-bowled',
  'surf-started',
  'trapeze-released',
  'surge-warning',
  'surge',
  'raft-launched',
  'raft-broke',
  'train-whistled',
  'train-tossed',
  'tower-rising',
  'tower-fell',
  'avalanche',
  'cannon-loaded',
  'cannon-landed',
  'ovation',
  'player-hurt',
  'player-dodged',
  'player-healed',
  'player-died',
  'player-freed',
  'player-joined',
  'player-left',
  'player-returned',
  'partner-trick',
  'ping',
  'door-chosen',
  'weapon-link',
  'weapon-blast',
  'weapon-bounced',
  'showstopper',
  'enemy-hit',
  'enemy-killed',
  'attack-windup',
  'elite-arrived',
  'elite-defeated',
  'tickets-stolen',
  'thief-escaped',
  'tickets-gained',
  'treat-eaten',
  'hold-started',
  'hold-cancelled',
  'hold-refused',
  'hold-instalment',
  'purchase-made',
  'purchase-refused',
  'sideshow-won',
  'sideshow-lost',
  'item-gained',
  'card-picked',
  'card-banished',
  'level-up',
  'act-start',
  'showtime-warning',
  'showtime',
  'showtime-ended',
  'headliner-arrived',
  'headliner-defeated',
  'encore',
  'encore-step',
  'door-open',
  'victory',
] as const;

const sound = (help: string): z.ZodString => ref('sounds', help);

const ruleSchema = z.strictObject({
  sound: sound('What plays.'),
  placement: z
    .enum(['none', 'near', 'far'])
    .default('none')
    .describe('near: from its side, fading to nothing with distance. far: from its side, always audible.'),
  flag: z.boolean().optional().describe("Only if the event's flag is this: a crit, a jump in mid-air."),
  minAmount: amount(0, 100_000, "Only if the event's amount is at least this.").default(0),
  belowAmount: amount(0, 100_000, 'Only if it is less than this.').optional(),
  chance: chance('It plays.').default(1),
  caption: text(60, 'Shown to players who have captions on.').optional(),
});

export const cuesSchema = z.strictObject({
  titleMusic: ref('music', 'Played outside a run.'),
  interface: z.record(z.enum(INTERFACE_CUES), sound('What plays.')).describe('What the menus ask for.'),
  events: z
    .partialRecord(z.enum(CUED_EVENTS), z.array(ruleSchema).max(6))
    .describe('For each event, every rule that fits plays its sound.'),
  steps: z.strictObject({ sound: sound('A footfall.'), stride: amount(0.3, 10, 'From one to the next, in u.') }),
  gems: z.strictObject({
    sound: sound('A gem collected.'),
    scale: z
      .array(whole(-24, 24, 'In semitones.'))
      .min(2)
      .max(24)
      .describe('Climbed while gems keep coming.'),
    topNotes: whole(1, 24, 'At the top, it circles through this many of the last notes.'),
    restSeconds: amount(0.1, 10, 'After this long without a gem it starts again from the bottom.'),
  }),
  hold: z.strictObject({
    sound: sound('Loops during a hold.'),
    riseSemitones: amount(0, 24, 'How far it rises from start to finish.'),
  }),
  tricks: z.strictObject({
    slide: sound('Loops during a slide, higher at speed.'),
    bounce: sound('A head bounce.'),
    bounceSemitones: amount(-12, 12, "Each bounce of a chain is this far from the last one's pitch."),
    fuse: sound('Loops inside a human cannon.'),
    wind: sound('Loops in flight from one.'),
    surf: z
      .strictObject({
        cheer: sound('Loops during a surf. It swells, and is louder and higher at speed.'),
        swellSeconds: amount(0.1, 10, 'How long the swell takes.'),
        grip: sound('Loops as hands take hold, rising with their grip.'),
        gripSemitones: amount(0, 24, 'How far it rises.'),
        jumped: sound('For a jump off.'),
        dragged: sound('For being dragged in.'),
      })
      .describe('Crowd-surfing.'),
    reactions: z.partialRecord(z.enum(TRICKS), sound('What plays.')).describe("The audience's answer to a trick."),
    twists: z
      .partialRecord(z.enum(TWISTS), sound('What plays.'))
      .describe('Announces the twist of a tier or a house rule.'),
  }),
  lowHealth: z.strictObject({
    sound: sound('Loops while health is low.'),
    belowShare: amount(0, 1, 'Of max health.'),
  }),
  emitters: z.strictObject({
    headliner: sound('Loops from where the Headliner stands.'),
    door: sound('Loops from the open Stage Door.'),
  }),
  crowd: z.strictObject({
    murmur: sound('Loops, louder as the crowd presses.'),
    roar: sound('Joins the murmur for a great crowd.'),
    nearDistance: amount(1, 100, 'An enemy this far away presses half as much as one at hand, in u.'),
    fullPressure: amount(2, 10_000, 'As many enemies at hand as make the crowd its loudest.'),
    teeter: sound('Loops from a tower that is about to fall.'),
    popping: sound('Loops while kills come too fast to be heard one by one.'),
    poppingKillsPerSecond: amount(1, 2000, 'It is loudest at this pace, and silent at a tenth of it.'),
    cheer: sound('For a spree of kills.'),
    spreeKills: whole(2, 1000, 'Kills within a second or so, over the recent pace, that make a spree.'),
  }),
});

export type Cues = Defined<typeof cuesSchema>;
export type CueRule = Defined<typeof ruleSchema>;
