import type { FeelTuning } from '../../../content/schemas/config/feel';
import { type GameEvent, isClapping } from '../../../sim/read';
import type { Frame } from '../../layer';
import type { EffectBatches } from '../effect-batches';
import { Emitter } from '../emitter';
import { type Presenter, readPlace } from './presenter';

const BEAT_SECONDS = 0.08;
/** On each beat this many enemies are picked, whatever the size of the crowd, and those in sight show a clap. */
const SAMPLED = 40;
const MOST_CLAPS = 10;
const SIGHT_DISTANCE = 24;

/** The Standing Ovation's confetti, and the claps that sparkle over the crowd. */
export class Ovation implements Presenter {
  private readonly emitter = new Emitter();
  private nextBeatSeconds = 0;

  constructor(
    private readonly moments: FeelTuning['moments'],
    private readonly effects: EffectBatches,
  ) {}

  reset(): void {
    this.nextBeatSeconds = 0;
  }

  onEvent(event: GameEvent): void {
    if (event.type === 'ovation')
      this.effects.flourishes.play(this.moments.ovation, this.emitter.at(event, 'essential'));
  }

  show(frame: Frame): void {
    const { world, playerPosition, settings } = frame;
    const { emitter, moments } = this;
    const { context, flourishes } = this.effects;
    const isOn = world.player.tricks.ovationTicksLeft > 0 && world.state.phase === 'playing';
    if (!isOn || context.now < this.nextBeatSeconds) return;
    this.nextBeatSeconds = context.now + BEAT_SECONDS;
    if (!settings.skipCeremonies) flourishes.play(moments.ovationShower, emitter.at(playerPosition));
    const { randoms } = context;
    const enemies = world.members.Enemy;
    const sampled = Math.min(SAMPLED, Math.ceil(enemies.length / 4));
    for (let i = 0, claps = 0; i < sampled && claps < MOST_CLAPS; i++) {
      const enemy = enemies[Math.floor(randoms.values[randoms.take(1)] * enemies.length) % enemies.length];
      emitter.at(readPlace(frame, enemy, emitter.position));
      if (emitter.position.distanceTo(playerPosition) > SIGHT_DISTANCE || !isClapping(world, enemy)) continue;
      emitter.position.y += world.crowdGrid.heightByKind[world.components.Enemy.kind[enemy]] * 1.3;
      flourishes.play(moments.clap, emitter);
      claps++;
    }
  }
}
