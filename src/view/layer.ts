import type { Object3D, PerspectiveCamera, Vector3 } from 'three';
import type { Quality, Settings } from '../settings/settings';
import type { RunView } from '../sim/read';

/** What one drawn frame knows. `world.events` holds the events of all the ticks since the last one. */
export interface Frame {
  /** The run as the local player sees it. */
  world: RunView;
  /** How far between the previous tick (0) and the present one (1) to draw. */
  alpha: number;
  /** Time of play since the last frame: 0 while paused and during a hit-stop. */
  playDeltaSeconds: number;
  /** Real time, for what moves even while play is paused. */
  realDeltaSeconds: number;
  /** The sum of `realDeltaSeconds`. */
  realSeconds: number;
  /** The Performer's feet, interpolated. */
  playerPosition: Vector3;
  /** Already placed for this frame. */
  camera: PerspectiveCamera;
  settings: Settings;
  /** The preset in force, which the setting may leave to the frame rate. */
  quality: Quality;
  /** `title` shows the tent and its crowd with no Performer; `select` shows the Performer turning on the spot. */
  mode: 'title' | 'select' | 'play';
}

/**
 * One part of the picture that lives as long as the game. By the end of its first `build` it has a mesh under `root`
 * for each of its shaders, hidden if unused, so that loading can compile them all and play adds none.
 */
export interface ViewLayer {
  readonly root: Object3D;
  /** Heavy set-up and the baking of these models, in steps of a few milliseconds. What is done is not done again. */
  build?(models: ReadonlySet<string>): Iterable<void>;
  /** Frees what it has baked of any other model. */
  keepOnly?(models: ReadonlySet<string>): void;
  /** A new run or Act begins: forget whatever was under way. */
  reset(): void;
  update(frame: Frame): void;
}
