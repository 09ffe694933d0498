import type { Content } from '../../content/catalog';
import { ticksOf } from '../../core/time';
import type { Summary } from './ghost';
import { findKeyframeBefore, type Keyframe } from './keyframe';
import type { Action } from './recording';
import { ReplayPlayer } from './replay-player';
import { judge, type Verdict } from './verdict';

const MAX_KEYFRAME_BYTES = 250e6;

export interface CheckProgress {
  /** The last tick whose hashes have agreed. */
  goodTick: number;
  /** Once it has reached the end. */
  verdict: Verdict | undefined;
}

/** Plays a replay through with no picture, to verify it, and leaves keyframes on the way for seeking. */
export class ReplayCheck {
  private keyframes: Keyframe[] = [];
  private ticksApart = ticksOf(8);

  private constructor(
    private readonly player: ReplayPlayer,
    private readonly claim: Summary,
    private readonly action: Action,
  ) {}

  /** Rejects with a ReplayError. */
  static async start(content: Content, claim: Summary, action: Action): Promise<ReplayCheck> {
    return new ReplayCheck(await ReplayPlayer.start(content, action), claim, action);
  }

  playWhile(hasTime: () => boolean): CheckProgress {
    const { player } = this;
    while (!player.isDone && hasTime()) {
      player.passIntermission();
      this.keepKeyframe();
      player.step();
      player.world.events.length = 0;
    }
    return { goodTick: player.goodTick, verdict: player.isDone ? judge(player, this.claim, this.action) : undefined };
  }

  findKeyframeBefore(tick: number): Keyframe | undefined {
    return findKeyframeBefore(this.keyframes, tick);
  }

  /** When memory runs short, every second one is dropped. */
  private keepKeyframe(): void {
    const { keyframes, player } = this;
    const isDue = player.world.state.tick - (keyframes.at(-1)?.state.tick ?? -Infinity) >= this.ticksApart;
    const keyframe = isDue && player.takeKeyframe();
    if (!keyframe) return;
    keyframes.push(keyframe);
    if (keyframes.reduce((sum, { entities }) => sum + entities.buffer.byteLength, 0) <= MAX_KEYFRAME_BYTES) return;
    this.keyframes = keyframes.filter((_, index) => index % 2 === 0);
    this.ticksApart *= 2;
  }
}
