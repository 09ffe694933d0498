import type { Point3, ScreenPoint } from '../../core/vectors';
import type { Settings } from '../../settings/settings';
import type { Question, RunView } from '../../sim/read';
import type { UiState, UiStore } from '../store';

export interface UiFrame {
  run: RunView;
  realDeltaSeconds: number;
  /** How far between two ticks the picture is. */
  alpha: number;
  cameraHeading: number;
  settings: Settings;
  project: (point: Point3, out: ScreenPoint) => void;
}

/** Updates one part of the view data. It builds a new value only when the old one is out of date. */
export interface Reader {
  /** `playedSeconds` is the time since the last call that the player has spent in play. */
  read(frame: UiFrame, ui: StoreUpdate, playedSeconds: number): void;
}

/** Whether play has stopped for this question, which it does only for a lone player. */
export function isChoosing(run: RunView, question: Question): boolean {
  return run.state.phase === question;
}

/** To one of so many steps in each unit, so that a drifting value is not redrawn on every frame. */
export function roundTo(value: number, steps: number): number {
  return Math.round(value * steps) / steps;
}

/** Batches a frame's changes into one write to the store. */
export class StoreUpdate {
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

/** A timer that is due at the first call, and then every so many seconds. */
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
