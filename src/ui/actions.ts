import type { RunMode, Verb } from '../sim/read';

export interface RunTerms {
  /** Counted from 1. */
  tier: number;
  mode: RunMode;
}

export type InterfaceCue = 'focus' | 'confirm' | 'back' | 'deny' | 'card-flip' | 'reveal';

/** Everything that a screen can ask of the game. */
export interface UiActions {
  openTitle(): void;
  openSelect(): void;
  /** Shows this Performer in the backdrop, and sets `selectedPerformer`. */
  previewPerformer(id: string): void;
  /** An empty seed asks for a random one. */
  startRun(performerId: string, seed: string, terms?: Partial<RunTerms>): void;
  startDaily(): void;
  /** Opens a new room, or says what that needs. */
  invite(): void;
  /** The Performer counts only if the challenge names none. */
  startChallenge(id: string, performerId: string): void;
  /** Resumes a saved run, paused. If it cannot resume unchanged, sets `resumeProblem` instead. */
  continueRun(name: string, acceptsLosses?: boolean): Promise<void>;
  /** After a defeat: the same Act again, from its checkpoint. */
  retryAct(): void;
  /** Picks a card or does as `verb` says, or dismisses an item's reveal. */
  choose(index: number, verb?: Verb): void;
  /** Also over a choice, which waits underneath. */
  pause(): void;
  resume(): void;
  restart(kind: 'same-seed' | 'new-seed'): void;
  /** Goes to the title, and keeps the run for Continue. */
  quit(): void;
  /** Ends the run for good, and leaves for the title. */
  giveUp(): void;
  cheat(name: string, amount?: number): void;
  playCue(cue: InterfaceCue): void;
}
