// `window.circussy`. Scripts and tests rely on it: add to it, never rename.
import type { AudioReport } from '../../audio/game-audio';
import type { PlayedBill } from '../../sim/state/run';
import type { Screen, StageTiming } from '../../ui/store';
import type { Inspector } from './inspector';
import type { FrameMeasures } from './snapshot-player';

export interface DebugState {
  screen: Screen;
  tick: number;
  /** Empty outside a run. */
  hash: string;
  /** Counted from 1; 0 outside a run. */
  act: number;
  /** Of each Act that has begun. */
  bill: PlayedBill[];
  level: number;
  tickets: number;
  /** On XP, Tickets and the score: 1 or more in a run. */
  multiplier: number;
  boxOffice: number;
  enemies: number;
  player: { x: number; y: number; z: number; health: number };
  /** Every player, by seat. */
  troupe: { x: number; z: number; isDown: boolean; isAway: boolean }[];
  /** Dealt so far in this run, by id. */
  damageByWeapon: Record<string, number>;
  /** Summed over the passes of the last frame drawn. */
  render: { drawCalls: number; triangles: number; programs: number; geometries: number; textures: number };
}

export interface ScenarioSummary {
  name: string;
  /** For a scenario of motion: how many frames show it, and how far apart. */
  strip?: { frames: number; ticksApart: number };
}

/** What a script needs to steer by keys or stick. */
export interface Surroundings {
  /** In radians: the camera faces (sin, cos) in x and z. */
  cameraHeading: number;
  /** Everything that can be interacted with, by its id in content/rewards. */
  rewards: { id: string; x: number; y: number; z: number }[];
  /** By id, each at the middle of its map. */
  setPieces: { id: string; x: number; z: number }[];
  /** Attacks that are marked on the floor, by the id of the attacker. */
  marks: { attacker: string; x: number; z: number }[];
}

export interface DebugApi {
  state(): DebugState;
  advance(ticks: number): Promise<void>;
  cheat(name: string, amount?: number): void;
  /** The latest time taken by each stage of loading. */
  loadingTimings(): StageTiming[];
  /** Plays and draws this many frames of one tick each, as fast as possible, for profiling. */
  playFrames(count: number): Promise<void>;
  /** Saves the current run this many times, to a separate database, for profiling. */
  rehearseSaves(count: number): Promise<void>;
  listScenarios(): Promise<ScenarioSummary[]>;
  showScenario(name: string): Promise<void>;
  /** Plays a bot's run from a `BotSnapshot`, given as JSON, to this tick, and draws one frame. */
  playSnapshot(keyframeJson: string, lastTick: number): Promise<void>;
  /** Measures that frame, given a screenshot of the window. */
  measureFrame(screenshotUrl: string): Promise<FrameMeasures>;
  surroundings(): Promise<Surroundings>;
  soundReport(): Promise<AudioReport>;
  /** Cuts off whatever else plays and plays one sound. With no id, it only cuts off. */
  audition(soundId?: string): Promise<void>;
}

declare global {
  interface Window {
    /** Present only with `?debug` or `?scenario`. */
    circussy: DebugApi;
  }
}

/** Known before the content is, so that a script finds `window.circussy` as soon as the page has loaded. */
export function wantsDebugApi(search: string): boolean {
  const parameters = new URLSearchParams(search);
  return parameters.has('debug') || parameters.has('scenario');
}

export function stateOutsideRun(): DebugState {
  return {
    screen: 'loading',
    tick: 0,
    hash: '',
    act: 0,
    bill: [],
    level: 0,
    tickets: 0,
    multiplier: 0,
    boxOffice: 0,
    enemies: 0,
    player: { x: 0, y: 0, z: 0, health: 0 },
    troupe: [],
    damageByWeapon: {},
    render: { drawCalls: 0, triangles: 0, programs: 0, geometries: 0, textures: 0 },
  };
}

/** Usable from the first moment: whatever is asked before the game is assembled waits for it, in order. */
export function createDebugApi(assembly: Promise<Inspector>): DebugApi {
  let inspector: Inspector | undefined;
  assembly.then(
    (ready) => (inspector = ready),
    () => undefined,
  );
  return {
    state: () => inspector?.state() ?? stateOutsideRun(),
    advance: async (ticks) => (await assembly).advance(ticks),
    cheat(name, amount) {
      if (inspector) inspector.cheat(name, amount);
      else void assembly.then((ready) => ready.cheat(name, amount));
    },
    loadingTimings: () => inspector?.loadingTimings() ?? [],
    playFrames: async (count) => (await assembly).playFrames(count),
    rehearseSaves: async (count) => (await assembly).rehearseSaves(count),
    listScenarios: async () => (await assembly).listScenarios(),
    showScenario: async (name) => (await assembly).showScenario(name),
    playSnapshot: async (keyframeJson, lastTick) => (await assembly).playSnapshot(keyframeJson, lastTick),
    measureFrame: async (screenshotUrl) => (await assembly).measureFrame(screenshotUrl),
    surroundings: async () => (await assembly).surroundings(),
    soundReport: async () => (await assembly).soundReport(),
    audition: async (soundId) => (await assembly).audition(soundId),
  };
}
