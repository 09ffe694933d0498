import type { ReadableStore } from '../use-store';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

export interface ViewerState {
  /** While seeking, the tick that is sought. */
  tick: number;
  isSeeking: boolean;
  isPlaying: boolean;
  speed: number;
  isCameraFree: boolean;
  /** The controls fly the free camera, and not the focus. */
  isSteering: boolean;
  isPhotoMode: boolean;
  /** Of the free camera. */
  fieldOfViewDegrees: number;
  /** The name of a card that has just been taken. */
  pick: string | null;
  problem: string | null;
}

export interface ViewerActions {
  readonly state: ReadableStore<ViewerState>;
  readonly firstTick: number;
  readonly lastTick: number;
  togglePlay(): void;
  setSpeed(speed: number): void;
  seekTo(tick: number): void;
  /** Freeing it, even again, hands it the controls. */
  setCameraFree(isFree: boolean): void;
  setPhotoMode(isOn: boolean): void;
  setFieldOfView(degrees: number): void;
  takePhoto(): Promise<void>;
}

/** For a replay that is open. */
export interface FileActions {
  id: string;
  /** Keeping one from a file adds it to the list. */
  setKept: (isKept: boolean) => void;
  saveFile: () => void;
}
