import type { Content } from '../content/catalog';
import type { Point3 } from '../core/vectors';
import type { Settings } from '../save/settings';
import type { World } from '../sim/world';
import { ageNotices } from './notices';
import type { UiStore } from './store';

export interface HintMemory {
  has(id: string): boolean;
  add(id: string): void;
}

export interface ScreenPoint {
  x: number;
  y: number;
  isBehind: boolean;
}

export interface UiFrame {
  world: World;
  realDeltaSeconds: number;
  cameraHeading: number;
  settings: Settings;
  project: (point: Point3, out: ScreenPoint) => void;
}

export class UiPresenter {
  constructor(
    private readonly store: UiStore,
    readonly content: Content,
    readonly hintMemory: HintMemory,
  ) {}

  update(frame: UiFrame): void {
    ageNotices(this.store, frame.realDeltaSeconds);
  }
}
