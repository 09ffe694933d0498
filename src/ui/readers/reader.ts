import type { Point3, ScreenPoint } from '../../core/vectors';
import type { Settings } from '../../settings/settings';
import type { World } from '../../sim/world';
import type { UiState, UiStore } from '../store';

export interface UiFrame {
  world: World;
  realDeltaSeconds: number;
  cameraHeading: number;
  settings: Settings;
  project: (point: Point3, out: ScreenPoint) => void;
}

/** Keeps one part of the view data true. It builds a new value only when the old one has gone wrong. */
export interface Reader {
  /** `playedSeconds` is the time since the last call that the player has spent in play. */
  read(frame: UiFrame, draft: Draft, playedSeconds: number): void;
}

/** Gathers a frame's changes. */
export class Draft {
  private changes: Partial<UiState> | undefined;

  constructor(private readonly store: UiStore) {}

  /** As it was last published. */
  get shown(): UiState {
    return this.store.getState();
  }

  set<Field extends keyof UiState>(field: Field, value: UiState[Field]): void {
    if (this.shown[field] !== value) (this.changes ??= {})[field] = value;
  }

  publish(): void {
    const { changes } = this;
    this.changes = undefined;
    if (changes) this.store.setState(changes);
  }
}

/** Lets work that need not happen every frame happen every so often, and at once the first time. */
export class Interval {
  private secondsLeft = 0;

  constructor(private readonly seconds: number) {}

  isDue(elapsedSeconds: number): boolean {
    this.secondsLeft -= elapsedSeconds;
    if (this.secondsLeft > 0) return false;
    this.secondsLeft = this.seconds;
    return true;
  }
}
