import { clamp, length2, TAU, wrapAngle } from '../core/maths';

/** A move at full tilt. */
export const MOVE_STEPS = 127;
export const HEADING_STEPS = 1024;
export const NO_CHOICE = -1;
/** Offers are numbered from 0, and start again here. */
export const OFFER_NUMBERS = 65_536;

/** What a choice does at a level-up. A reroll or a skip may name any card on the table. */
export const VERBS = ['pick', 'reroll', 'skip', 'banish'] as const;
export type Verb = (typeof VERBS)[number];

export interface Cheat {
  name: string;
  amount?: number;
}

/** Everything that a player or a bot can tell the simulation in one tick. Whole numbers, so replays are exact. */
export interface Command {
  /** The way to run, along the world's axes. See `setMove`. */
  moveX: number;
  moveZ: number;
  /** Where the camera looks. See `setAim`. */
  aim: number;
  /** Jump went down since the last tick, however briefly. */
  jumpPressed: boolean;
  jumpHeld: boolean;
  slideHeld: boolean;
  interactHeld: boolean;
  /** The index of the card picked; any index dismisses an item's reveal. */
  choice: number;
  verb: Verb;
  /** In a troupe, the `offerNumber` that the choice answers. */
  offer: number;
  pingPressed: boolean;
  /** In a troupe: nobody is at the controls. */
  isAway: boolean;
  /** Who takes this seat, if it is still empty. */
  performer: string;
  cheats: Cheat[];
}

export function createCommand(): Command {
  return {
    moveX: 0,
    moveZ: 0,
    aim: 0,
    jumpPressed: false,
    jumpHeld: false,
    slideHeld: false,
    interactHeld: false,
    choice: NO_CHOICE,
    verb: 'pick',
    offer: 0,
    pingPressed: false,
    isAway: false,
    performer: '',
    cheats: [],
  };
}

/** What may be repeated in place of a command that is late. */
export function heldPartOf(command: Command): Command {
  return { ...command, jumpPressed: false, pingPressed: false, choice: NO_CHOICE, cheats: [] };
}

/** A direction longer than 1 is shortened, so diagonals are no faster. */
export function setMove(command: Command, x: number, z: number): void {
  const scale = MOVE_STEPS / clamp(length2(x, z), 1, Infinity);
  command.moveX = Math.round(x * scale) | 0;
  command.moveZ = Math.round(z * scale) | 0;
}

/** Everywhere in the game, forward for a heading h is (sin h, cos h) on the x and z axes. */
export function setAim(command: Command, heading: number): void {
  command.aim = Math.round((wrapAngle(heading) / TAU) * HEADING_STEPS) | 0;
}

export function aimHeadingOf(command: Command): number {
  return (command.aim / HEADING_STEPS) * TAU;
}
