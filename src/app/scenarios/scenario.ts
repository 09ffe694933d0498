import type { Content } from '../../content/catalog';
import type { SaveRepository } from '../../save/save-repository';
import type { UiStore } from '../../ui/store';
import type { GameView } from '../../view/game-view';
import type { FastForward } from '../debug/fast-forward';
import type { GameFlow } from '../flow/game-flow';
import type { RunFactory } from '../flow/run-factory';
import type { GameLoopRunner } from '../loop/game-loop-runner';
import type { ScenarioDriver } from './scenario-driver';

/** A named, seeded situation in the real game. To seek in one, stage it again and advance. */
export interface Scenario {
  /** Its first word is its group, so that a filter can pick a whole group. */
  name: string;
  /** For a scenario of motion: how many frames show it, and how far apart. */
  strip?: { frames: number; ticksApart: number };
  stage(driver: ScenarioDriver): Promise<void>;
}

/** The parts of the assembled game that a scenario works with. */
export interface GameParts {
  content: Content;
  flow: GameFlow;
  runner: GameLoopRunner;
  runFactory: RunFactory;
  fastForward: FastForward;
  view: GameView;
  store: UiStore;
  repository: SaveRepository;
  overlay: HTMLElement;
}
