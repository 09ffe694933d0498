import type { Content } from '../../content/catalog';
import { nextTask } from '../../core/next-task';
import type { Keyframe } from '../../save/replay/keyframe';
import type { Action } from '../../save/replay/recording';
import { ReplayPlayer } from '../../save/replay/replay-player';
import type { World } from '../../sim/state/world';

/** The page draws a frame this often while the ticks up to the goal are played. */
const SLICE_MILLISECONDS = 40;

export interface Seek {
  tick: number;
  /** The latest that there is before `tick`. Without one, it plays from the start. */
  keyframe: Keyframe | undefined;
  /** The player who is watched, who may have joined after the start. */
  seat: number;
  /** The world on show, whose routes are used again in the same Act. */
  shown: World | undefined;
  isWanted: () => boolean;
}

/** A new player at that tick, or as near as the replay gets. Undefined once it is no longer wanted. */
export async function seek(content: Content, action: Action, request: Seek): Promise<ReplayPlayer | undefined> {
  const { tick, keyframe, seat, shown, isWanted } = request;
  const isSameArena = shown?.state.phase !== 'intermission' && shown?.state.act.index === keyframe?.state.act.index;
  const player = keyframe
    ? ReplayPlayer.resume(content, action, keyframe, isSameArena ? shown?.walkGraph : undefined)
    : await ReplayPlayer.start(content, action);
  const { state, players, events } = player.world;
  let sliceStart = performance.now();
  while (!player.isDone && (state.tick < tick || players.length <= seat)) {
    player.passIntermission();
    player.step();
    events.length = 0;
    if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue;
    await nextTask();
    if (!isWanted()) return undefined;
    sliceStart = performance.now();
  }
  return isWanted() ? player : undefined;
}
