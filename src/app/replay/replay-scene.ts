import { REPLAY_LIMITS } from '../../save/replay/limits';
import type { ReplayPlayer } from '../../save/replay/replay-player';
import type { Card } from '../../sim/read';
import { type Playback, Scene } from '../flow/scene';

/** A replay on show. It is no Run, so nothing saves it, credits it or takes commands for it. */
export class ReplayScene extends Scene {
  /** The card that was taken last, and when. */
  lastPick: { card: Card; tick: number } | undefined;

  constructor(
    readonly replayPlayer: ReplayPlayer,
    override readonly playback: Playback,
    seat: number,
  ) {
    // A file may name a seat that nobody took.
    super(replayPlayer.world, Math.min(seat, replayPlayer.world.players.length - 1));
  }

  /** Choices took the player time, and take none here. */
  tick(): void {
    const { replayPlayer, player } = this;
    const { state } = this.world;
    const { tick } = state;
    for (let steps = 0; steps < REPLAY_LIMITS.stepsInSegment && state.tick === tick; steps++) {
      if (this.playback.speed === 0 || state.phase === 'intermission') return;
      const { offer } = player.progress;
      replayPlayer.step();
      const command = replayPlayer.commands.at(player.index);
      const card = command?.verb === 'pick' && offer !== player.progress.offer && offer[command.choice];
      if (card) this.lastPick = { card, tick };
    }
  }
}
