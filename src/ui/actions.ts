export type InterfaceCue = 'focus' | 'confirm' | 'back' | 'deny' | 'card-flip' | 'reveal';

/** Everything that a screen can ask of the game. */
export interface UiActions {
  openTitle(): void;
  openSelect(): void;
  /** Puts this Performer on the turntable, and in `selectedPerformer`. */
  previewPerformer(id: string): void;
  /** An empty seed asks for a random one. */
  startRun(performerId: string, seed: string): void;
  /** Picks a card, or dismisses an item's reveal. */
  choose(index: number): void;
  resume(): void;
  restart(kind: 'same-seed' | 'new-seed'): void;
  /** Abandons the run for the title. */
  quit(): void;
  cheat(name: string, amount?: number): void;
  playCue(cue: InterfaceCue): void;
}
