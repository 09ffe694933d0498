import { secondsOf } from '../../../core/time';
import { ENTITY_CAPACITY, Gait, NEVER } from '../../../sim/read';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import { type Presenter, readPlace } from './presenter';

/** Beyond this, in u, a hole in the floor is a line of pixels. */
const FARTHEST_SEEN = 55;
/** The part of an entrance that is only a warning. */
const WARNING_SHARE = 0.45;
/** A larger crowd is checked over several frames. An entrance that is found late is shown from where it has got to. */
const MOST_CHECKED = 4000;

/** The warning in the floor where an enemy is about to come up, and the dust as it does. */
export class Entrances implements Presenter {
  private readonly emitter = new Emitter();
  /** For each enemy, when its last entrance that was shown began. */
  private readonly shownTicks = new Int32Array(ENTITY_CAPACITY).fill(NEVER);
  private frames = 0;

  constructor(private readonly effects: EffectBatches) {}

  reset(): void {
    this.shownTicks.fill(NEVER);
  }

  show(frame: Frame): void {
    const { components, members, state, content } = frame.world;
    const { gait, emergeTick } = components.Enemy;
    const { shownTicks } = this;
    const { moments } = content.config.feel;
    const stride = 1 + Math.floor(members.Enemy.length / MOST_CHECKED);
    const first = this.frames++ % stride;
    for (let i = first; i < members.Enemy.length; i += stride) {
      const enemy = members.Enemy[i];
      if (gait[enemy] !== Gait.emerging || emergeTick[enemy] === shownTicks[enemy]) continue;
      shownTicks[enemy] = emergeTick[enemy];
      const emitter = this.emitter.at(readPlace(frame, enemy, this.emitter.position));
      if (emitter.position.distanceToSquared(frame.playerPosition) > FARTHEST_SEEN * FARTHEST_SEEN) continue;
      emitter.scale = components.Body.radius[enemy];
      emitter.delaySeconds = secondsOf(emergeTick[enemy] - state.tick);
      this.effects.flourishes.play(moments.spawnWarning, emitter);
      emitter.delaySeconds += content.config.crowd.emergeSeconds * WARNING_SHARE;
      emitter.share = this.effects.context.popShare;
      this.effects.flourishes.play(moments.emerge, emitter);
    }
  }
}
